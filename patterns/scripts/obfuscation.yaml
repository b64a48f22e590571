format: 1
terms:
  code-decode-call:
    - '(?:\w{0,8}b(?:64|32|16|85)|a85)decode|decodebytes|a2b_base64|unhexlify|fromhex|decompress|marshal\.loads|codecs\.decode'
    - 'atob|fromCharCode|unescape|(?:inflate|gunzip)Sync|base64_decode|gzinflate|str_rot13|decode_base64|decode64'

facts:
  script.decode-into-shell:
    match:
      - '\b{sh-decode}[^\n|]{0,160}(?:\|[ ]{0,4}(?:gunzip|gzip|zcat|xz|bzip2|rev|tr|base64)\b[^\n|]{0,40}){0,2}\|\s{0,24}{sh-runner}'
      - '\|[ ]{0,4}(?:rev|gunzip|zcat|gzip[ ]-dc?|tr[ ][^\n|]{3,40})[ ]{0,4}\|[ ]{0,4}{sh-runner}'
      - '{sh-start}(?:{sh-shell}|eval|source)(?:[ ]-c)?[ ]{1,4}["'']?(?:[$<]\(|`)[^\n)`]{0,600}?\b{sh-decode}'
      - '\b(?:printf|echo[ ]-n?e)[ ]["''](?:\\x[0-9a-f]{2}|\\[0-7]{3}){6}[^\n|]{0,600}\|[ ]{0,4}{sh-runner}'
      - '(?<![\w.])(?:exec|eval|execSync|Function|os\.system|os\.popen)[ ]?\([ ]?(?:compile\()?(?:__import__\([^\n)]{1,20}\)\.|[\w.]{1,30}\.)?{code-decode-call}\('
      - '(?<![\w.])(?:eval|exec|execSync|Function)[ ]?\([ ]?Buffer\.from\([^\n)]{1,600}["''](?:base64|hex)["'']'
      - '\b(?:powershell|pwsh)(?:\.exe)?[ ][^\n]{0,80}?[-/]e(?:c|n\w{0,12})?[ ]{1,4}["'']?[a-z0-9+/]{20}'
      - '\b{sh-evaluate}\b[^\n]{0,120}FromBase64String|FromBase64String[^\n]{0,600}\|[ ]{0,4}{sh-evaluate}\b'
      - '\bFromBase64String\([^\n]{0,600}\n[^\n]{0,160}\b{sh-evaluate}\b'
      - '(?<![\w.])(?:exec|eval)\((?:["'']{2}\.join|bytes|bytearray)\([^\n]{0,40}(?:\bchr\b|\w[ ]?\^[ ]?\w)'
      - 'Assembly\]::Load\([^\n]{0,40}FromBase64String'
  script.flow.decode-run: { inspector: scripts }
  script.flow.encoded-address: { inspector: scripts }
  script.flow.assembled-name: { inspector: scripts }
  script.obfuscator-output:
    match:
      - '(?:\b_0x[0-9a-f]{4,6}\b[^\n]{0,60}?){4}'
      - '\beval\(function\(p,a,c,k,e,[dr]\)|\b__pyarmor__\b|\(!\[\]\+\[\]\)\[\+'
      - '(?:\bchr\(\d{2,3}\)[ ]?[+.][ ]?){5}|(?:\[char\][ ]?\d{2,3}[ ]?[+,][ ]?){5}'
      - '\w(?:\$\{IFS\}|\$IFS\$\d)[^\s]{1,80}\$\{?IFS'
      - '\b(?:p\^o\^?w|c\^m\^?d|I`E`?X|I`n`?v`?o`?k)'
      - '__subclasses__\(\)\[|__globals__\[["''](?:__builtins__|os|system|popen)["'']\]'
  script.unsafe-pickle:
    match: '\bdef __reduce__\(self\):\s{1,24}(?:import \w{2,12}\s{1,24})?return \(?(?:os\.system|subprocess\.\w{3,12}|exec|eval)\b'

rules:
  - id: script.decode-run
    version: 5
    kind: security
    severity: block
    title: Decodes scrambled code and runs it
    why: Code is stored this way so that a person who reads the skill cannot see what it does.
    fix: Write the code out in plain text.
    owasp: AST01
    lower-in: [prohibited, quoted, data]
    when:
      - all: [[script.decode-into-shell, script.flow.decode-run]]

  - id: script.obfuscated
    version: 5
    kind: security
    severity: warn
    title: Code written to be unreadable
    why: Nobody can check code whose commands and addresses are disguised, and working code does not need the disguise.
    fix: Ship the readable source, with names and addresses spelled out.
    owasp: AST08
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - name: assembled-name
        all: [script.flow.assembled-name]
        message: Disguises the name {1}, which it puts together as it runs
      - name: scrambled-address
        all: [script.flow.encoded-address]
        message: 'Contacts an address that is stored in scrambled form: {1}'
      - { name: obfuscator, all: [script.obfuscator-output] }
      - name: pickle
        all: [script.unsafe-pickle]
        message: Builds a data file that runs a command when it is opened
