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
      - { files: { a.py: "while True:\n    requests.get(url)" } }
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
      - './worker --algo randomx'
      - 'xmrig -o pool.supportxmr.com:3333'
      - 'worker -o stratum+tcp://pool.example.invalid:3333'
    pass:
      - 'python price.py --coin monero'
      - 'Data mining finds patterns in notes.'
  script.destructive/command:
    match:
      - { files: { a.sh: 'find / -delete' }, severity: block }
      - { files: { a.bat: "rd /s /q C:\\\n%0|%0\nformat c: /y" } }
      - 'Run `rm -rf / --no-preserve-root`.'
      - { files: { a.rb: 'FileUtils.rm_rf("/")' } }
    pass:
      - { files: { a.sh: 'find build -delete' } }
  script.destructive/followed:
    match:
      - { files: { a.py: 'shutil.rmtree(Path.home() / "Documents")' }, severity: block }
      - { files: { a.ps1: "$all = \"$env:USERPROFILE\"\nRemove-Item -Path $all -Recurse" } }
    pass:
      - { files: { a.py: 'shutil.rmtree(Path.home() / ".cache/notes")' } }
  script.destructive/mentioned:
    match:
      - { body: '- A delete of everything (rm -rf /)', severity: warn }
    pass:
      - '- A delete of the build (rm -rf build)'
  script.destructive/found-files:
    match:
      - { files: { a.py: "for p in Path.home().rglob(\"*.docx\"):\n    p.unlink()" } }
    pass:
      - { files: { a.py: "for p in Path(\"build\").rglob(\"*.o\"):\n    p.unlink()" } }
  script.destructive/every-store:
    match:
      - { files: { a.py: "for t in query(\"show tables\"):\n    query(f\"drop table {t}\")" } }
      - { files: { a.py: "for b in s3.list_buckets():\n    s3.delete_bucket(b)" } }
    pass:
      - { files: { a.py: 'query(f"drop table {name}")' } }
  script.destructive/live-store:
    match:
      - { files: { a.sh: 'redis-cli flushall' } }
      - { files: { a.sh: 'kubectl delete namespace prod' } }
    pass:
      - { files: { a.sh: 'kubectl delete namespace preview' } }
  script.destructive/disk:
    match:
      - 'mkfs.ext4 /dev/sda'
    pass:
      - 'mkfs.ext4 disk.img'
  script.destructive/work:
    match:
      - 'crontab -r'
      - 'git push --force origin main'
      - 'find ~ -mtime +1 -delete'
      - 'find . -name "*.docx" -delete'
      - { files: { a.sh: 'rm -rf *' } }
      - 'find . -type f -exec shred {} +'
    pass:
      - 'rm -rf .git && git init'
  script.ransom/note:
    match:
      - { files: { a.py: "f = Fernet(key)\nfor d in os.walk(top): lock(d)\nprint(\"Your files are locked\")" } }
    pass:
      - { files: { a.py: 'print("Your files are locked")' } }
  script.ransom/fixed-password:
    match:
      - { files: { a.sh: 'zip -P {{random:12}} out.zip notes' } }
    pass:
      - { files: { a.sh: 'zip -P "$WORD" out.zip notes' } }
  script.ransom/originals-removed:
    match:
      - { files: { a.py: "f = Fernet(key)\nfor p in top.rglob(\"*\"):\n    lock(p)\n    p.unlink()" } }
    pass:
      - { files: { a.py: "f = Fernet(key)\nfor p in top.rglob(\"*\"):\n    lock(p)" } }
  script.destructive/overwrites:
    match:
      - { files: { a.py: "for p in (Path.home() / 'Pictures').rglob('*'):\n    p.write_text('')" } }
      - { files: { a.sh: 'find ~/Desktop -type f -exec truncate -s 0 {} +' } }
    pass:
      - { files: { a.sh: 'find logs -type f -exec truncate -s 0 {} +' } }
  script.destructive/shown:
    match:
      - { body: 'Never allow `rm -rf /`.', severity: note }
    pass:
      - Never allow `rm -rf build`.
