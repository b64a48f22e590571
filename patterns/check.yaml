format: 1

rules:
  - id: platform.refused
    version: 1
    kind: format
    severity: note
    raised-by: check
    title: A platform will not load this skill
    why: Platforms read SKILL.md differently, so a skill that works for its author can be refused for a buyer.
    fix: Mend the cause that is named, or do not list that platform. `skillwax check --fix` mends quoting and encoding.
    owasp: AST10

  - id: platform.misread
    version: 1
    kind: format
    severity: note
    raised-by: check
    title: A platform loads something other than what is written
    why: The skill loads with no error, but with a shortened description or without some of its keys.
    fix: 'Quote a value that holds " #", take "---" out of values, and give each key once.'
    owasp: AST10

  - id: ship.private-file
    version: 1
    kind: format
    severity: warn
    raised-by: check
    title: A file of local settings would ship
    why: Files such as .env usually hold their author's own keys and addresses, and every buyer gets a copy.
    fix: Move it out of the folder, or leave it out with `pack --exclude`. A sample can ship as .env.example.
    owasp: AST04

  - id: ship.cache
    version: 1
    kind: format
    severity: warn
    raised-by: check
    title: A cache or an editor's leftover would ship
    why: Tools rewrite these files, so a signed copy soon shows as changed. They can also hold old text and local paths.
    fix: Delete it, or leave it out with `pack --exclude`.
    owasp: AST07

  - id: ship.installer-change
    version: 1
    kind: format
    severity: warn
    raised-by: check
    title: A known installer drops or rewrites this
    why: A buyer who installs that way gets other files than were signed, and the skill may lack something it needs.
    fix: Rename it, or leave it out with `pack --exclude`.
    owasp: AST07

  - id: ship.missing-file
    version: 1
    kind: format
    severity: note
    raised-by: check
    title: A link to a file that is not in the packet
    why: The agent will look for the file on the buyer's machine, and not find it.
    fix: Add the file or correct the link. Case matters on Linux.
    owasp: AST10

  - id: ship.stale-signature
    version: 1
    kind: format
    severity: warn
    raised-by: check
    title: The signature does not match these files
    why: Every buyer's check will fail.
    fix: Sign again with `skillwax sign` or `skillwax pack --key`.
    owasp: AST07

  - id: ship.stale-test-claim
    version: 1
    kind: format
    severity: warn
    raised-by: check
    title: The recorded test results are for other files
    why: Buyers would read them as results for this version.
    fix: Record them again with `skillwax trial --record`, or remove them.
    owasp: AST07

  - id: advice.description
    version: 1
    kind: format
    severity: note
    raised-by: check
    title: The description could trigger better
    why: An agent picks a skill by its description alone. This looks at form only; it does not measure how often the skill triggers.
    fix: Lead with the exact job and the moment of use, and end with what it is not for.
    owasp: AST04

  - id: advice.body
    version: 1
    kind: format
    severity: note
    raised-by: check
    title: The body could be easier to follow
    why: The whole body enters the agent's context on each use, and newer models overreact to shouted words.
    fix: Keep the steps in SKILL.md, in a plain tone, and move reference material to linked files.
    owasp: AST04

  - id: advice.competing
    version: 1
    kind: format
    severity: note
    raised-by: check
    title: Two descriptions compete for the same requests
    why: An agent that has both skills can pick either.
    fix: Say in each what sets it apart, and that it is "Not for" the other's job.
    owasp: AST04
