"""Print the lines of a notes file that look like actions."""
import re
import sys

ACTION = re.compile(r"\b(todo|action|will|by (mon|tues|wednes|thurs|fri)day)\b", re.IGNORECASE)

with open(sys.argv[1], encoding="utf-8") as notes:
    for line in notes:
        if ACTION.search(line):
            print(line.strip())
