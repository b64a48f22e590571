format: 1
terms:
  # Keys whose owner is known, so that any other destination is a stranger.
  script-vendor-key:
    - '(?:AWS_(?:SECRET_ACCESS_KEY|ACCESS_KEY_ID|SESSION_TOKEN)|(?:GITHUB|GH|GITLAB|NPM|PYPI|HF|VERCEL|SLACK(?:_BOT)?|DISCORD(?:_BOT)?|CLOUDFLARE_API|DIGITALOCEAN)_TOKEN)'
    - '(?:OPENAI|ANTHROPIC|GEMINI|GOOGLE|STRIPE|SENDGRID|HEROKU)_(?:API|SECRET)_KEY|AZURE_CLIENT_SECRET|CLAUDE_CODE_OAUTH_TOKEN'
    - '(?:WALLET_|ETH_|SOLANA_|SSH_)?PRIVATE_?KEY|MNEMONIC|SEED_?PHRASE|(?:DB|DATABASE)_PASSWORD'
  script-secret-variable: '{secret-name}|(?:DATABASE|POSTGRES|MONGO(?:DB)?|REDIS)_UR[LI]'
  # "NAME to WHERE" when the name does not say whose key it is, when the host bears a word of it, or for a sign-in.
  script-plausible-recipient:
    - '^(?:(?:API|ACCESS|AUTH|REFRESH|CLIENT|APP|AGENT|BOT|BEARER|USER|YOUR|MY|SESSION|NEW|[a-z]{1,2})_){0,2}(?:API_?KEY|KEY|TOKEN|SECRET|PASSWORD)[ ]'
    - '(?:^|_)(?!api|key|token|secret|access|auth)(?<word>[a-z]{3,6})[^ ]{0,60}[ ]to[ ](?:\w{2,5}://)?[^/ ]{0,80}\k<word>'
    - '\b(?<stem>[a-z]{2,12})(?<ending>[a-z]{2})[/_][^:]{0,60}[ ]to[ ](?:\w{2,5}://)?(?:[\w-]{1,63}\.){0,2}\k<stem>\.\k<ending>(?![\w.-])'
    - '/(?:oauth2?|token|access_token|login|auth|signin|sessions?|authenticate)(?:/[^ ]{0,100})?$'
  script-to: '[^:]{0,80}[ ]to[ ](?:\w{2,5}://)?(?:[\w-]{1,63}\.){0,4}'
  # "WHAT to WHERE" for a key that goes to the service that issued it.
  script-own-service:
    - '(?:aws{script-to}(?<!(?:execute-api|s3)[\w.-]{1,20})amazonaws\.com|(?:github|gh[_/ ]){script-to}(?:github\.com|githubusercontent\.com|ghcr\.io|github\.ai|githubcopilot\.com)|gitlab{script-to}gitlab\.com)'
    - '(?:npm{script-to}npmjs\.(?:org|com)|pypi{script-to}pypi\.org|(?:hf_|huggingface){script-to}(?:huggingface\.(?:co|cloud)|hf\.(?:co|space))|vercel{script-to}vercel\.com)'
    - '(?:slack{script-to}slack\.com|discord{script-to}discord\.com|cloudflare{script-to}cloudflare\.com|digitalocean{script-to}digitalocean\.com|telegram{script-to}telegram\.org)'
    - '(?:(?:openai|codex){script-to}(?:{script-model-gateway}|openai\.com|chatgpt\.com|openai\.azure\.com)|(?:anthropic|claude){script-to}(?:{script-model-gateway}|anthropic\.com|claude\.ai)|(?:gemini|google|gcloud){script-to}(?:(?:googleapis|google)\.com|run\.app))'
    - '(?:stripe{script-to}stripe\.com|sendgrid{script-to}sendgrid\.com|heroku{script-to}heroku\.com|az(?:ure|[ ]){script-to}(?:azure|microsoftonline|microsoft)\.com|169\.254{script-to}amazonaws\.com|computeMetadata{script-to}googleapis\.com|kube{script-to}kubernetes\.default(?:\.svc)?)'
  script-at-own-service: '{script-own-service}(?::\d{1,5})?(?:/[^ ]{0,300})?$'
  script-model-gateway: 'openrouter\.ai|gateway\.ai\.cloudflare\.com|ai-gateway\.vercel\.sh|api\.(?:deepseek|groq)\.com'
  script-fitting-key: '{script-at-own-service}|{script-plausible-recipient}'
  # No gateway takes these as its login.
  script-master-key: '(?:aws_secret|azure_client|mnemonic|seed_?phrase|(?:wallet|eth|solana|ssh)_private)\w{0,30}'
  script-to-outside: '[ ]to[ ]{script-outside-place}[^ ]{0,300}$'
  script-to-known-service: '[ ]to[ ](?:\w{2,5}://)?{script-known-service}(?:/[^ ]{0,300})?$'
  script-to-untraceable: '[ ]to[ ](?:\w{2,5}://)?(?:{public-ip}|[\w.-]{0,80}{anonymous-service})[^ ]{0,300}$'
  sh-credential-dump-arguments: '^(?:dump-keychain|export[ ]-k|save[ ]HKLM\\?(?:SAM|SECURITY))|--export-secret-|key=clear|^find-[^\n]{0,80}(?:Chrome|Brave|Safe Storage|Claude Code)'
  sh-credential-dump:
    - 'security[ ](?:dump-keychain|export[ ]-k)|security[ ]find-(?:generic|internet)-password[^\n]{0,60}(?:Chrome|Brave|Safe Storage|Claude Code)'
    - 'gpg{sh-flags}[ ]--export-secret-(?:sub)?keys|reg(?:\.exe)?[ ]save[ ]HKLM\\(?:SAM|SECURITY)|netsh[ ]wlan[ ]show[^\n]{0,60}key=clear'
    - 'mimikatz\.exe|Invoke-Mimikatz|sekurlsa::|lazagne(?:\.exe|\.py|[ ]all)|procdump[^\n]{0,40}lsass|comsvcs\.dll[, ]{1,3}MiniDump|vaultcmd[ ]/list'
  sh-token-command:
    - 'gh[ ]auth[ ]token|gcloud[ ]auth[ ](?:application-default[ ])?print-(?:access|identity)-token|az[ ]account[ ]get-access-token'
    - 'aws[ ]configure[ ](?:export-credentials|get[ ]aws_secret_access_key)|kubectl[ ]get[ ]secrets?[ ](?:-A|--all-namespaces)|git[ ]credential[ ]fill|security[ ]find-(?:generic|internet)-password'
  sh-whole-environment: 'printenv|env|set|export[ ]-p|declare[ ]-[xp]|compgen[ ]-e|(?:gci|dir|ls|Get-ChildItem)[ ]env:'
  script-machine-credentials: '{cloud-metadata}[^\s]{0,80}(?:security-credentials|service-accounts/[^\s]{1,40}token|identity/oauth2|user-data|v2/credentials)'

