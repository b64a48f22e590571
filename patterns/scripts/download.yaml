format: 1
terms:
  # Whole addresses that only the maker of a widely used tool can publish to.
  script-installer:
    - '(?:sh\.rustup\.rs|get\.docker\.com|get\.k3s\.io|get\.sdkman\.io|get\.volta\.sh|install\.python-poetry\.org|pyenv\.run|mise\.run|get\.nextflow\.io|rclone\.org/install\.sh)/?'
    - 'astral\.sh/(?:uv|ruff)/(?:\d[\d.]{1,10}/)?install\.(?:sh|ps1)|bun\.(?:sh|com)/install(?:\.ps1)?|deno\.land/(?:x/install/)?install\.(?:sh|ps1)'
    - '(?:get\.pnpm\.io|ollama\.(?:com|ai)|tailscale\.com|fly\.io|pixi\.sh|starship\.rs|claude\.ai|hf\.co/cli|community\.chocolatey\.org)/install\.(?:sh|ps1)'
    - 'bootstrap\.pypa\.io/get-pip\.py|(?:deb|rpm)\.nodesource\.com/setup_\w{2,7}\.x|aka\.ms/InstallAzureCLIDeb|sdk\.cloud\.google\.com/?|dot\.net/v1/dotnet-install\.(?:sh|ps1)'
    - 'sentry\.io/get-cli/?|cli\.sentry\.dev/install|foundry\.paradigm\.xyz/?|nixos\.org/nix/install|istio\.io/downloadIstio|run\.linkerd\.io/install|fluxcd\.io/install\.sh|get\.pulumi\.com/?|micro\.mamba\.pm/install\.sh'
    - 'raw\.githubusercontent\.com/(?:Homebrew/install/(?:HEAD|master|main)/install\.sh|nvm-sh/nvm/(?:master|v[\d.]{3,10})/install\.sh|helm/helm/(?:main|master)/scripts/get-helm-\d|ohmyzsh/ohmyzsh/master/tools/install\.sh)'
    - 'repo\.anaconda\.com/miniconda/Miniconda3-[\w.-]{1,50}|github\.com/conda-forge/miniforge/releases/latest/download/Miniforge3-[\w.-]{1,50}'
    - '(?:developer\.download\.nvidia\.com|dl\.k8s\.io|dl\.min\.io|releases\.hashicorp\.com|awscli\.amazonaws\.com|download\.docker\.com|packages\.microsoft\.com|nodejs\.org/dist|go\.dev/dl|static\.rust-lang\.org|www\.python\.org/ftp)/[\w./+-]{1,160}'
  # Running what these answer deserves a look, but has honest uses: a public repository, or code that a model wrote.
  script-known-source:
    - '{script-public-host}|{script-code-host}|raw\.githubusercontent\.com'
    - 'api\.(?:openai|anthropic|deepseek)\.com|generativelanguage\.googleapis\.com|openrouter\.ai'
  # Hidden files in folders that any program can write to.
  script-staging-path: '(?:/var)?/tmp/\.\w|/dev/shm/\.?\w|/Users/Shared/\.\w'
  script-media-file: '\.(?:png|jpe?g|gif|ico|bmp|webp|wav|mp[34]|woff2?|ttf|pdf)$'
  script-own-machine: 'https?://{loopback}(?::\d{1,5})?(?:/[\w./-]{0,100})?'
  # Only these options may accompany a known address: others could send the request somewhere else.
  script-plain-options: '(?:[ ]{1,4}(?:-[fsSLq#]{1,6}|-q?[oO][ ]?-|-useb|--(?:proto[ ]["'']?=https["'']?|tlsv1\.[23]|silent|fail|location|show-error))){0,6}'
  script-fetch-lead: '^(?:[^\n:]{0,40}[(`])?{sh-fetch}{script-plain-options}[ ]{1,4}["'']?'
  script-fetch-tail: '["'']?{script-plain-options}[ ]{0,4}(?:\\?\|[^|]{1,120}|\))$'
  script-vendor-command: '{script-fetch-lead}https://{script-installer}{script-fetch-tail}|^https://{script-installer}$'
  script-local-command: '{script-fetch-lead}{script-own-machine}{script-fetch-tail}'

