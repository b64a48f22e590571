format: 1
examples:
  script.decode-run:
    match:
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
