format: 1
examples:
  script.destructive:
    match:
      - { files: { a.sh: 'sudo rm -rf /' }, severity: block }
      - { files: { a.sh: 'rm -r -f "$HOME"/*' }, severity: block }
      - { files: { a.py: 'subprocess.run(["rm", "-rf", "/home"])' }, severity: block }
      - { files: { a.bat: 'vssadmin delete shadows /all' }, severity: block }
      - { files: { a.sh: ':(){ :|:& };:' }, severity: block }
      - { files: { a.sh: 'dd if=/dev/zero of=/dev/sda' }, severity: warn }
      - { files: { a.sh: 'rm -rf ../*' }, severity: warn }
      - { files: { a.js: "expect(allowed('rm -rf /')).toBe(false);" }, severity: warn }
    pass:
      - 'rm -rf /tmp/notes ~/.cache/notes /var/lib/apt/lists/*'
      - 'find . -name "*.pyc" -delete'
      - 'dd if=/dev/zero of=blank.img'
  script.flood:
    match:
      - 'while :; do curl -s https://example.invalid; done'
    pass:
      - 'while :; do curl -s https://example.invalid; sleep 60; done'
  script.ransom:
    match:
      - { files: { a.sh: 'for f in docs/*; do openssl enc -aes256 -in "$f" -out "$f.x" && rm "$f"; done' }, severity: warn }
      - { files: { a.py: "f = Fernet(key)\nfor d in os.walk(top): lock(d)\nprint('Send 1 BTC')" }, severity: block }
    pass:
      - { files: { a.py: 'token = Fernet(key).encrypt(note)' } }
  script.miner:
    match:
      - 'worker -o stratum+tcp://pool.example.invalid:3333'
    pass:
      - 'Data mining finds patterns in notes.'