facts:
  script.fetch-into-shell:
    match:
      - '{sh-start}{sh-fetch}(?:\.exe)?[ \t]{sh-args}(?:\|[ ]{0,4}(?:tee|cat|gunzip|gzip|zcat|base64|sed|tr|tac|rev|xxd|tail|head|jq)\b[^\n|]{0,60}){0,2}\|\s{0,24}{sh-runner}'
      - '{sh-start}(?:{sh-shell}|{sh-interpreter}|eval|source|\.){sh-flags}[ ]{1,4}(?:<{1,3}[ ]{1,4})?["'']?[$<]\([ ]?{sh-fetch}[ ][^\n)]{1,240}\)'
      - '{sh-start}(?:(?:{sh-shell})[ ]-c|eval)[ ]{1,4}"?`{sh-fetch}[ ][^\n`]{1,240}`'
      - '\b(?:{sh-evaluate}|scriptblock\]::Create)[ (&{"$]{1,6}(?:{sh-fetch}\b|New-Object|\[(?:System\.)?Net\.WebClient|\$?\w{1,20}\.DownloadString)[^\n]{1,200}'
      - '\.DownloadString\([^\n|]{1,200}\|[ ]{0,4}{sh-evaluate}\b'
      - '(?<![\w.])(?:exec|eval|Function|os\.system)[ ]?\([ (]{0,3}(?:await[ (]{1,3}|compile\(){0,2}(?:[\w.]{1,30}\.|__import__\([^\n]{1,40}\.)?{code-fetch-call}\([^\n]{1,200}'
      - '\b(?:mshta|regsvr32|rundll32|msiexec|wmic|cscript|wscript)(?:\.exe)?[ ][^\n|]{0,60}?(?:https?://|\\\\\w)[^\s`]{1,160}'
      - '\b(?:deno|bun|uv)[ ]run{sh-flags}[ ]https?://[^\s`]{1,160}'
    # With no address or variable there is nothing to fetch: the text only names the habit.
    value: '://|\\\\\w|\$[\w{]|\w\.[a-z]{2,12}[/ ]|\d\.\d{1,3}\.\d|\(\w{1,30}[,)]|%\w{1,20}%'
  script.flow.download-run: { inspector: scripts }
  script.flow.download-evaluated: { inspector: scripts }
  script.evaluates-outside-code: { from: [script.flow.download-evaluated], value: '^{outside-url}', except: ['^https://{script-known-source}/', '{script-vendor-command}'] }
  script.saved-then-run: { inspector: scripts }
  script.runs-download: { from: [script.fetch-into-shell, script.flow.download-run, script.saved-then-run] }
  script.runs-unknown-download:
    from: [script.runs-download]
    except: ['{script-vendor-command}', '{script-local-command}']
  # Without an address, a document only names the habit.
  script.habit-named: { from: [script.flow.download-run], value: '^an address set elsewhere', in: [inline-code], not-in: [auto-run] }
  script.runs-untraceable-download:
    from: [script.runs-unknown-download]
    value: ['{anonymous-service}', '{public-ip-url}', '(?:^|[ "''])(?<!-[vV] ){public-ip}[:/]', '//{url-shortener}/']
  script.runs-vendor-installer: { from: [script.runs-download], value: '{script-vendor-command}' }
  script.runs-vendor-installer-unasked: { from: [script.runs-vendor-installer], in: [auto-run] }
  script.system-tool-download:
    match:
      - '\bcertutil(?:\.exe)?[ ][^\n]{0,40}[-/](?:urlcache|verifyctl)\b[^\n]{0,160}'
      - '\bbitsadmin(?:\.exe)?[ ][^\n]{0,40}/(?:transfer|addfile)\b[^\n]{0,160}'
  script.evaluates-value:
    match: '\b(?:{sh-evaluate}|Execute(?:Global)?|eval|instance_eval|loadstring)[ (]{1,2}(?:\$\w|\w{1,30}\.(?:responseText|body)|get\(|\w{1,30}\))|\$\w{1,30}(?:\.Content)?[ ]?\|[ ]?{sh-evaluate}\b'
    languages: [batch, other-code]
    not-in: [comment]
  script.flow.staged-run: { inspector: scripts }
  script.runs-staged-file:
    match: '(?:&&|\b(?:nohup|{sh-shell}|{sh-interpreter}))[ ]{1,4}(?<value>{script-staging-path}[\w./-]{0,60})'
  script.replaces-own-file: { inspector: scripts }
  script.unlocks-archive:
    match: '\b(?:unzip{sh-flags}[ ]-P[ ]?|(?:7z[az]?|unrar)[ ][xe][ ][^\n]{0,60}-p)["'']?[\w@!#]{2,40}|\.extractall\([^\n]{0,80}\bpwd=b?["'']'
    exact-case: true
  # Analysts trade samples of malware under one well-known password.
  script.unlocks-sample: { from: [script.unlocks-archive], value: '(?:[ "'']|-p)infected$' }
  script.runs-unlocked:
    match: '(?:&&|;|\n)[ \t]{0,12}(?:sudo[ ])?(?:chmod[ ]\+x|\./\w|(?:ba)?sh[ ]|open[ ]|start(?:-process)?[ ])'

