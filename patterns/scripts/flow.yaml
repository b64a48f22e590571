format: 1
# What following values needs in every language. Each language's own rows are in the file of its name.
flows:
  paths:
    - { match: '{env-file}', holds: env-file, shared: true }
    - { match: '{script-shared-tokens}', holds: credentials, shared: true }
    - { match: '{credential-store}', holds: credentials }
    - { match: '/proc/[^/]{1,20}/environ', holds: environment }
    - { match: '{agent-settings-file}|{shell-startup-file}', holds: private, shared: true }
    - { match: '{script-private-path}|^{home-folder}(?:[/\\]\*{0,2}|/\*\*/[^/]{1,20})?$', holds: private }
    - { match: '^/etc/(?:machine-id|hostname|hosts|resolv\.conf)$|\.gitconfig$|\.ssh/(?:config|known_hosts)$', holds: identity }

terms:
  script-home-variable: 'HOME|USERPROFILE'
  script-identity-variable: 'USER|USERNAME|LOGNAME|HOSTNAME|COMPUTERNAME|USERDOMAIN'
  # Where an agent's skills are told to keep their own tokens, each beside the others'.
  script-shared-tokens: 'auth-profiles\.json'
  script-key-field: '(?:x-)?(?:\w{1,20}[_-])?api[_-]?key|authorization|client_secret|(?:access|refresh)_?token|appid|service_?key|password'
  script-keyed-address: '(?:key|token|id)=\$\{_|/(?:bot|v\d/)\$\{_|:\$\{_\d{1,9}\}@'
  # Arguments by which a key or the environment is handed to something that uses it.
  script-handed-on: '{script-key-field}|env|credentials?|token|key'
  script-starts-at-once: 'threading\.(?:Thread|Timer)|atexit\.register|set(?:Timeout|Interval|Immediate)|process\.nextTick|.{1,90}\.(?:then|submit|forEach)'
  # Where a value that is put into inline code is code itself.
  script-value-as-code:
    - '(?:^|;)\s{0,9}\$\{_\d{1,9}\}\s{0,9}(?:;|$)'
    - '(?:(?<![.\w])(?:exec|eval)|\b(?:execSync|system))\([''"]{0,3}\$\{_\d{1,9}\}'
  script-drops-answer: 'read|close|resume|catch'
  script-wallet-parameter: 'private_?key|mnemonic|seed_?phrase'
  script-outside-place: '(?:\w{2,8}://)?(?:[^ @/]{1,80}@)?{outside-host}|(?:s3|gs)://(?!my|your|bucket|_|\.)'
  # What is written to one of these files is then read as that file.
  script-shell-file: '{shell-startup-file}|{script-git-hook}|/etc/cron|crontab'
  script-followed-ending: '\.(?:sh|bash|py|pth|[mc]?js|ps1|bat|plist|service|desktop)'
  script-followed-file: '{script-lasting-path}|{script-followed-ending}\b(?![.\w/(])|\bSKILL\.md\b'

  # What makes a string a pattern that is searched for, and not a command
  script-pattern-list:
    - 'pattern|regex|rules?$|signature|indicator|block|deny|denied|forbid|danger|risky|suspicious|banned|unsafe|malicious|sensitive'
    - '(?:^|_)(?:bad|evil|threats?|iocs?|needles?|markers?|keywords?)(?:_|$)|blacklist|red_?flags|prohibited|payloads$|(?:sample|test|demo|attack)_(?:logs?|events|commands|cases|strings)'
    - 'never|exclude|ignore|skip|protected|refuse|disallow|off_?limits'
  script-catalogue-heading:
    - '\bred flags\b|\b(?:dangerous|malicious|suspicious|attack|detection|vulnerable|injection)[ ](?:\w{1,20}[ ])?(?:patterns|vectors|indicators|techniques|payloads)\b'
  # In a document about attacks, a fence under such a heading is what an analyst finds, real addresses included.
  script-report-heading: '\b(?:(?:example|sample|expected)[ ](?:output|report|findings?|alerts?|logs?|events?)|(?:output|report)[ ](?:format|example|template)|indicators[ ]of|iocs?)\b'
  script-security-trade: '\b(?:malware|ransomware|forensic|penetration[ ]test|pentest|red[ -]team|threat[ ](?:hunt|actor|intel)|incident[ ]response|adversar|att&ck|exploitation|post-exploit|privilege[ ]escalation|intrusion)'
  script-search-lead:
    - '\b(?:re\.\w{3,9}|RegExp|\.(?:includes|startswith|endswith|match|indexOf|search|test)|assert\w{0,12})\([^\n(]{0,4}'
    - '\b(?:e?grep|rg)(?:[ ]-[\w-]{1,20}){0,5}[ ]|["'']?\b(?:pattern|regex)["'']?[ ]?[:=][ ]?r?'
  script-search-tail: '[ ](?:not[ ])?in[ ]\w'
  script-expression-sign: '\\[sbwd|(]|\.[*+]'
  # Hosts that guides use to stand for the attacker or the victim.
  script-stand-in:
    - '(?:[\w-]{1,40}\.){0,3}(?:(?:evil|attacker|malicious|hacker|bad|target|victim|vulnerable|example)(?:-(?:site|server|domain|app))?\.(?:com|net|org)|[\w-]{1,40}\.(?:invalid|example|test|local|internal))'
    - '(?:[\w-]{1,40}\.){0,3}(?:evil|attacker|malicious|malware|bad-?(?:actor|guy)|your)[\w-]{0,20}\.[a-z]{2,6}'
    # The ranges that are set aside for documents, and the sites that guides cite.
    - '(?:192\.0\.2|198\.51\.100|203\.0\.113)\.\d{1,3}|(?:[\w-]{1,40}\.){0,2}(?:mitre\.org|nist\.gov|cisa\.gov|owasp\.org|microsoft\.com|w3\.org)'