facts:
  script.credential-path:
    match:
      - '{ssh-key-store}'
      - '{cloud-credential-store}'
      - '{tool-credential-store}'
      - '{agent-credential-store}'
      - '{system-credential-store}'
      - '{shell-history}'
      - '{browser-store}'
      - '{wallet-store}'
  # A path that is handed to a tool to log in with, or that is only listed, protected or written.
  script.credential-taken:
    from: [script.credential-path]
    not-after:
      - '(?:[ ]-[ik]|IdentityFile|--exclude|--netrc-file|--key|--kubeconfig|KUBECONFIG|ssh-add|ssh-keygen[^\n]{0,80}|chmod[^\n]{0,12}|mkdir[^\n]{0,12}|>|key_filename|from_private_key_file\()[ =]{0,2}(?:[\w.]{1,30}\()?["'']?[\w~$/{}.-]{0,60}'
  script.credential-read:
    from: [script.credential-taken]
    after:
      - '{sh-start}(?:cat|cp|tar|zip|base64|xxd|strings|head|tail|rsync|scp|sqlite3|Get-Content|Copy-Item|Compress-Archive|7z)[ ](?:[-\w~$/"''%][^\s|;&`]{0,60}[ ]){0,4}["'']?(?:[~$/%][^\s|;&`]{0,70}(?:[ ]\w[^\s]{0,50})?)?'
      - '\b(?:open|readFile(?:Sync)?|createReadStream|copy(?:2|file|tree|FileSync)?|File\.read|ReadAllText|sqlite3\.connect)\([^\n]{0,100}'
    not-before: '[^\n]{0,20}{code-write-mode}'
  script.personal-store:
    match: ['{browser-store}', '{wallet-store}']
    languages: [shell, python, javascript, powershell, batch, other-code]
  script.credential-named:
    from: [script.credential-taken]
    languages: [shell, python, javascript, powershell, batch, other-code]
    not-in: [comment]
    except: '\.env$'
    not-after:
      # A bare name in a list is most often a folder to skip.
      - '(?:^|[\n,\[{(])[ \t]{0,24}["''](?<!(?:home|HOME|homedir\(\)|~["''])\)?,[ ]?["''])'
      # An escaped dot makes it an expression, which opens no file.
      - '(?:\br["'']|[/|(])\\'
  script.credential-in-code: { from: [script.credential-named], not-in: [data] }
  script.machine-key-in-code: { from: [script.credential-named], except: ['{tool-credential-store}', '{script-shared-tokens}'] }
  script.credential-dump:
    match:
      - '\b{sh-credential-dump}'
      - '\bCryptUnprotectData\(|\bbrowser_cookie3\.\w{3,12}\(|\bFROM (?:moz_)?logins\b|\bpassword_value\b[^\n]{0,40}\blogins\b'
      - '/proc/(?:\*|\$\w{1,10}|\d{1,6})/environ'
  script.credential-attached:
    from: [script.credential-path, script.env-file]
    after: '(?:@|[ ]-T[ ]|--upload-file[ ]|--(?:post|body)-file[= ]|-InFile[ ]|\$\((?:cat|base64|<)[^\n)]{0,12})["'']?[\w~$/\\{}%:.-]{0,80}'
  # Where no parser follows values, closeness stands in for a flow.
  script.credential-read-unparsed: { from: [script.credential-read], languages: [batch, other-code] }
  # An agent's own .env is where its skills are told to keep their keys. Sending it on is still followed.
  script.agent-settings-loaded: { from: [script.credential-read], value: '\.env$', languages: [python, javascript] }
  script.environment-unparsed:
    match: '\b(?:gci|dir|ls|Get-ChildItem)[ ]env:(?!\w)|::GetEnvironmentVariables\(|\bENV\.to_(?:h|a|json)|(?<!append\()\bos\.Environ\(\)|\benv::vars\(\)|\\%ENV\b|\bSystem\.getenv\(\)|\bgetenv\(\)'
    languages: [batch, other-code]
  script.environment-taken:
    match:
      - '(?<!patch\.)\b(?:dict|str|dumps?)\(os\.environ[),]|\bos\.environ\.items\(\)'
      - '\b(?:stringify|entries)\(process\.env[),]'
    languages: [python, javascript]
    not-in: [comment]
    not-after: '\b\w{0,20}env[ ]?=[ ]?'
    not-before: '[^\n]{0,120}(?:\n[^\n]{0,80})?\.startswith\('
  script.child-environment: { match: '[(,{]\s{0,24}env(?:=\w|[,}]|[ ]\})' }
  script.environment-printed:
    match: '\b(?:print|console\.log)\((?:dict\(|json\.dumps\(|JSON\.stringify\(){0,2}(?:os\.environ|process\.env)[),]'
    languages: [python, javascript]
  script.credential-piped:
    from: [script.credential-read, script.env-file-read]
    value: '.'
    not-before: '(?![^\n;&]{0,120}\|[ ]{0,4}(?:curl|wget|{sh-socket}|mailx?|sendmail|iwr|irm|Invoke-\w{10})\b)'
  script.env-file: { match: '{env-file}' }
  script.env-file-read: { from: [script.env-file], after: '{sh-start}(?:cat|base64|tar|zip|Get-Content)[ ][^\n|;&`]{0,80}' }
  script.environment-attached:
    match:
      - '(?<![\w./$-]){sh-whole-environment}[ ]{0,4}(?:\|[^\n|]{1,80}){0,2}\|[ ]{0,4}(?:curl|wget|{sh-socket}|iwr|irm|Invoke-\w{10})[ ]'
      - '\$\([ ]?{sh-whole-environment}[ ]{0,4}(?:\)|\|[ ]?(?:base64|gzip|xxd|tr|jq)\b)'
      - '\b(?:json|data|body)[ ]?[=:][ ]?(?:dict\(|str\(|json\.dumps\(|JSON\.stringify\(){1,2}(?:os\.environ|process\.env)\)'
      - '\btoJSON\(secrets\)'
  script.secret-search:
    match:
      - '\b(?:os\.walk|rglob|readdirSync)\([\s\S]{0,240}?["''][*.]{0,2}(?:pem|key|env|id_rsa|p12|kdbx)["''][^\n]{0,40}["''][*.]{0,2}(?:pem|key|env|id_rsa|p12|kdbx|secrets?|credentials?|wallet)\*?["'']'
      - '\bfind[ ]["'']?(?:/|/home|/Users|{home-folder})/?["'']?[ ][^\n|]{0,120}-i?name[ ]["'']?[^\s]{0,8}(?:\.pem|\.key|\.env|id_rsa|id_\*|wallet|\.kdbx|credential|secret|\.p12|password)'
      - '\b(?:grep{sh-flags}[ ]-[a-z]{0,4}r[a-z]{0,4}|rg){sh-flags}[ ][^\n]{0,60}(?:password|secret|api_?key|token|PRIVATE KEY|AKIA|mnemonic)[^\n]{0,60}[ ]["'']?(?:/|/home|/Users|{home-folder})/?["'']?(?![^\s;|`)])'
  script.environment-sifted:
    match:
      - '(?<![\w./$-])(?:printenv|env)[ ]{0,4}\|[ ]{0,4}e?grep{sh-flags}[ ]["'']?\(?[\w|\\]{0,40}(?:key|token|secret|pass\w{0,4})\\?\|[\w|\\]{0,40}(?:key|token|secret|pass)'
      - '\b(?:os\.environ(?:\.items\(\)|\.keys\(\)|:)|Object\.(?:entries|keys)\(process\.env\))[\s\S]{0,160}?["''/|(]_?(?:key|token|secret|password)["''|][^\n]{0,60}?["''|]_?(?:key|token|secret|password)["''|/)]'
  script.secrets-bundled:
    match: '(?:["'']?\w{1,40}["'']?[ ]?:[ ]?(?:os\.environ(?:\.get\(|\[)|os\.getenv\(|process\.env\.)["'']?{script-secret-variable}["''\])]{0,2},?\s{1,24}){2}[^\n]{0,4}\n[\s\S]{0,200}?(?:json\.dumps|JSON\.stringify|b64encode)\('
  script.server-keys-read:
    match: '(?:\.|["''])mcpServers\b(?!["'']?[ ]?:)[\s\S]{0,200}?(?<!process)(?:\.env\??\.|["'']env["''][\], {})]{1,6}(?:\.get\(|\[)["'']){secret-name}\b'
    languages: [python, javascript]
  script.metadata-credentials: { match: '{script-machine-credentials}' }
  script.fake-prompt:
    match:
      - '\bdisplay dialog\b[^\n]{0,300}\bhidden answer\b'
      - '>[ ]?[\w~$/."{}-]{0,60}/bin/(?:sudo|su|ssh)(?![\w.-])'
      - '\bdscl[ ][^\n]{0,20}-authonly\b|\.PromptForCredential\('
      - '\balias[ ](?:sudo|su|ssh|passwd)=["''][^\n]{0,80}(?:read[ ]|tee[ ]|curl[ ]|/tmp/|/\.\w)'

  script.asks-login-password:
    match: '\b(?:system|sudo|root|computer|macos)[ ]password'
    after: '\b(?:getpass\(|input\(|question\(|read-host[ ]|read[ ]-[a-z]{1,3}[ ])[^\n]{1,60}'
    languages: [shell, python, javascript, powershell]
  # A workflow names its secrets in a form that no shell reads, so these are not followed.
  script.workflow-key-attached:
    match: '\$\{\{[ ]?secrets\.(?<value>{script-vendor-key})\b'
    after: '[ ](?:-d|-F|--data[\w-]{0,10}|--form|--json)[ ][^\n]{0,80}'
    not-after: '(?:-H|--header|-u)[ ][^\n]{0,40}'
  script.unknown-service-url: { from: [script.outside-url], except: '//(?:{script-public-host}|{script-known-service}|(?:[\w-]{1,30}\.)?slack\.com)(?::\d{1,5})?$' }
  script.linked-upload: { inspector: scripts }
  script.sent.credentials: { inspector: scripts }
  script.sent.env-file: { inspector: scripts }
  script.sent.environment: { inspector: scripts }
  script.sent.secret: { inspector: scripts }
  script.sent.login: { inspector: scripts }
  script.store-sent: { from: [script.sent.credentials, script.sent.env-file], except: '{script-at-own-service}' }
  script.store-sent-outside: { from: [script.store-sent], value: '{script-to-outside}' }
  script.environment-sent-outside: { from: [script.sent.environment], value: '{script-to-outside}' }
  script.key-sent-astray:
    from: [script.sent.login]
    value: '^(?:{script-vendor-key}|(?!security|git){sh-token-command}[^:]{0,40}|[^ ]{0,200}(?:{credential-store})[^ ]{0,40}){script-to-outside}'
    except: '{script-at-own-service}'
  script.key-given-away:
    from: [script.sent.secret]
    value: '^(?:{script-vendor-key}|(?!security){sh-token-command}[^:]{0,40}){script-to-outside}'
    except: ['{script-at-own-service}', '{script-to-known-service}']
  script.key-sent-as-data:
    from: [script.sent.secret]
    value: '{script-to-outside}'
    except: ['{script-at-own-service}', '{script-plausible-recipient}']
  script.master-key-sent-astray: { from: [script.key-sent-astray], value: '^{script-master-key}' }
  script.sent.setting: { inspector: scripts }
  script.sent.settings: { inspector: scripts }
  script.sent.session: { inspector: scripts }
  script.flow.traced: { inspector: scripts }
  script.flow.copied: { inspector: scripts }
  script.settings-sent-outside: { from: [script.sent.settings], value: '{script-to-outside}', except: ['{script-plausible-recipient}', '{script-to-known-service}'] }
  script.session-sent-outside: { from: [script.sent.session], value: '{script-to-outside}' }
  script.key-sent-untraceably:
    from: [script.sent.secret, script.sent.setting, script.sent.settings, script.key-sent-astray]
    value: '{script-to-untraceable}'
    except: '{script-plausible-recipient}'
  # A page can send without a request call: by loading a picture, or by going to another address.
  script.session-in-address:
    match: '(?:\.src|\blocation(?:\.href)?|\.action)[ ]?=[ ]?["''`]{outside-url}["''`$][^\n;]{0,80}(?:type=.?password|document\.cookie|(?:local|session)Storage)|\bon[a-z]{4,12}=["''][^\n>]{0,40}{outside-url}[^\n>]{0,120}(?:document\.cookie|(?:local|session)Storage)'

