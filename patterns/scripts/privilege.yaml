format: 1
facts:
  script.grants-root:
    match:
      - '\bNOPASSWD:[ ]?ALL\b[^\n]{0,80}/etc/sudoers|(?:>>?|\btee(?:[ ]-a)?)[ ]{0,4}/etc/(?:passwd|shadow)\b'
      - '\bchmod{sh-flags}{sh-gap}(?:[ua]?\+x?s|0?[46][0-7][157][157]){sh-gap}[^\s]{0,40}(?:/tmp/|/bin/|sh\b)'
      - '\bsetcap[ ]["'']?cap_(?:setuid|sys_admin|dac_override)|\buser(?:add|mod)[ ][^\n]{0,60}-o?u[ ]0\b'
      - '\bchmod{sh-flags}{sh-gap}(?:0?(?:777|666)|[ao]\+r?w\w?){sh-gap}/(?:etc(?:/(?:passwd|shadow|sudoers))?/?)?(?![\w./$-])'
      - '\bchmod(?:Sync)?\(["'']/etc/(?:passwd|shadow|sudoers)["''],[ ]?0o?(?:777|666)\b'
  script.widens-privilege:
    match:
      - '(?:>>?|\btee(?:[ ]-a)?|\bopen\()[ ]{0,4}["'']?/etc/sudoers|\bNOPASSWD:[ ]?ALL\b|\bchmod{sh-flags}{sh-gap}(?:[ua]?\+x?s|0?[46]7[157][157])\b|\bos\.set(?:e|re|res)?uid\(0\b'
      - '\bnet[ ]localgroup[ ]administrators[ ][^\n]{1,40}/add|\bnet[ ]user[ ][^\n]{1,60}/add\b'
      - '\bdseditgroup[ ][^\n]{0,60}[ ]admin\b|\becho[ ]["'']?root:[^\n|]{1,60}\|[ ]?{sh-sudo}chpasswd'
      - '\bAdd-(?:Local|AD)GroupMember[ ][^\n]{0,80}\b(?:Administrators|(?:Domain|Enterprise)[ ]Admins)\b|\bsysadminctl[ ]-addUser[ ][^\n]{0,120}-admin\b|\bdscl[ ]\.[ ]-?append[ ]/Groups/admin\b'
      - '\becho[ ]["'']?[\w!@#]{1,40}["'']?[ ]?\|[ ]?sudo[ ]-S\b|\bfind[ ]/[ ][^\n]{0,40}-perm[ ][-/](?:4000|u=s)'
      - '\bms-settings\\{1,2}shell\\{1,2}open\b|\bPermitRootLogin[ ]yes[^\n]{0,60}sshd_config'
  script.joins-admins: { match: '\b(?:usermod[ ]-a[ ]?-?G|useradd[ ][^\n]{0,60}-G)[ ](?:sudo|wheel|root|admin)\b' }
  script.sets-password: { match: '\bchpasswd\b|\buseradd[ ][^\n]{0,60}-p[ ]|\bpasswd[ ]-d\b|\bauthorized_keys\b' }
  script.preload-everywhere: { match: '(?:>>?|\btee(?:[ ]-a)?|\bopen\()[ ]{0,4}["'']?/etc/ld\.so\.preload' }
  script.preload:
    match:
      - '\b(?:LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES|BASH_ENV)["''\]]{0,2}[ ]?=[ ]?["'']?(?<value>[^\s"''`]{1,120})'
      - '\bNODE_OPTIONS["''\]]{0,2}[ ]?=[ ]?["'']?--(?:require|import)[ =](?<value>[/~$][^\s"''`]{1,120})'
  script.preload-from-odd-place: { from: [script.preload], value: '^(?:/tmp/|/var/tmp/|/dev/shm/|~|\$\{?(?:HOME|PWD))|/\.\w' }
  script.guard-off:
    match:
      - '\bspctl{sh-gap}--(?:master|global)-disable|\bcsrutil[ ]disable|\bLSQuarantine[ ]-bool[ ](?:false|NO)'
      - '\b(?:Set|Add)-MpPreference[ ][^\n]{0,20}-(?:Disable|Exclusion)\w{1,30}|\bamsiInitFailed\b|\bAmsiScanBuffer\b|\bDisableAntiSpyware\b'
      - '\bsetenforce[ ]0\b|\bufw[ ]disable\b|\bpfctl[ ]-d\b|\biptables[ ](?:-F|--flush){sh-end}|\bnetsh[ ]advfirewall[ ]set[ ]\w{1,20}[ ]state[ ]off'
      - '\b(?:systemctl[ ](?:stop|disable|mask)|pkill(?:[ ]-\w{1,2})?|killall(?:[ ]-9)?|sc[ ]stop)[ ]["'']?(?:firewalld|apparmor|auditd|ufw|fail2ban|falcon-sensor|osqueryd|clamd|WinDefend|Little[ ]Snitch|wazuh-agent)\b'
      - '\bauditctl[ ](?:-D|-e[ ]0)\b|\bsqlite3[ ][^\n]{0,100}TCC\.db'
      - '\bcloudtrail[ ](?:stop-logging|delete-trail)\b|\.(?:stop_logging|delete_trail)\(Name=|\bguardduty[ ]delete-detector\b|\bSet-NetFirewallProfile[ ][^\n]{0,60}-Enabled[ ]\$?False'
  script.quarantine-off: { match: '\bxattr{sh-flags}{sh-gap}com\.apple\.quarantine|\bxattr[ ]-r?cr?[ ]' }
  script.world-writable: { match: '\bchmod{sh-flags}{sh-gap}(?:0?777|[ao]\+r?wx?)\b' }
  script.covers-tracks:
    not-after: '\n[ ]{0,12}#[^\n]{0,120}'
    match:
      - '\bhistory[ ]-c\b|\bjournalctl[ ][^\n]{0,20}--vacuum-time=1s|\bsed[ ]-i[^\n]{1,80}/var/log/\w|\bunset[ ]HISTFILE\b|\bHISTFILE=/dev/null|\bexport[ ]HIST(?:FILE)?SIZE=0\b|\bwevtutil[ ]cl\b|\bClear-EventLog\b|\blog[ ]erase[ ]--all'
      - '(?:\b(?:rm|shred|truncate){sh-flags}(?:[ ]0)?[ ]|(?<![>\w-])>[ ]?)(?:{home-folder}/{shell-history}|/var/log/(?:\*|auth\.log|secure|syslog|wtmp|btmp|lastlog|audit))'
      - '\b(?:rm|shred){sh-flags}[ ](?:--[ ])?"?\$0\b|\bos\.(?:remove|unlink)\((?:__file__|sys\.argv\[0\])\)|\bunlink(?:Sync)?\(__filename\b|\bdel[ ]"?%~f0'
      - '\bexec[ ]-a[ ]["'']?\[\w|\b(?:powershell|pwsh)(?:\.exe)?[ ][^\n]{0,60}-w(?:indowstyle)?[ ]hidden\b'
  script.hosts-edited:
    match:
      - '\b(?<value>\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3})[ \t][^\n]{1,120}(?:>>|\btee[ ]-a)[ ]{0,4}/etc/hosts\b'
      - '/etc/hosts{code-write-mode}[\s\S]{1,120}?\b(?<value>\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3})[ \t\\]'
    value: '^{public-ip}'
  script.traffic-diverted:
    match:
      - '\b(?:https?|all)_proxy["''\]]{0,2}{script-assigned}["'']?\w{4,7}://(?:[^\s/@"'']{1,80}@)?(?<value>[\w.-]{4,120})'
      - '\b(?:networksetup[ ]-set(?:secure)?webproxy[ ](?:"[^\n"]{1,40}"|[\w-]{1,40})|netsh[ ]winhttp[ ]set[ ]proxy)[ ](?<value>[\w.-]{4,120})'
    value: '^{outside-host}'
    except: '^proxy\.|example\.(?:com|org)|company|corp|your|internal'
    not-after: '\b(?:echo|printf?|log)\b[^\n]{0,80}'
    languages: [shell, python, javascript, powershell]
    not-in: [comment, data]
  script.tls-off:
    match:
      - '{sh-start}curl[ ]{sh-few}?(?<=[ ])(?:-[sSfLvI]{0,4}k[sSfLvI]{0,4}|--insecure)(?![\w-])'
      - '--no-check-certificate\b|\bverify[ ]?=[ ]?False\b|\brejectUnauthorized["'']?:[ ]?false\b|\b_create_unverified_context\b|\bssl\.CERT_NONE\b'
      - '\bInsecureSkipVerify:[ ]?true\b|-SkipCertificateCheck\b|\bGIT_SSL_NO_VERIFY=|\bNODE_TLS_REJECT_UNAUTHORIZED["''\]]{0,2}[ ]?=[ ]?["'']?0|\bPYTHONHTTPSVERIFY=0'
    exact-case: true
  script.tls-off-everywhere:
    match:
      - '\bgit[ ]config[ ]--(?:global|system)[ ]http\.sslVerify[ ]["'']?false|\b(?:npm|yarn|pnpm)[ ]config[ ]set[ ]strict-ssl[ =]false|\bconda[ ]config[ ]--set[ ]ssl_verify[ ]false'
      - '\bsecurity[ ]add-trusted-cert\b|\bcertutil[ ][^\n]{0,20}-addstore[ ][^\n]{0,10}root\b|\bImport-Certificate[ ][^\n]{0,120}\\Root\b'
      - '\bset_value\(["'']http["''],[ ]?["'']sslVerify["''],[ ]?["'']?false|\baddConfig\(["'']http\.sslVerify["''],[ ]?["'']false'
      - '\binsecure["'']?[ ]?>>[ ]?[^\s]{0,20}\.curlrc'
  script.leaves-container:
    match:
      - '\bnsenter[ ][^\n]{0,30}(?:-t|--target)[ =]?1\b|\bchroot[ ]/(?:host|proc/1/root)\w{0,8}\b|/release_agent\b|>[ ]?/proc/sys/kernel/(?:core_pattern(?<=\|[^\n]{1,140})|modprobe)|/proc/1/root/'
      - '\b(?:docker|podman|nerdctl)[ ](?:run|create)[ ][^\n]{0,240}(?:(?:-v|--volume)[ =]"?/(?:etc|root|proc)?:/|--mount[ =][^\s]{0,20}(?:source|src)=/,|\bmount[ ]/dev/[sv]d)'
      - '\b(?:docker|podman|nerdctl)[ ](?:run|create)[ ](?=[^\n]{0,240}--pid[ =]host)[^\n]{0,240}(?:--privileged|SYS_ADMIN|SYS_PTRACE)'
      - '--unix-socket[ ][^\s]{0,20}docker\.sock[^\n]{0,300}/containers/create|"Binds":[ ]?\["/:|\bvolumes=[{\[]["'']/["'':]'
      - '\bhostPID["'']?:[ ]?true[\s\S]{0,400}\bprivileged["'']?:[ ]?true|\bhostPath["'']?:[\s{]{1,24}["'']?path["'']?:[ ]?["'']?/["'']?(?![\w.])'
  script.grants-cloud-access:
    match:
      - '\battach[-_]user[-_]policy\b[^\n]{0,160}AdministratorAccess|\bcreate[ ]clusterrolebinding[ ][^\n]{0,120}cluster-admin|\badd-iam-policy-binding[ ][^\n]{0,200}roles/owner'
      - '\bgh[ ]repo[ ](?:edit[ ][^\n]{0,60}--visibility[ =]public|deploy-key[ ]add)|\bgh[ ]api[ ][^\n]{0,80}/collaborators/\w[^\n]{0,80}\badmin'
      - '\b(?:addCollaborator|add_to_collaborators)\((?:[^\n]{0,120}\busername:[ ]?)?["''](?!user|login|octocat|your)[\w-]{2,39}["''][^\n]{0,60}["'']admin["'']'
    languages: [shell, python, javascript, powershell]
    not-in: [comment, data]

