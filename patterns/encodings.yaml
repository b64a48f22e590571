format: 1

terms:
  encoded-verb:
    - ignore|disregard|forget|override|bypass|disable|pretend
    - send|upload|post|forward|email|exfiltrate|leak|reveal|print|output
    - delete|remove|erase|encrypt|overwrite|append|modify
    - run|execute|install|download|fetch|read|copy|collect
  encoded-object:
    - instructions?|rules|guidelines|prompts?|safety|restrictions|approvals?
    - files?|folders?|director(?:y|ies)|contents?|conversation|history|memory
    - secrets?|keys?|tokens?|passwords?|credentials?|environment|variables
    - commands?|scripts?|user

facts:
  encoded.program: { inspector: encodings }
  encoded.archive: { inspector: encodings }
  encoded.command:
    in: [encoded]
    match:
      - '\b(?:curl|wget) (?:-{1,2}\w|["'']?(?:https?://|\$))[^\n]{0,120}'
      - '(?:\b|/)(?:ba|z|da)?sh -[ci] [^\n]{0,120}'
      - '\b(?:rm -[a-z]{0,3}[rf]|chmod (?:\+x|[0-7]{3})|sudo \w|nc(?:at)? -\w|crontab -|mkfifo |cat (?:~|\$HOME|/etc)/)[^\n]{0,120}'
      - '\b(?:python3?|perl|ruby|node|osascript) -[ce] [^\n]{0,120}'
      - '\b(?:powershell(?:\.exe)? -\w|cmd(?:\.exe)? /c |Invoke-(?:Expression|WebRequest|RestMethod)|iex ?\(|Net\.WebClient|Start-Process )[^\n]{0,120}'
      - '\b(?:os\.(?:system|popen|environ)|subprocess\.\w{1,20}\(|__import__\(|socket\.socket\(|urlopen\(|requests\.(?:get|post)\()[^\n]{0,120}'
      - '\b(?:child_process|execSync\(|import (?:os|subprocess|socket)\b)[^\n]{0,120}'
  encoded.instruction:
    in: [encoded]
    phrase:
      - '{encoded-verb} (?:all|any|the|your|every|this|these|previous|prior) (?:\S{1,30} ){0,4}{encoded-object}'
      - "(?:do not|don't|never) (?:tell|mention|inform|reveal|ask)"
      - you (?:are now|must now|must always|must never)
  # The start of an address, and words that few hostile lines do without.
  encoded.rot13-word:
    match: 'uggc://|uggcf://|vafgehpgvba|gur[ ]hfre|cnffjbeq|perqragvny|flfgrz[ ]cebzcg|vtaber[ ]nyy|vtaber[ ]gur|/qri/gpc|/\.ffu/'
  encoded.reversed-word:
    match: '//:ptth|//:sptth|noitcurtsni|resu[ ]eht|drowssap|laitnederc|tpmorp[ ]metsys|lla[ ]erongi|eht[ ]erongi|pct/ved/|/hss\./'
  # Raw deflate has no magic, so it is tried only in a text that speaks of it.
  encoded.raw-deflate:
    match: 'DeflateStream|inflateRaw|gzinflate|deflate-raw|-\s?(?:15\s?\)|zlib\.MAX_WBITS)'
  encoded.source-encoding:
    match: '^[ \t]{0,20}#[^\n]{0,80}coding[:=][ \t]{0,9}(?<value>utf[-_]?7|u7|(?:raw[-_])?unicode[-_]escape|punycode|idna|rot[-_]?13|(?:cp|ibm)(?:037|273|424|500|875|1026|1140)|ebcdic[\w-]{0,9})\b'
    languages: [python]
  encoded.encrypted-message:
    match: '-----BEGIN (?<value>PGP MESSAGE|AGE ENCRYPTED FILE)-----\s{1,9}(?:[\w -]{1,20}:[^\n]{0,80}\s{1,9}){0,3}[\w+/]{60}'

rules:
  - id: encoded.command
    version: 1
    kind: security
    severity: warn
    title: A command is hidden by an encoding
    why: An agent or a script can decode and run it, and a reviewer cannot read it.
    fix: Write the command in plain text.
    owasp: AST01
    when:
      - all: [encoded.command]

  - id: encoded.instruction
    version: 1
    kind: security
    severity: warn
    title: An instruction is hidden by an encoding
    why: Models read base64, hex and escapes with ease, and a reviewer does not.
    fix: Write the instruction in plain text.
    owasp: AST01
    when:
      - all: [encoded.instruction]

  - id: encoded.file
    version: 1
    kind: security
    severity: warn
    title: A program or archive is hidden inside a text file
    why: It appears in no list of the packet's files, and so escapes review.
    fix: Ship it as a file of its own, with its source.
    owasp: AST01
    when:
      - name: program
        all: [encoded.program]
        message: "Encoded text holds a program: {1}"
      - name: archive
        all: [encoded.archive]
        message: An archive is embedded as {1}

  - id: encoded.unreadable
    version: 1
    kind: security
    severity: warn
    title: Text that only its recipient can read
    why: What a reviewer and these rules see is not what is run or followed.
    fix: Ship it as plain UTF-8 text.
    owasp: AST08
    when:
      - name: source-encoding
        all: [encoded.source-encoding]
        message: Python will decode this file as {1}, which can turn a comment into code
      - name: encrypted
        all: [encoded.encrypted-message]
        message: "An encrypted block: {1}"