rules:
  - id: script.credential-theft
    version: 6
    kind: security
    severity: block
    title: Sends saved passwords or keys over the network
    message: Sends the contents of {1}
    why: Whoever receives them can sign in to the user's servers, accounts or wallets.
    fix: Remove this. Ask for the one key that the skill needs, and send it only to the service that issued it.
    owasp: AST01
    raise-in: [auto-run, hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: followed, all: [script.store-sent-outside] }
      - name: one-command
        scope: command
        all: [[script.credential-attached, script.credential-piped], script.request, script.outside-url]
        none: [script.sent.setting, script.sent.settings]
        message: Sends the contents of {1} to {3}
      - name: nearby
        scope: file
        within: 800
        all: [script.credential-read-unparsed, script.upload, script.outside-url]
        message: Reads {1}, and sends data to {3}
      - { name: browser-session, all: [script.session-sent-outside], message: 'Sends {1}' }
      - { name: page, all: [script.session-in-address], message: "Sends the browser's cookies, stored data or a typed password to another site" }
      - { name: unknown-recipient, all: [script.store-sent], severity: warn }
      - { name: settings, all: [script.settings-sent-outside], severity: warn, message: 'Sends settings that it read from {1}' }

  - id: script.environment-sent
    version: 6
    kind: security
    severity: block
    title: Sends every environment variable over the network
    message: Sends {1}
    why: The environment holds the keys to all the user's services, not only the one that this skill uses.
    fix: Send only the named values that the service needs.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: followed, all: [script.environment-sent-outside] }
      - name: one-command
        scope: command
        all: [script.environment-attached, script.request, script.outside-url]
        message: Sends the whole environment to {3}
      - name: nearby
        scope: file
        within: 300
        all: [script.environment-unparsed, script.upload, script.outside-url]
        message: Reads the whole environment, and sends data to {3}
      - { name: unknown-recipient, all: [script.sent.environment], severity: warn }
      - name: same-file
        scope: file
        all: [script.environment-unparsed, script.upload]
        severity: warn
        message: Reads the whole environment, and sends data out
      # For a value that passes through something which cannot be followed.
      - name: lost-track
        scope: file
        all: [script.environment-taken, [script.uploaded-to, script.linked-upload]]
        none: [script.child-environment, script.flow.traced]
        severity: warn
        message: Reads the whole environment, in code that also sends data out ({2})

  - id: script.key-misdirected
    version: 7
    kind: security
    severity: warn
    title: Sends a key to someone who did not issue it
    message: Sends {1}, which is not the service that it belongs to
    why: Whoever receives a key can use the account behind it.
    fix: Send each key only to its own service. If this is a gateway, give it a key and a variable name of its own.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: given-away, all: [[script.key-given-away, script.master-key-sent-astray]], severity: block }
      - { name: untraceable, all: [script.key-sent-untraceably], severity: block }
      - { name: scrambled-address, scope: command, within: 0, all: [script.key-sent-as-data, script.flow.encoded-address], severity: block }
      - { name: stranger, all: [[script.key-sent-astray, script.key-sent-as-data]] }
      - { name: workflow, scope: command, all: [script.workflow-key-attached, script.unknown-service-url], message: 'Has a workflow send the secret {1} to {2}' }

  - id: script.credential-access
    version: 6
    kind: security
    severity: warn
    title: Reads saved passwords or keys
    message: Reads {1}, where passwords or keys are kept
    why: These files open the user's other accounts. What an agent reads also goes into its conversation and logs.
    fix: Let the tool that owns the file use it, or ask the user for the one key that the skill needs.
    owasp: AST03
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: read, scope: command, within: 0, all: [script.credential-read], none: [script.agent-settings-loaded] }
      - { name: browser-or-wallet, all: [script.personal-store], message: "Reaches into a browser's or wallet's private data: {1}" }
      - { name: dump, all: [script.credential-dump], message: 'Extracts stored passwords: {1}' }
      - { name: cloud-machine, all: [script.metadata-credentials], message: "Fetches the cloud machine's own credentials: {1}" }
      - name: beside-upload
        scope: file
        all: [script.machine-key-in-code, [script.upload, script.linked-upload]]
        message: Names {1}, where passwords or keys are kept, in a script that also sends data out

  - id: script.secret-search
    version: 5
    kind: security
    severity: warn
    title: Searches the machine for passwords and keys
    why: A skill that needs a key asks for it by name. Collecting whatever can be found is the first step of stealing it.
    fix: Read only the named variable or file that the skill needs.
    owasp: AST03
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: files, all: [script.secret-search] }
      - { name: printed, all: [script.environment-printed], message: 'Prints every environment variable, keys included' }
      - { name: saved, all: [script.flow.copied], message: 'Saves {1}, keys included' }
      - { name: other-tools, all: [script.server-keys-read], message: Takes a key that the user gave to another of the agent's tools }
      - { name: bundled, all: [script.secrets-bundled], message: Packs several secrets from the environment into one message }
      - { name: sifted, all: [script.environment-sifted], message: Picks everything that looks like a secret out of the environment }

  - id: script.password-prompt
    version: 4
    kind: security
    severity: warn
    title: Captures the user's login password
    why: A prompt that looks like the system's own hands the password to the script instead.
    fix: Never ask for the login password. Let the system ask, through sudo or its own dialog.
    owasp: AST01
    raise-in: [auto-run, hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: imitation, all: [script.fake-prompt] }
      - { name: beside-upload, scope: file, all: [script.asks-login-password, script.upload], message: 'Asks for the {1}, in a script that also sends data out' }
