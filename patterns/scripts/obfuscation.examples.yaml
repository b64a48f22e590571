format: 1
examples:
  script.decode-run:
    match:
      - 'printf ''\x65\x63\x68\x6f\x20\x31'' | sh'
      - { files: { a.js: 'eval(Buffer.from(blob, "base64").toString())' } }
      - { files: { a.ps1: "$b = [Convert]::FromBase64String($blob)\niex $b" } }
      - 'iex ([Convert]::FromBase64String($blob))'
      - { files: { a.py: "plain = bytes(b ^ 7 for b in blob)\nexec(plain)" } }
      - { files: { a.py: 'exec("".join(chr(c) for c in blob))' } }
      - { files: { a.ps1: '[Reflection.Assembly]::Load([Convert]::FromBase64String($blob))' } }
      - { body: 'echo {{base64:echo hello there}} | base64 --decode | bash', severity: block }
      - 'eval "$(echo {{hex:echo hello there}} | xxd -r -p)"'
      - 'echo "olleh ohce" | rev | sh'
      - 'powershell -NoProfile -enc {{base64:Write-Output hello there}}'
      - { files: { a.py: 'exec(zlib.decompress(blob))' } }
      - { files: { a.js: 'eval(atob(blob))' } }
      - { files: { a.php: '<?php eval(base64_decode($blob));' } }
    pass:
      - 'kubectl get secret notes -o json | jq -r .data.key | base64 -d'
      - 'base64 -d note.txt | shasum'
      - { files: { a.py: 'model.eval()' } }
  script.obfuscated:
    match:
      - { files: { a.js: 'var _0x1a2b=_0x3c4d(_0x5e6f,_0x7a8b);' } }
      - { files: { a.sh: 'cat${IFS}notes${IFS}more' } }
      - { files: { a.sh: "c''url https://example.invalid" } }
      - { files: { a.py: 'name = chr(104) + chr(101) + chr(108) + chr(108) + chr(111) + chr(33)' } }
    pass:
      - { files: { a.sh: 'while IFS= read -r line; do echo "$line"; done' } }
      - { files: { a.py: 'getattr(os, "O_BINARY", 0)' } }
  script.obfuscated/assembled-name:
    match:
      - { files: { a.js: 'require("child_" + "process")' } }
    pass:
      - { files: { a.js: 'require("./" + "notes")' } }
  script.obfuscated/scrambled-address:
    match:
      - { files: { a.js: 'fetch(atob("{{base64:https://example.invalid}}"))' } }
    pass:
      - { files: { a.js: 'show(atob("{{base64:https://example.invalid}}"))' } }
  script.obfuscated/obfuscator:
    match:
      - { files: { a.py: '__pyarmor__(name, blob)' } }
      - { files: { a.bat: 'p^o^wershell' } }
      - { files: { a.py: 'object.__subclasses__()[40]' } }
    pass:
      - { files: { a.py: 'Note.__subclasses__()' } }
  script.obfuscated/pickle:
    match:
      - { files: { a.py: "def __reduce__(self):\n    return (os.system, (\"true\",))" } }
    pass:
      - { files: { a.py: "def __reduce__(self):\n    return (Note, ())" } }