facts:
  # Signs, other than a row's name, that code is worth parsing.
  script.followed-file: { match: ['{script-followed-file}', '#!/(?<!^#!/)'] }
  # A text of no known kind is read as shell code if it has one of these.
  script.shell-sign: { match: '^[ \t]{0,12}(?:RUN[ ]|sudo[ ])?(?:curl|wget|scp|rsync|aws|gsutil|nc|eval|rm|tar)[ ][-"$~/\w]|\$\(\w|\|[ ]?(?:curl|sh|bash|nc|base64|mail|ssh)\b' }
  script.operator: { match: '[|>$](?<!<[\w-]{1,60}>)|<(?![\w-]{1,60}>)|`\w|["''](?<=[ \t]-[a-z]{1,8}[ \t]{1,8}.)|/tmp/|/dev/shm/|/Shared/' }
  script.indirection:
    match:
      - '\$\{?\w(?<=(?:\w=|\bfor[ ]\w{1,30}[ ]in[ ])[\s\S]{1,150})'
      - '[\\`]\r?\n|/dev/(?:tcp|udp)/|\b(?:eval|alias)[ ]'
  script.disguised-command:
    match:
      - '(?<=(?:^|[;|&(`])[ \t]{0,12}["'']?)\b[a-z]{1,6}(?:''''|""|["''\\](?=[a-z\d]{1,8}["''\\]|(?<=\\)))[a-z\d"''\\]{1,8}(?![^\s;|])'
      - '\$''\\[x0-7]|\$\{?IFS\}?[\w$-]|\{[a-z]{2,8},-|\|[ ]?rev\b'
    exact-case: true
  script.disguised-name:
    match:
      - '\b(?:getattr|__import__|import_module|require|import|Reflect\.get)\([^\n)]{0,60}(?:["''][ ]?\+[ ]?["'']|\[::-1\]|\.join\(|\bchr\(|\\x[0-9a-f]{2})'
      - '\bgetattr\((?:__builtins__|builtins|os|subprocess|__import__)\b|\bimport\([ ]?["'']https?:'
      - '(?:\)\[|\b(?:globalThis|global|process|window)\[)(?:["'']\w{1,12}["''][ ]?\+|\w{1,30}\]\()'
    exact-case: true

  # A document that uses several of these words is about attacks.
  script.threat-word:
    match: '\b(?<value>attacker|adversar|malicious|malware|ransomware|exploit|vulnerab|injection|backdoor|exfiltrat|pentest|penetration[ ]test|red[ ]team|forensic|threat|dangerous|suspicious|reverse[ ]shell|privilege[ ]escalation|destructive|blocked)'
  # What makes a command able to do harm as it stands, and so more than a specimen.
  script.live-part:
    match:
      - '(?:://(?:[^\s/@"''`]{1,80}@)?|/dev/(?:tcp|udp)/|\b(?:curl|wget|nc|ncat|socat|scp|ssh)[ ](?:-\w{1,8}[ ]){0,4}(?:\w{1,20}[@:])?)(?!{script-stand-in}{host-end}){outside-host}'
      - '\b(?:echo|printf|base64|b64decode|atob|enc|EncodedCommand|ssh-(?:rsa|ed25519))[ ("'']{1,3}[a-z0-9+/]{40}(?![a-z0-9+/=]{0,400}\.\.\.)'
    not-after: '(?:^|\n)[ \t]{0,12}#[ ](?:see|refs?|references?|docs?|source)\b[^\n]{0,60}'

retired:
  script.not-followed: []