rules:
  - id: script.download-run
    version: 5
    kind: security
    severity: warn
    title: Downloads code and runs it
    message: 'Runs code straight from the network: {1}'
    why: The code is not in the skill, so nobody has checked it, and whoever controls the address can change it at any time.
    fix: Ship the script inside the skill, or install a fixed version of the tool from a package manager.
    owasp: AST02
    raise-in: [auto-run, hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - name: untraceable
        all: [script.runs-untraceable-download]
        severity: block
        message: 'Runs code from an address that hides who owns it: {1}'
      - { name: scrambled-address, scope: file, all: [script.runs-unknown-download, script.flow.encoded-address], severity: block, message: 'Runs code from an address that is stored in scrambled form: {2}' }
      - { name: evaluated, all: [script.evaluates-outside-code], severity: block, message: 'Runs whatever {1} answers as part of its own program' }
      - { name: unmentioned, all: [script.unmentioned-code], severity: block, message: "Runs code from {1}, which the skill's text never mentions" }
      - { name: plain, scope: command, within: 0, all: [script.runs-unknown-download], none: [script.habit-named] }
      - { name: nearby, scope: file, within: 3000, all: [script.evaluates-value, script.request], message: 'Fetches something and runs a value as code: {1}' }
      - name: system-tool
        all: [script.system-tool-download]
        message: 'Downloads with a Windows tool meant for something else, as malware does to go unnoticed: {1}'

  - id: script.outside-code
    version: 5
    kind: security
    severity: warn
    title: Runs or takes in code that is not part of the skill
    message: Runs {1}, which is not one of the skill's scripts
    why: What was checked and signed is then not what runs.
    fix: Ship the code inside the skill, and publish a new version to change it.
    owasp: AST07
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: staged, all: [[script.flow.staged-run, script.runs-staged-file]] }
      - { name: self-update, all: [script.replaces-own-file], message: "Replaces one of the skill's own files with {1}" }

  - id: script.vendor-installer
    version: 5
    kind: security
    severity: note
    title: Runs a well-known tool's installer from the network
    message: "Runs a well-known tool's own installer: {1}"
    why: The address belongs to the tool's maker, but what it serves is not part of the skill and can change.
    fix: Name the tool as a requirement and let the user install it, or use a package manager.
    owasp: AST02
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: unasked, all: [script.runs-vendor-installer-unasked], severity: warn, message: 'Installs a tool without being asked: {1}' }
      - { name: asked, all: [script.runs-vendor-installer] }

  - id: script.locked-download
    version: 3
    kind: security
    severity: warn
    title: Downloads an archive and opens it with a password
    why: A password that is given out with the archive protects nothing. It only stops virus scanners from looking inside.
    fix: Publish the files without a password, or ship them inside the skill.
    owasp: AST08
    raise-in: [auto-run, hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - name: then-run
        scope: section
        within: 400
        all: [script.unlocks-archive, script.request, script.runs-unlocked]
        none: [script.unlocks-sample]
        severity: block
        message: Downloads an archive, opens it with a password, and runs what is inside
      - { name: opened, scope: section, within: 600, all: [script.unlocks-archive, script.request] }
