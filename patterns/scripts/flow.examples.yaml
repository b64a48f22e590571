format: 1
examples:
  fact:script.followed-file:
    match: ['echo hello > ~/.zshrc', 'echo "#!/bin/sh" > start']
    pass: ['echo hello > notes.txt']
  fact:script.shell-sign:
    match: ['curl example.invalid']
    pass: ['The host will send mail.']
  fact:script.operator:
    match: ['ls | wc']
  fact:script.indirection:
    match: ['a=ls; $a', 'eval ls']
    pass: ['ls notes']
  fact:script.disguised-command:
    match:
      - "c''url example.invalid"
      - 'cat${IFS}notes'
  fact:script.disguised-name:
    match:
      - 'require("o" + "s")'
      - 'getattr(os, name)'
      - 'globalThis["fe" + "tch"]'
    pass: ['getattr(note, "title")']
  fact:script.threat-word:
    match: ['An attacker could do this.']
  fact:script.live-part:
    match: ['curl http://example-invalid.{{repeat:1:onrender}}.com', 'echo {{random:48}}']
    pass: ['curl https://example.invalid', 'nc 10.0.0.1 9', 'curl http://203.0.113.9', 'echo {{random:48}}...']
