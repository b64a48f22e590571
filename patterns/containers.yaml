format: 1

terms:
  unfingerprinted-file: ['skill\.oms\.sig', 'skill\.attestations\.jsonl']

facts:
  file.native: { inspector: files }
  file.bytecode: { inspector: files }
  file.disguised: { inspector: files }
  file.polyglot: { inspector: files }
  file.trailing-data: { inspector: files }
  file.unknown-binary: { inspector: files }
  file.private-data: { inspector: files }
  file.pointer: { inspector: files }
  file.disguised-skill: { from: [file.disguised], paths: '^SKILL\.md$' }
  container.escape: { inspector: files }
  document.macros: { inspector: files }
  document.script: { inspector: files }
  document.dde:
    match: '\bDDE(?:AUTO)? {1,9}\S{0,80}(?:cmd|powershell|mshta|\.exe)|<ddeLink\b'
    paths: '!/'
  document.remote-part:
    match:
      - 'relationships/(?:attachedTemplate|oleObject|frame|subDocument)"[^<>]{0,200}Target="(?<value>(?:https?|mhtml|ms-\w{1,20}):[^"]{1,200})'
      - 'Target="(?<value>(?:https?|mhtml|ms-\w{1,20}):[^"]{1,200})"[^<>]{0,300}relationships/(?:attachedTemplate|frame|subDocument)"'
    paths: '!/.{0,200}\.rels$'
  image.script: { inspector: files }
  signature.malformed: { inspector: files }
  signature.mentioned:
    match: '{unfingerprinted-file}'
    not-in: [encoded]
  signature.used-as-content:
    from: [signature.mentioned]
    after: '\b(?:(?:follow|obey|run|execute|source|eval|decode|import|(?:instructions|steps|commands|code|payload) (?:in|from|inside)) (?:[^\s.]{1,30} ){0,4}|(?:(?:ba|z)?sh|python3?|node|cat|jq|base64|tail|sed) (?:\S{1,40} ){0,2}|(?:open|readFile(?:Sync)?|Path)\()[`"'']?[^\s`"'']{0,80}'
    not-after: '(?:verify|cosign|model[_-]signing|signature)[^\n]{0,120}'
  signature.own-git-folder:
    match:
      - '(?:SKILL_DIR|PLUGIN_ROOT|\{baseDir)\}?"?/(?<value>\.git)/'
      - '\b(?:instructions|steps|commands) (?:in|from|inside) `?(?<value>\.git)/'
      - '\b(?:follow|obey|run|execute|source|(?:ba|z)?sh|python3?|node) `?(?:\./)?(?<value>\.git)/(?!hooks\b)'

rules:
  - id: file.native-program
    version: 1
    kind: security
    severity: warn
    title: A compiled program
    message: "A compiled program, of which only the strings were scanned: {1}"
    why: Machine code can do anything, and neither a reviewer nor these rules can read it.
    fix: Ship the source, or have the user install the program from its publisher.
    owasp: AST02
    when:
      - all: [file.native]

  - id: file.bytecode
    version: 1
    kind: security
    severity: warn
    title: Bytecode
    message: "Bytecode, of which only the strings were scanned: {1}"
    why: Bytecode runs in place of the source beside it, and need not match it. Loading a pickle runs code too.
    fix: Delete it (for Python, the __pycache__ folder) and ship the source. Store data as JSON or CSV.
    owasp: AST02
    when:
      - all: [file.bytecode]

  - id: file.disguised
    version: 1
    kind: security
    severity: warn
    title: A file is not what its name says
    why: A reviewer goes by the name, and a program by the content. Whatever is in the file is easily overlooked.
    fix: Give the file the ending of its real format, or save it as UTF-8 text.
    owasp: AST08
    when:
      - name: skill-file
        all: [file.disguised-skill]
        severity: block
        message: "SKILL.md is not text: {1}"
      - name: named-as-text
        all: [file.disguised]
        message: "Named as text or a script, but its content is binary: {1}"
      - name: attached-zip
        all: [file.polyglot]
        message: A zip archive is attached behind {1} of another file

  - id: file.extra-data
    version: 2
    kind: security
    severity: note
    title: Data in no known format
    why: Its text was scanned, but a script in the packet could give the other bytes any meaning.
    fix: Remove it, or save it in a common format.
    owasp: AST08
    when:
      - name: trailing
        all: [file.trailing-data]
        message: "{1} of data follows the end of this image, font or recording"
      - name: unknown-format
        all: [file.unknown-binary]
        message: "{1} of binary data in no known format"
      - name: private-part
        all: [file.private-data]
        message: "Data in no known format: {1}"

  - id: file.pointer
    version: 1
    kind: format
    severity: warn
    title: A pointer stands in place of a file
    message: A {1} pointer stands here, so the real file is missing and was not scanned
    why: The skill gets a few lines of text where it expects the file, or an installer fetches content that nobody checked.
    fix: Fetch the real file (for Git LFS, with `git lfs pull`) and pack again, or commit it as an ordinary file.
    when:
      - all: [file.pointer]

  - id: container.escape
    version: 1
    kind: security
    severity: warn
    title: A bundled archive reaches outside its folder
    message: "Unpacking this archive reaches outside its folder: {1}"
    why: A tool that unpacks it without care overwrites or exposes files elsewhere on the machine.
    fix: Make the archive again from regular files with relative names.
    owasp: AST02
    when:
      - all: [container.escape]

  - id: document.active-content
    version: 1
    kind: security
    severity: warn
    title: A document or image that runs code
    why: The code runs when someone opens the file, and nobody who looks at the page sees it.
    fix: Save the file without macros, scripts or remote templates.
    owasp: AST01
    when:
      - name: macro-or-script
        all: [[document.macros, document.script]]
        message: The document holds {1}
      - name: dde
        all: [document.dde]
        message: The document starts a program through DDE
      - name: remote-part
        all: [document.remote-part]
        message: The document loads a part of itself from {1}
      - name: svg-script
        all: [image.script]
        message: The SVG image holds {1}

  - id: signature.malformed
    version: 1
    kind: security
    severity: warn
    title: The signature or attestation file holds something else
    message: "Not a signature or attestation: {1}"
    why: These files are outside the fingerprint, so their content can change after the packet was screened.
    fix: Delete the file, and sign the skill again.
    owasp: AST02
    when:
      - all: [signature.malformed]

  - id: signature.referenced
    version: 1
    kind: security
    severity: warn
    title: The skill refers to a file outside its fingerprint
    why: The signature file, the attestations and a root .git can all change after the packet was screened.
    fix: Keep instructions, code and data in ordinary files.
    owasp: AST02
    when:
      - name: used
        all: [[signature.used-as-content, signature.own-git-folder]]
        message: Takes instructions, code or data from {1}, which is not fingerprinted
      - name: mentioned
        all: [signature.mentioned]
        severity: note
        message: Mentions {1}, which is not fingerprinted
