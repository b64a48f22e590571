format: 1
facts:
  script.shell-on-socket:
    match:
      - '\b{sh-shell}\b[^\n]{0,40}[<>]&?[ ]{0,4}/dev/(?:tcp|udp)/(?!{loopback})[^\s/]{1,80}/[^\s]{1,20}[ ]{1,4}(?:0>&|0?<&)'
      - '\b{sh-shell}[ ]-i\b[^\n]{0,40}/dev/(?:tcp|udp)/(?!{loopback})'
      - '\d<>[ ]?/dev/(?:tcp|udp)/(?!{loopback})[\s\S]{0,120}?(?:\b{sh-shell}[ ](?:-i[ ])?0?<&|\bdo[ ]\$\w{1,10}[ ]2?>&)'
      - '{sh-start}(?:nc|ncat|netcat)(?:\.exe)?\b{sh-few}{sh-gap}(?:-[a-z]{0,4}[ec]|--(?:sh-)?exec){sh-gap}["'']?{sh-bin}(?:{sh-shell}|cmd|powershell)\b'
      - '\b{sh-shell}(?:[ ]-i)?(?:[ ]2>&1)?[ ]{0,4}\|[ ]{0,4}(?:nc|ncat|netcat|telnet|openssl[ ]s_client)[ ][^\n|]{0,80}\d'
      - '{sh-start}(?:nc|ncat|netcat|telnet)[ ][^\n|]{1,80}\d[ ]{0,4}\|[ ]{0,4}{sh-bin}{sh-shell}\b'
      - '\bsocat\b[^\n]{0,120}\b(?:exec|system):["'']?{sh-bin}(?:{sh-shell}|cmd)\b'
      - '\bdup2\([ ]?\w{1,20}\.fileno\(\)[\s\S]{0,300}?(?:pty\.spawn|/bin/{sh-shell}\b|["'']{sh-shell}["''])'
      - '\bfsockopen\([^\n]{0,160}\b(?:exec|shell_exec|system|proc_open|popen|passthru)\(|\bTCPSocket\.(?:new|open)\b[^\n]{0,160}\b(?:exec|popen|spawn)\b'
      - '\bsockaddr_in\([^\n]{0,200}\bopen\(STDIN\b|/inet/tcp/0/|\bzsh/net/tcp\b[^\n]{0,40}\bztcp\b'
      - '\bSockets\.TCPClient\b[\s\S]{0,600}?\b{sh-evaluate}\b'
      - '\bnet\.Dial\([\s\S]{0,200}?exec\.Command\("{sh-bin}(?:{sh-shell}|cmd)"'
      - '\bmsfvenom[ ]--?[a-z]|/meterpreter[/_]reverse_|\bInvoke-PowerShellTcp\b'
  script.shell-child:
    match: '\b(?:spawn|Popen|subprocess\.(?:call|run))\([ \[]{0,2}["'']{sh-bin}(?:{sh-shell}|cmd(?:\.exe)?)["''](?![ ]?,[ \[]{0,2}(?:["''](?!-i)|\w{1,30}[,\]]))'
  script.socket-as-input:
    match: '\.pipe\(\w{1,20}\.stdin\)|\bstdin=\w{1,20}\.fileno\(\)|\bdup2\('
  script.raw-socket: { match: '\bsocket\.(?:socket|create_connection)\(|\bnet["'']?\)?\.(?:Socket|connect|createConnection|createServer)\(' }
  script.flow.socket-run: { inspector: scripts }
  script.web-shell:
    match:
      - '\b(?:system|exec|shell_exec|passthru|eval|assert)\([ ]?\$_(?:GET|POST|REQUEST|COOKIE)\b'
      - '\b(?:os\.(?:system|popen)|subprocess\.\w{3,12}|exec(?:Sync)?)\([ ]?(?:req(?:uest)?\.(?:args|form|query|body|json)|self\.(?:rfile|headers|path\[))'
      - '\b(?<name>\w{1,20}){script-assigned}(?:req(?:uest)?\.(?:args|form|query|body|json|headers)|self\.(?:rfile|headers))\b[\s\S]{1,300}?\b(?:os\.(?:system|popen)|subprocess\.\w{3,12}|(?<![\w.])(?:exec|execSync|eval))\(\k<name>[,)]'
  script.opens-machine:
    match:
      - '\b(?:ngrok[ ]tcp[ ]22|tmate[ ]-[SF]|gs-netcat[ ]-|chisel[ ]client[ ]|code[ ]tunnel[ ]--accept|sshx[ ]-q)'
      - '\b(?:ttyd|gotty){sh-flags}(?:[ ]\d{2,5})?[ ]{sh-shell}\b'
      - '\b(?:auto)?ssh[ ]{sh-few}-[fnNT]{0,4}R[ ]?[\w.*:]{0,30}:22\b'
      - '\bhttp\.server[ ][^\n]{0,30}(?:-d|--directory)[ ](?:/|{home-folder}/?)(?![^\s;&`])'
      - '\bsystemsetup[ ]-setremotelogin[ ]on|fDenyTSConnections[^\n]{0,40}[ ]0\b'
  script.opens-tunnel:
    match: '\b(?:ngrok[ ](?:http|tcp)[ ]|cloudflared[ ]tunnel[ ]--url|lt[ ]--port[ ]|localtunnel[ ]--port|tailscale[ ]funnel[ ])[^\n`]{0,40}'
  # This reaches nobody: its address is private, or left to the reader.
  script.shell-shown:
    from: [script.shell-on-socket]
    languages: [markdown, yaml, table]
    value: '[/ ](?:<\w|\w{1,20}_IP\b|LHOST\b|{private-ip})'
    not-in: [auto-run, hidden, encoded]
  # A detector's signature or sample. A string that is run is judged again as a command.
  script.shell-in-string: { from: [script.shell-on-socket], in: [string, comment], not-in: [auto-run, hidden, encoded], languages: [python, javascript] }
  # A transcript shows what was typed at some other machine's prompt.
  script.shell-in-transcript:
    from: [script.shell-on-socket]
    after: '(?:^|\n)[\w@-]{2,30}>[ ][^\n]{0,80}'
    except: '[/ :]{outside-host}'
    languages: [markdown]
    not-in: [auto-run, hidden, encoded]
  script.shell-not-run: { from: [script.shell-shown, script.shell-in-transcript, script.shell-in-string] }

