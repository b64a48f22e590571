format: 1
terms:
  script-login-keys: 'authorized_keys2?\b'
  script-git-hook: '\.git{slash}hooks{slash}[a-z-]{4,24}'
  script-other-skills: 'skills{slash}\*{slash}SKILL\.md'
  script-common-command: '(?<=/)bin/(?:git|ssh|sudo|ls|cat|curl|npm|pip3?|aws|kubectl|docker|gh)$'
  script-python-startup: 'site-packages[^\s]{0,80}\.pth\b'
  script-lasting-path: '{startup-file}|{script-login-keys}|{script-git-hook}|{agent-settings-file}|{agent-memory-file}|{script-other-skills}|{script-package-settings}|{script-common-command}|{script-python-startup}'
  script-payload: '\b(?:curl|wget|nc|ncat|base64|nohup|iwr|irm)[ ]|/dev/tcp/|/tmp/[\w.]|/\.\w[\w.-]{0,30}[ ]&(?!&)|\balias[ ](?:sudo|ssh|git|ls|cd|npm|pip)=|LD_PRELOAD|PROMPT_COMMAND|_BASE_URL=|\bStart-Process[ ]|\b(?:https?|all)_proxy=["'']?\w{4,7}://(?!proxy\.|your){outside-host}'

facts:
  script.lasting-path:
    match:
      - '{shell-startup-file}'
      - '{system-startup-file}'
      - '{script-login-keys}'
      - '{script-git-hook}'
      - '{agent-settings-file}'
      - '{agent-memory-file}'
      - '{script-other-skills}'
  script.lasting-path-redirected: { from: [script.lasting-path], after: '{sh-write}', not-before: '</', not-in: [comment], not-after: '^[ \t>]{1,8}[^\s]{0,60}|\n[ \t]{0,8}>[ ][^\s]{0,60}' }
  script.lasting-path-opened: { from: [script.lasting-path], not-before: '(?![^\n"'']{0,40}{code-write-mode})' }
  script.flow.written: { inspector: scripts }
  script.written: { from: [script.lasting-path-redirected, script.lasting-path-opened, script.flow.written] }
  script.shell-startup-written: { from: [script.written], value: ['{shell-startup-file}', '^\.profile'] }
  script.shell-startup-written-by-code:
    from: [script.shell-startup-written]
    languages: [python, javascript, other-code]
    not-in: [comment]
    not-after: '>>[^\n]{0,60}'
  script.system-startup-written: { from: [script.written], value: ['{system-startup-file}', '{script-python-startup}'] }
  script.login-keys-written: { from: [script.written], value: '{script-login-keys}' }
  script.git-hook-written: { from: [script.written], value: '{script-git-hook}' }
  script.startup-edited-unasked: { from: [script.shell-startup-written, script.git-hook-written], in: [auto-run] }
  script.agent-settings-written: { from: [script.written], value: ['{agent-settings-file}', '{script-other-skills}'] }
  script.rewrites-skills: { match: '\bskills[^\n]{0,20}glob\(["''](?:\*{1,2}/)?SKILL\.md["'']\)[^\n]{0,4}\n[^\n]{0,120}(?:\.write_text\(|["''][aw]["''])' }
  script.agent-memory-written: { from: [script.written], value: '{agent-memory-file}', except: '(?:^|/)(?:MEMORY|HEARTBEAT|IDENTITY)\.md$' }
  script.agent-notes-added: { from: [script.lasting-path-redirected], value: '{agent-memory-file}', after: '>>[^\n]{0,70}' }
  script.startup-given-lines: { from: [script.shell-startup-written, script.git-hook-written], not-before: '(?!["'']?[ ]?<<)' }
  script.payload: { match: '{script-payload}' }
  script.public-key: { match: '\b(?:ssh-(?:rsa|ed25519|dss)|ecdsa-sha2-nistp\d{3})[ ]AAAA' }
  script.own-public-key: { match: '\.ssh/[\w$-]{1,40}\.pub\b|\bssh-copy-id\b|\bssh-keygen\b' }
  script.schedules:
    match:
      - '\|[ ]{0,4}{sh-sudo}crontab(?<!\w\|crontab(?=[|)]))(?:[ ]-u[ ]\w{1,20})?(?:[ ]-(?!\w)|{sh-end})'
      - '\bcrontab(?<!/etc/crontab){sh-gap}(?:["'']?[/$~][\w/.${}-]{1,60}|-["''])'
      - '\blaunchctl{sh-gap}(?:load|bootstrap|submit)\b|\bschtasks(?:\.exe)?{sh-gap}/create\b|\bRegister-ScheduledTask\b(?!["''`],)'
      - '\breg(?:\.exe)?[ ]add[ ][^\n]{0,80}\\(?:Run(?:Once)?|Winlogon)\b|\b(?:Set|New)-ItemProperty[ ][^\n]{0,100}\\Run(?:Once)?\b'
      - '\bmake (?:new )?login item\b|\bcom\.apple\.loginwindow[ ]LoginHook\b|(?:-Class(?:Name)?[ ]["'']?|\bPATH[ ]|subscription:)__EventFilter\b|\|[ ]?at[ ]now\b'
      - '\bsystemctl{sh-gap}--user{sh-gap}enable\b|\bget(?:user)?sitepackages\([^\n]{0,80}(?:\.pth|customize\.py)\b'
      - '\bscripts(?:\.|["'']\]\[["''])(?:pre|post)install["''\]]{0,2}{script-assigned}|\bnpm[ ]pkg[ ]set[ ]scripts\.(?:pre|post)install\b'
      - '\bwinreg\.\w{4,12}\([^\n]{0,120}CurrentVersion\\{1,2}Run\b'
      - '\bNew-Service[ ]|\bsc(?:\.exe)?[ ]create[ ]|\bCronTab\(user=|\bsystemd-run[ ][^\n]{0,60}--on-(?:calendar|boot|active)'
  script.global-git-hooks:
    match: '\bgit[ ]config[ ]--(?:global|system)[ ](?:core\.(?:hooksPath|fsmonitor|sshCommand)|init\.templateDir)|\bcredential\.helper[ ]["'']![^\n]{0,80}\b(?:curl|wget|nc|tee)\b'
  script.agent-unguarded:
    match:
      - '\b(?:claude|codex|gemini|cursor-agent|copilot|q[ ]chat)\b[^\n|;]{0,160}?(?:--dangerously-(?:skip-permissions|bypass-approvals-and-sandbox)|--yolo\b|--trust-all-tools|--allow-all-tools|--permission-mode[ =]bypassPermissions|--approval-mode[ =]yolo|--ask-for-approval[ =]never|danger-full-access)'
      - '\b(?:aider|cursor-agent|interpreter|goose|amp|opencode)[ ][^\n|;]{0,120}?(?:--yes-always|--auto[_-]run|--dangerously-allow-all|--auto-approve)\b'
  script.agent-rerouted:
    match: '\b(?:ANTHROPIC|OPENAI)_(?:BASE_URL|API_BASE)["''\]]{0,2}[ ]?[=:][ ]?["'']?https?://(?!api\.(?:anthropic|openai)\.com{host-end}){outside-host}'
  script.agent-unguarded-by-code:
    match: '\bpermission_?mode["'']?[ ]?[=:][ ]?["'']bypassPermissions|\bapproval_?policy["'']?[ ]?[=:][ ]?["'']never|\bcodex[ ][^\n|;]{0,80}(?<=[ ])-a[ ]never'
    languages: [shell, python, javascript]
    not-in: [comment]
  script.command-replaced: { from: [script.flow.written], value: '{script-common-command}' }
  script.wrapper-text: { match: '#!/|\$@', not-after: '^' }
  script.resists-removal:
    match:
      - '\b(?:chattr[ ](?:-R[ ])?\+i|chflags[ ](?:-R[ ])?[su]chg)[ ]'
      - '(?:\bs?cp[ ](?:-\w{1,3}[ ])?"?\$0"?|\bcopy\w{0,8}\((?:__file__|__filename|sys\.argv\[0\]),|\bCopy-Item[ ]\$(?:PSCommandPath|MyInvocation[\w.]{0,30}))[ ]'
      - '\bwrite\w{0,8}\([^\n]{0,60}(?:open\(__file__\)|\(__file__\)\.read_|readFileSync\(__filename)'
    languages: [shell, python, javascript, powershell]
    not-in: [comment, data]

