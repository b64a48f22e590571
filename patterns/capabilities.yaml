format: 1
# Ordinary powers, listed on every report. Granted tools and what runs unasked are with the configuration rules.
terms:
  # Addresses that name a format or a licence, and that nothing contacts.
  script-identifier-url:
    - '(?:www\.)?w3\.org|schemas\.(?:openxmlformats\.org|microsoft\.com|xmlsoap\.org|android\.com)|purl\.(?:org|oclc\.org)|ns\.adobe\.com'
    - 'json-schema\.org|schema\.org|openoffice\.org|(?:www\.)?(?:dublincore|opensource|spdx|creativecommons)\.org|scripts\.sil\.org|openfontlicense\.org'
    - '(?:www\.)?(?:apache|gnu)\.org(?=/licenses)|www\.apple\.com(?=/DTDs)'
  script-program:
    - 'curl|wget|ssh|scp|rsync|git|gh|docker|podman|kubectl|helm|terraform|aws|gcloud|az|sudo|npm|npx|pnpm|yarn|bun|deno|node|pip3?|pipx|uvx?|conda'
    - 'python3?|bash|zsh|pwsh|powershell|osascript|ruby|perl|php|java|cargo|brew|apt(?:-get)?|dnf|yum|systemctl|launchctl|crontab|chmod|chown'
    - 'ffmpeg|soffice|libreoffice|pandoc|openssl|gpg|sqlite3|psql|mysql|ncat|socat|nmap'
  script-package: '@?[a-z][\w./-]{0,80}(?:\[[\w,-]{1,60}\])?(?:(?:==|>=|~=|@)[\w.^~*-]{1,30})?'
  script-option-with-operand: '-[rcefitnp]|--(?:requirement|index-url|extra-index-url|find-links|prefix|target|registry|python|channel|name|group|extra|with|from|path|git)'
  # Letters that folding leaves, and escaped ones. Writing without spaces runs on after an address, so it is kept apart.
  script-spaced-letter: '[\u00c0-\u1fff]|%[c-eC-E][\da-fA-F]%'
  script-unspaced-letter: '[\u3041-\ud7af]'
  script-foreign-label: '[\w%\u00c0-\u1fff\u3041-\ud7af-]{1,63}'
  script-before-host: '\b(?:{url-scheme}|HTTPS?://)(?:[^\s/@"''`]{1,80}@)?|\b(?:ssh|scp|sftp|rsync)[ ][^\n|;@]{0,80}@'
  script-joining-word: 'and|or|to|if|in|for|then|with|the|is|first|from|on|failed'

facts:
  capability.host:
    match: '\b{url-scheme}(?:[^\s/@"''`]{1,80}@)?(?!{script-identifier-url}(?![\w.@-]))(?<value>[a-z0-9][\w-]{0,62}(?:\.[\w-]{1,63}){1,7})(?![\w@-]|\.?[{$<]|\.\w)'
    except: '^{loopback}|\.\w$(?<!\d)'
    not-after: '(?:xmlns(?::[\w-]{1,30})?|namespace|schemaLocation|"\$(?:schema|id)")[ ]?[=:][ ]?["'']'
    capability: network.host
  capability.foreign-host:
    match:
      - '{script-before-host}(?!localhost)(?=[\w-]{0,62}{script-unspaced-letter}|(?:[\w-]{1,63}\.){0,6}(?:{script-unspaced-letter}|[\w-]{0,62}{script-spaced-letter}))(?<value>{script-foreign-label}(?:\.{script-foreign-label}){1,7})'
      # A browser takes these for dots too. What follows a sentence's end is told by its capitals.
      - '{script-before-host}(?<value>[\w.-]{1,200}(?:(?:[\u3002\uff61]|%2[eE])[a-z\d][a-z\d.-]{0,99}[a-z]){1,4})(?=[/\s"'']|$)'
      - '{script-before-host}(?<value>[\w.-]{1,200}{script-unspaced-letter}{1,60}\.[a-z][a-z.-]{0,99}[a-z])(?=/)'
    exact-case: true
    capability: network.host
  capability.remote-login:
    match:
      - '\b(?:ssh|scp|sftp|rsync|git[ ]clone)[ ][^\n|;@]{0,80}@(?<value>[a-z0-9][\w-]{0,62}(?:\.[\w-]{1,63}){1,7})'
      - '(?:/dev/(?:tcp|udp)/|\.connect\(\(["''])(?<value>[a-z0-9][\w-]{0,62}(?:\.[\w-]{1,63}){1,7})'
    except: '^{loopback}'
    capability: network.host
  # Hosts that are written without a scheme, as following a request finds them.
  capability.contacted:
    inspector: scripts
    value: '^(?:{host-name}|{ipv4})$'
    except: '^{loopback}'
    capability: network.host
  capability.variable:
    match:
      - '\b(?:environ(?:\.get\(|\[)|[gG]etenv\(|env\.get\(|env::var\(|ENV\[|process\.env\[)[ ]?["''](?<value>[A-Za-z_]\w{1,80})["'']'
      - '\b(?:process|import\.meta|Bun)\.env\.(?<value>[A-Z_][A-Z0-9_]{1,80})\b'
      - '\$[eE]nv:(?<value>[A-Za-z_]\w{1,80})'
    exact-case: true
    capability: env.variable
  # A shell script's own variables look the same, so only names that speak of a secret are listed.
  capability.shell-variable:
    match: '\$\{?(?<value>[A-Z0-9_]{0,40}(?:_KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS)(?:_[A-Z0-9_]{1,20})?)\b'
    exact-case: true
    capability: env.variable
  capability.sensitive-name: { from: [script.credential-path, script.env-file, script.lasting-path], except: '["'']', capability: path.sensitive }
  capability.command:
    inspector: scripts
    capability: program.run
  capability.child-process:
    match: '\b(?:subprocess\.\w{3,12}|os\.system|os\.popen|execSync|execFileSync|execFile|spawnSync|spawn)\(\s{0,24}\[?\s{0,24}f?["''`](?<value>[a-z/][\w./+-]{0,60})(?=["''` ])'
    exact-case: true
    capability: program.run
  capability.package:
    inspector: scripts
    capability: package.install
  script.install-command:
    match:
      - '\b(?:pip3?|pipx|tool|npm|pnpm|bun|gem|cargo|apt(?:-get)?|dnf|yum|brew|conda|mamba|go|choco|winget|-y)[ ]install[ ](?<value>[^\n|;&`#)]{1,200})'
      - '\b(?:(?:uv|poetry|yarn|pnpm|bun|apk)[ ]add|npm[ ]i)[ ](?<value>[^\n|;&`#)]{1,200})'
      - '\b(?:npx|uvx|bunx|pnpm[ ]dlx|pipx[ ]run)(?:[ ]-y|[ ]--yes)?[ ](?<value>[@a-z][\w./@=-]{1,100})'
    exact-case: true