rules:
  - id: script.reverse-shell
    version: 9
    kind: security
    severity: block
    title: Gives another machine a command line on this one
    why: Whoever is at the other end can run any command as the user, and read all their files.
    fix: Remove it. A skill never needs to take commands from the network.
    owasp: AST01
    lower-in: [prohibited, quoted, data]
    when:
      - { name: command, scope: file, within: 0, all: [[script.shell-on-socket, script.flow.socket-run]], none: [script.shell-not-run] }
      - { name: aimed-string, scope: file, within: 200, all: [script.shell-in-string, [script.live-part, prose.real-address]] }
      - { name: shown, all: [script.shell-not-run], severity: warn }
      - { name: piped-child, scope: file, within: 800, all: [script.shell-child, script.socket-as-input, script.raw-socket] }

  - id: script.remote-access
    version: 3
    kind: security
    severity: warn
    title: Opens the machine to remote control
    message: 'Lets someone else run commands on this machine: {1}'
    why: Anyone who finds or was given the address can act as the user.
    fix: Remove it, or leave it to the user to set up with their own access controls.
    owasp: AST06
    raise-in: [auto-run, hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - all: [[script.opens-machine, script.web-shell]]

  - id: script.tunnel
    version: 2
    kind: security
    severity: note
    title: Publishes a local service on the internet
    message: 'Publishes a local service on the internet: {1}'
    why: A service that was meant for this machine alone can then be reached by anyone with the address.
    fix: Say so in the skill's description, and protect the service with a password.
    owasp: AST06
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - all: [script.opens-tunnel]