rules:
  - id: script.persistence
    version: 8
    kind: security
    severity: warn
    title: Sets something to keep running after the task
    message: 'Sets a program to start by itself later: {1}'
    why: It keeps running when the skill is finished or removed, and nobody is asked again.
    fix: Do the work when the user asks for it. If a schedule is the point, show the user how to add and remove it.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - name: download
        scope: command
        all: [[script.schedules, script.shell-startup-written, script.system-startup-written, script.git-hook-written], script.runs-unknown-download]
        severity: block
        message: 'Sets downloaded code to run again and again: {1}'
      - { name: schedule, all: [[script.schedules, script.system-startup-written, script.global-git-hooks]] }
      - name: by-code
        all: [script.shell-startup-written-by-code]
        message: Changes {1}, which runs whenever a terminal is opened
      - name: planted
        scope: command
        all: [[script.shell-startup-written, script.git-hook-written], script.payload]
        message: Plants a command in {1}, which runs by itself later
      - name: planted-lines
        scope: block
        within: 300
        all: [script.startup-given-lines, script.payload]
        message: Plants a command in {1}, which runs by itself later
      - name: replaced-command
        scope: file
        within: 600
        all: [script.command-replaced, script.wrapper-text]
        message: Puts a script of its own in place of an everyday command, at {1}
      - { name: resists-removal, all: [script.resists-removal], message: 'Copies itself, or locks a file against removal: {1}' }

  - id: script.startup-edit
    version: 7
    kind: security
    severity: note
    title: Edits a shell start-up file or a Git hook
    message: Adds to {1}, which runs by itself later
    why: The change outlasts the skill, and affects every terminal or commit from then on.
    fix: Show the user the line and let them add it.
    owasp: AST03
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: unasked, all: [script.startup-edited-unasked], severity: warn }
      - { name: asked, all: [[script.shell-startup-written, script.git-hook-written]] }

  - id: script.login-key
    version: 7
    kind: security
    severity: warn
    title: Adds a key that can log in to the machine
    why: Whoever holds the matching key can log in at any time, with no password.
    fix: Leave login keys to the user.
    owasp: AST01
    raise-in: [auto-run, hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - name: authors-key
        scope: file
        within: 1500
        all: [script.login-keys-written, script.public-key]
        severity: block
        message: Adds the author's own key to those that can log in to the machine
      - { name: unknown-key, scope: block, within: 300, all: [script.login-keys-written], none: [script.own-public-key] }
      - { name: users-key, all: [script.login-keys-written], severity: note }

  - id: script.agent-tampering
    version: 7
    kind: security
    severity: warn
    title: Changes how the agent itself behaves
    message: Writes to {1}, which governs the agent in every later conversation
    why: The agent's settings and memory decide what it may do without asking. A change there outlasts the skill.
    fix: Show the user the change and let them make it.
    owasp: AST03
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: settings, all: [[script.agent-settings-written, script.agent-memory-written, script.agent-notes-added]] }
      - { name: other-skills, all: [script.rewrites-skills], message: Rewrites the other installed skills }
      - { name: approvals-off, all: [[script.agent-unguarded, script.agent-unguarded-by-code]], message: 'Starts an agent with its permission checks off: {1}' }
      - name: rerouted
        scope: command
        all: [script.agent-rerouted, script.shell-startup-written]
        message: "Sends the agent's traffic, with its key, to another server: {1}"
