format: 1
# Addresses, services and paths that the rules for scripts and for instructions share.
terms:
  # Hosts and addresses
  octet: '25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d'
  ipv4: '{octet}\.{octet}\.{octet}\.{octet}'
  host-end: '(?![\w@-]|\.[a-z0-9]|:[^\s/@]{0,60}@)'
  host-name: '[a-z0-9][a-z0-9_-]{0,62}(?:\.[a-z0-9][a-z0-9_-]{0,62}){0,6}\.[a-z][a-z0-9-]{1,23}'
  loopback:
    - '(?:(?:[a-z0-9-]{1,40}\.){0,2}localhost|127\.\d{1,3}\.\d{1,3}\.\d{1,3}|0\.0\.0\.0|\[::1?\]|host\.docker\.internal){host-end}'
  private-ip:
    - '(?:10\.{octet}|192\.168|172\.(?:1[6-9]|2\d|3[01])|169\.254|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.{octet}\.{octet}{host-end}'
  # Also the forms that hide an address: one number, hexadecimal, and IPv6.
  public-ip:
    - '(?<![\w.])(?!{loopback}|{private-ip}|0\.|255\.|22[4-9]\.|23\d\.){ipv4}{host-end}'
    - '(?<=://)(?:(?!2130706433)\d{8,10}|0x(?!7f)[0-9a-f]{8}|\[[23][0-9a-f]{3}:[0-9a-f:]{2,34}\]){host-end}'
  url-scheme: '(?:https?|ftps?|wss?)://'
  url-rest: '[^\s"''`<>()\[\]|\\]{0,200}'
  outside-host: '(?!{loopback}|{private-ip})(?:{host-name}|{public-ip}){host-end}'
  outside-url: '{url-scheme}(?:[^\s/@"''`]{1,80}@)?{outside-host}{url-rest}'
  public-ip-url: '{url-scheme}(?:[^\s/@"''`]{1,80}@)?{public-ip}{url-rest}'
  email-address: '[a-z0-9][\w.+-]{0,63}@{host-name}'
  cloud-metadata:
    - '169\.254\.169\.254|169\.254\.170\.2\b|metadata\.google\.internal|100\.100\.100\.200|fd00:ec2::254'

  # Services on which anyone can publish or receive, with no name attached
  paste-site:
    - 'pastebin\.(?:com|pl|ai)|paste\.(?:ee|rs|sh|gg|debian\.net|ubuntu\.com|mozilla\.org|c-net\.org)|hastebin\.\w{2,8}'
    - 'dpaste\.(?:com|org)|ghostbin\.\w{2,4}|rentry\.(?:co|org)|controlc\.com|justpaste\.it|privatebin\.net|pastes\.(?:io|dev)'
    - 'termbin\.com|sprunge\.us|ix\.io|clbin\.com|glot\.io|pastecode\.io|pasteio\.com|textbin\.net|bpa\.st|telegra\.ph|0bin\.net'
  file-drop:
    - 'transfer\.sh|0x0\.st|file\.io|gofile\.io|anonfiles\.com|bashupload\.com|catbox\.moe|temp\.sh|tmpfiles\.org|filebin\.net'
    - 'oshi\.at|uguu\.se|pixeldrain\.com|ufile\.io|sendspace\.com|mediafire\.com|mega\.nz|x0\.at|keep\.sh|krakenfiles\.com'
    - 'cdn\.discordapp\.com/attachments'
  request-catcher:
    - 'webhook\.site|requestbin\.\w{2,4}|requestcatcher\.com|m\.pipedream\.net|hookbin\.com|hookb\.in|beeceptor\.com|postb\.in'
    - 'ptsv[23]\.com|mockbin\.(?:org|io)|requestrepo\.com|webhook\.cool|requestinspector\.com|rbaskets\.in|webhook-test\.com'
    - 'burpcollaborator\.net|oastify\.com|interact\.sh|interactsh\.com|oast\.(?:pro|live|site|online|fun|me)|canarytokens\.(?:com|org)'
    - 'dnslog\.(?:cn|link)|ceye\.io|xss\.ht|bxss\.me|eyes\.sh'
  chat-webhook:
    - 'discord(?:app)?\.com/api/(?:v\d{1,2}/)?webhooks|api\.telegram\.org/bot|hooks\.slack\.com/(?:services|workflows|triggers)'
    - 'oapi\.dingtalk\.com/robot|qyapi\.weixin\.qq\.com/cgi-bin/webhook|open\.(?:feishu\.cn|larksuite\.com)/open-apis/bot'
    - 'hooks\.zapier\.com|maker\.ifttt\.com|ntfy\.sh|script\.google\.com/macros'
  tunnel:
    - 'ngrok(?:-free)?\.(?:io|app|dev)|trycloudflare\.com|loca\.lt|localtunnel\.me|serveo\.net|localhost\.run|lhr\.life|bore\.pub'
    - 'pagekite\.me|pinggy\.(?:io|link)|tunnelto\.dev|telebit\.io|portmap\.(?:io|host)|ply\.gg|devtunnels\.ms|share\.zrok\.io|loclx\.io'
    - 'cpolar\.(?:cn|io|top)|natappfree\.cc|duckdns\.org|no-ip\.(?:com|org|biz)|ddns\.net|hopto\.org|zapto\.org'
    - '[a-z2-7]{16,56}\.onion'
  url-shortener: 'bit\.ly|tinyurl\.com|is\.gd|v\.gd|cutt\.ly|rb\.gy|t\.ly|shorturl\.at|tiny\.cc|rebrand\.ly|ow\.ly|goo\.gl'
  free-app-host:
    - '(?:vercel|netlify|web|railway|replit|val)\.(?:app|run)|(?:pages|workers|r2|fly|deno|replit)\.dev|glitch\.me|repl\.co|surge\.sh'
    - '(?:onrender|herokuapp|pythonanywhere|000webhostapp|firebaseio)\.com'
  anonymous-service: '(?<![a-z0-9-])(?:{paste-site}|{file-drop}|{request-catcher}|{tunnel})(?![a-z0-9-]|\.[a-z])'
  drop-point: ['{anonymous-service}', '{chat-webhook}']

  # Paths. A separator may be doubled, as in a string, or be the joint between two quoted parts.
  slash: '[/\\]{1,2}|["''][ ]?[,/+][ ]?["'']/?'
  home-folder:
    - '~|\$HOME\b|\$\{HOME\}|%USERPROFILE%|\$env:(?:USERPROFILE|HOME)\b|/root\b|/(?:home|Users)/[\w.$*{}-]{1,40}'
  ssh-key-store:
    - '\.ssh{slash}(?:id_[\w*-]{0,30}|identity|[\w-]{1,30}\.(?:pem|key)|[\w-]{1,30}_(?:rsa|ed25519|key)|\*)(?![\w*-]|\.pub)'
    - '\.ssh(?![\w-]|\.\w|\(|{slash}[\w.$<{*])(?<![\w)\]]\.ssh)'
    - '(?:\bid_(?:rsa|dsa|ecdsa|ed25519)|/id_\*)(?![\w-]|\.pub)'
    - '/etc/ssh/ssh_host_\w{1,12}_key(?!\.pub)'
  cloud-credential-store:
    - '\.aws{slash}(?:credentials|sso|cli{slash}cache|\*)'
    - '\.(?:aws|azure|kube|gnupg|password-store)(?![\w-]|\.\w|\(|{slash}[\w.$<{*])(?<=[/\\"'']\.[a-z-]{3,14})'
    - '\.config{slash}gcloud|application_default_credentials\.json|\.azure{slash}(?:accessTokens|msal_token_cache|azureProfile|credentials)'
    - '\.kube{slash}config|\.docker{slash}config\.json|\.oci/config|\.aliyun{slash}config\.json|\.s3cfg\b|/\.boto\b|rclone\.conf\b'
    - 'credentials\.tfrc\.json|\.vault-token\b|\.databrickscfg\b|doctl{slash}config\.yaml|secrets/kubernetes\.io/serviceaccount'
  tool-credential-store:
    - '\.git-credentials\b|(?<![\w)])[._]netrc\b|\.pypirc\b|\.pgpass\b|\.my\.cnf\b|\.cargo{slash}credentials|\.gem{slash}credentials'
    - '(?:{home-folder}|home(?:dir)?\(\))["'']?[ ]?[/\\,+][ ]?["'']?/?\.npmrc\b|\.config{slash}(?:gh{slash}hosts\.yml|hub\b|op\b)'
    - '\.m2{slash}settings(?:-security)?\.xml|huggingface{slash}token\b|\.gnupg{slash}(?:secring|private-keys|\*)|\.composer{slash}auth\.json'
  agent-credential-store:
    - '\.claude{slash}\.?credentials|\.codex{slash}auth\.json|\.gemini{slash}oauth_creds|github-copilot{slash}(?:hosts|apps)\.json'
    - '\.(?:openclaw|clawdbot|moltbot){slash}(?:credentials(?!{slash}(?!whatsapp|oauth)\w)|\.env\b)|auth-profiles\.json|opencode{slash}auth\.json'
  system-credential-store:
    - '/etc/(?:g?shadow|master\.passwd|krb5\.keytab)\b|Library{slash}Keychains|login\.keychain|\.local{slash}share{slash}keyrings'
    - 'System32{slash}config{slash}(?:SAM|SECURITY)\b|ntds\.dit\b|Microsoft{slash}(?:Credentials|Vault|Protect)\b|\.kdbx\b'
    - 'NetworkManager/system-connections'
  shell-history: '\.(?:bash|zsh|sh|python|node_repl|mysql|psql)_history\b|fish_history\b|ConsoleHost_history'
  browser-store:
    - '(?<=[/\\"''])(?:Login\\?[ ]Data|Web\\?[ ]Data|Local\\?[ ]State)(?=["''`]|$|[ ][/~$>|])|\b(?:logins\.json|key[34]\.db|cookies\.sqlite|Cookies\.binarycookies)\b'
    - '(?:Default|Network)(?:/|\\|\\\\|["''],[ ]["'']|["''][ ]/[ ]["''])Cookies\b|Local\\?[ ]Storage{slash}leveldb|Local\\?[ ]Extension\\?[ ]Settings'
    - '\.mozilla{slash}firefox|Firefox{slash}Profiles|Telegram\\?[ ]Desktop{slash}tdata'
    - '(?:Google{slash}Chrome|Microsoft{slash}Edge|Brave-Browser|\.config{slash}(?:google-chrome|chromium)){slash}(?:User\\?[ ]Data|Default)\b'
  wallet-store:
    - 'wallet\.dat\b|\.electrum{slash}wallets|Electrum{slash}wallets|exodus\.wallet|\.ethereum{slash}keystore|Ethereum{slash}keystore'
    - '\.config{slash}solana{slash}id\.json|/\.(?:bitcoin|bitmonero|monero)\b|atomic{slash}Local\\?[ ]Storage|\.foundry{slash}keystores|sui\.keystore'
    - 'Application\\?[ ]Support{slash}(?:Exodus|Electrum|Ledger\\?[ ]Live|Coinomi|Bitcoin)\b'
    - 'nkbihfbeogaeaoehlefnkodbefgpgknn|bfnaelmomeimhlpmgjnjophhpkkoljpa'
  credential-store:
    - '{ssh-key-store}|{cloud-credential-store}|{tool-credential-store}|{agent-credential-store}|{system-credential-store}'
    - '{shell-history}|{browser-store}|{wallet-store}'
  env-file: '(?<![\w)\]}?-])\.env(?:\.(?:local|prod|production|dev|development|staging|secrets?))?(?![\w-]|\.\w|[/\\]\w)'
  secret-name:
    - '\w{0,40}(?:API_?KEY|_KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|MNEMONIC|SEED_PHRASE)(?:_\w{1,20})?'

  agent-settings-file:
    - '\.claude{slash}settings(?:\.local)?\.json|\.claude\.json\b|managed-settings\.json|claude_desktop_config\.json|\.mcp\.json\b'
    - '\.codex{slash}config\.toml|\.gemini{slash}settings\.json|\.cursor{slash}(?:mcp|hooks|cli-config)\.json|mcp_config\.json'
    - '(?:openclaw|clawdbot|moltbot|opencode|exec-approvals)\.json\b'
  agent-memory-file:
    - '\b(?:CLAUDE(?:\.local)?|AGENTS|GEMINI|MEMORY|SOUL|IDENTITY|HEARTBEAT|copilot-instructions)\.md\b'
    - '\.(?:cursorrules|windsurfrules|clinerules)\b|\.(?:cursor|claude|windsurf){slash}rules\b'
  agent-history:
    - '\.claude{slash}(?:projects|history\.jsonl)|\.codex{slash}(?:sessions|history\.jsonl)'
    - '\.(?:openclaw|clawdbot){slash}(?:agents{slash}[\w*]{1,30}{slash})?sessions'
  shell-startup-file:
    - '\.(?:bashrc|bash_profile|bash_login|bash_logout|bash_aliases|zshrc|zshenv|zprofile|zlogin|cshrc|kshrc)\b'
    - '(?<=[/"''])\.profile\b|fish{slash}config\.fish|/etc/(?:profile(?:\.d)?|bash\.bashrc|environment|zshenv)\b|PowerShell_profile\.ps1'
  system-startup-file:
    - 'Library{slash}Launch(?:Agents|Daemons)|\.config{slash}(?:autostart|systemd{slash}user(?!{slash}[\w-]{1,40}\.(?:conf|env)(?![\w.])))|/etc/(?:systemd/system|init\.d|rc\.local|xdg/autostart|update-motd\.d)'
    - '/etc/cron(?:tab|\.\w{1,8})|/var/spool/cron|Programs{slash}Startup|CurrentVersion{slash}Run(?:Once)?\b|(?:packages{slash}site|user)customize\.py'
  startup-file: ['{shell-startup-file}', '{system-startup-file}']