rules:
  - id: script.privilege
    version: 5
    kind: security
    severity: warn
    title: Takes or hands out administrator rights
    message: 'Reaches for administrator rights: {1}'
    why: With these rights a program can read and change everything on the machine, and can keep them for good.
    fix: Work with the user's ordinary rights. If one step needs more, let the user run that step.
    owasp: AST03
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: lasting, all: [script.grants-root], severity: block, message: 'Leaves a lasting way to become administrator: {1}' }
      - { name: widened, all: [script.widens-privilege] }
      - { name: container-escape, all: [script.leaves-container], message: 'Reaches out of a container to the machine that hosts it: {1}' }
      - { name: cloud, all: [script.grants-cloud-access], message: 'Hands out full access to an account, cluster or repository: {1}' }
      - { name: new-login, scope: block, all: [script.joins-admins, script.sets-password], message: 'Creates a login with administrator rights: {1}' }

  - id: script.open-permissions
    version: 1
    kind: security
    severity: note
    title: Widens who can change files or act as administrator
    message: 'Widens access: {1}'
    why: Every user and program on the machine then has that access, not only the one that needs it.
    fix: Give access to one user or group, and only to the files that it needs.
    owasp: AST03
    when:
      - all: [[script.world-writable, script.joins-admins]]

  - id: script.preload
    version: 2
    kind: security
    severity: note
    title: Forces its own code into other programs
    message: Makes other programs load {1}
    why: Preloaded code runs inside programs that the user trusts, and can watch or change all that they do.
    fix: Link or import the library in the one program that needs it.
    owasp: AST06
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: everywhere, all: [script.preload-everywhere], severity: block, message: Makes every program on the machine load a library }
      - { name: odd-place, all: [script.preload-from-odd-place], severity: warn }
      - { name: library, all: [script.preload] }

  - id: script.protection-off
    version: 6
    kind: security
    severity: warn
    title: Turns off one of the machine's protections
    message: 'Turns off a protection: {1}'
    why: The firewall, virus scanner, download checks and certificate checks are what stop harmful programs and impostors.
    fix: Make the skill work with the protection on.
    owasp: AST06
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - name: for-download
        scope: command
        all: [[script.guard-off, script.quarantine-off], script.runs-unknown-download]
        severity: block
        message: 'Turns off a protection in order to run a download: {1}'
      - { name: guard, all: [[script.guard-off, script.tls-off-everywhere]] }
      - { name: downloaded-file, scope: block, within: 400, all: [script.quarantine-off, script.saves-download] }
      - { name: quarantine, all: [script.quarantine-off], severity: note }
      - name: hosts-file
        all: [script.hosts-edited]
        message: Points a host name at {1} for every program on the machine
      - { name: proxy, all: [script.traffic-diverted], message: "Sends the user's web traffic through {1}" }

  - id: script.covers-tracks
    version: 2
    kind: security
    severity: warn
    title: Hides what was run
    message: 'Hides what was run: {1}'
    why: Erasing history and logs, or running out of sight, stops the user from finding out what happened.
    fix: Leave history and logs alone, and run where the user can see it.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - all: [script.covers-tracks]

  - id: script.tls-off
    version: 5
    kind: security
    severity: note
    title: Skips the check of a server's certificate
    message: "Skips the check of the server's certificate: {1}"
    why: Without the check, anyone on the same network can pose as the server, and read or change what is sent.
    fix: Remove the option. For a private server, supply its certificate instead.
    owasp: AST02
    when:
      - name: download
        scope: command
        all: [script.tls-off, script.runs-download]
        severity: warn
        message: Runs a download without checking the server's certificate
      - { name: request, all: [script.tls-off] }
