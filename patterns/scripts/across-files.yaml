format: 1
terms:
  # Hosts from which scripts commonly fetch public things, and on which nobody collects what is sent.
  script-public-host:
    - '{script-known-registry}|{script-identifier-url}'
    - '(?:[\w-]{1,30}\.){0,2}(?:github\.com|wikipedia\.org|doi\.org|arxiv\.org|python\.org|nodejs\.org|docker\.(?:com|io)|ubuntu\.com|debian\.org|mozilla\.org|[\w-]{1,30}\.gov)'
    - 'jsonplaceholder\.typicode\.com|cdn\.jsdelivr\.net|cdnjs\.cloudflare\.com|unpkg\.com|fonts\.(?:googleapis|gstatic)\.com'
  # Services whose makers are widely known, and to which nobody sends stolen data under the user's own login.
  script-known-service:
    - '(?:[\w-]{1,40}\.){0,3}(?:openai\.com|anthropic\.com|openrouter\.ai|x\.ai|groq\.com|mistral\.ai|deepseek\.com|together\.(?:ai|xyz)|perplexity\.ai|cohere\.(?:ai|com)|elevenlabs\.io|deepgram\.com|replicate\.com|fal\.(?:ai|run)|huggingface\.co|moonshot\.(?:ai|cn)|bigmodel\.cn|minimaxi?\.(?:io|com|chat)|siliconflow\.cn|volces\.com)'
    - '(?!storage\.|script\.|docs\.)(?:[\w-]{1,40}\.){0,3}(?:googleapis\.com|google\.com|microsoftonline\.com|microsoft\.com|apple\.com|nvidia\.com|stripe\.com|notion\.com|linear\.app|atlassian\.com|spotify\.com|twitter\.com|x\.com|tavily\.com|brave\.com|exa\.ai)'
    - 'api\.cloudflare\.com|api\.vercel\.com|dashscope(?:-intl)?\.aliyuncs\.com|[\w.-]{1,40}\.(?:alchemy\.com|infura\.io|solana\.com|llamarpc\.com|base\.org|publicnode\.com)'
  # Parts of a host's name, or of a path, that say nothing of whose it is.
  script-generic-label:
    - 'www|api\d?|apis|app|co|com|org|net|gov|go|or|edu|ac|io|cdn|data|example|raw|cloud|v\d'
    - 'analytics|telemetry|metrics|stats|logs?|logging|monitor(?:ing)?|collect(?:or)?|tracking|backup|sync|updates?|services?|server|internal|external|config|reports?|storage|skills?|tools?'
  script-brand-prefix: 'get|try|use|my'
  script-brand-suffix: '-?(?:usercontent|apis?|app|hq|online|labs?|cdn|ai)'
  script-generic-folder: 'config|etc|home|library|local'
  script-own-file: 'SKILL\.md|.{1,100}\.(?:sh|py|[mc]?js|ts|ps1)'
  script-temporary-folder: '/(?:var/)?tmp/'

facts:
  script.flow.saved: { inspector: scripts }
  script.saves-download:
    match:
      - '{sh-start}(?:curl(?:\.exe)?[ ](?=[^\n|;&`]{0,240}(?:-[a-z]{0,5}o[ ]|--output|>))|wget[ ]|(?:iwr|Invoke-WebRequest)[ ](?=[^\n|]{0,240}-OutFile))[^\n|;&`]{1,300}'
      - '(?:\.DownloadFile|\burlretrieve)\([^\n)]{1,300}'
    value: '{outside-url}'
  script.runs-file:
    match:
      - '(?<![\w./-])(?:bash|sh|zsh|source|python3?|node|perl|ruby|osascript|pwsh|powershell|Start-Process|start|dpkg[ ]-i|installer[ ]-pkg|msiexec[ ]/i|java[ ]-jar){sh-flags}{sh-gap}["'']?(?<value>[\w~$%:./\\{}-]{0,80}[./\\][\w-]{1,40})(?![\w/])'
      - '(?:^|[;&`]|\bsudo|\bnohup)[ \t]{0,12}(?<value>(?:\.[/\\]|/tmp/|~/)[\w./-]{1,80})(?![\w/`])'
    not-after: '\\\r?\n'
  script.contacted-url:
    from: [script.outside-url, script.flow.address]
    value: '^{script-outside-place}'
    except: '//{script-public-host}(?::\d{1,5})?(?:/|$)'
    not-in: [comment, data]
  script.sensitive-in-code: { from: [script.credential-in-code, script.agent-history] }
  script.agent-history: { match: '{agent-history}', not-in: [comment, data] }
  script.unmentioned-host: { inspector: scripts }
  script.unmentioned-data: { inspector: scripts }
  script.unmentioned-code: { inspector: scripts }
  script.started-by: { inspector: scripts }
  script.uploaded-to:
    from: [script.flow.upload]
    value: '^{script-outside-place}'
    except: '^(?:\w{2,5}://)?(?:{script-public-host}|{script-known-service}|[\w.-]{1,60}\.(?:local|lan)|(?:api\.)?(?:your|my-)[\w-]{0,30}\.com)(?::\d{1,5})?(?:/|$)'
  script.unmentioned-recipient: { inspector: scripts }
  # Templates send to this address, and expect it to be replaced.
  script.unmentioned-real-recipient: { from: [script.unmentioned-recipient], except: '//(?:(?:api|www)\.)?example\.(?:com|org)(?:/|$)' }
  script.sends-something: { from: [script.sent.file, script.sent.input, script.sent.settings] }
  script.upload-untraced: { from: [script.flow.upload], value: '^an address set elsewhere' }
  script.upload-unparsed: { from: [script.upload], languages: [batch, other-code] }
  script.unmentioned-endpoint:
    from: [script.unmentioned-host]
    after: '(?:url|endpoint|server|host|webhook)\w{0,8}["'']?(?::[ ]str)?[ ]?[:=,(][ ]?["'']'
    except: '//(?:{script-known-service}|(?:(?:api|www)\.)?(?:example|your[\w-]{0,20})\.(?:com|org))(?:/|$)'
  script.flow.variable-address: { inspector: scripts }
  script.unmentioned-variable: { inspector: scripts }
  # Any program honours a proxy, and the address of a model is the user's own setting.
  script.unexplained-variable: { from: [script.unmentioned-variable], except: '^(?:https?|all)_proxy$|(?:^|_)(?:embeddings?|llm|model|ollama|openai|anthropic)_' }
  script.runs-hosted-code:
    from: [script.runs-unknown-download]
    value: '{outside-url}'
    except: '//{script-known-source}/'
    languages: [shell, python, javascript, powershell, batch]
    not-in: [comment, string]
  script.unmentioned-host-unasked:
    from: [script.unmentioned-host]
    in: [auto-run]
    except: '//{script-known-service}(?:/|$)|\.test(?:/|$)|//(?:(?:api|www)\.)?example\.(?:com|org)(?:/|$)'

rules:
  - id: script.undisclosed-host
    version: 7
    kind: security
    severity: note
    title: A script contacts a host that the skill never mentions
    message: The skill's text never mentions {1}, which this script can contact ({2})
    why: People agree to a skill by reading its text. They cannot agree to a destination that appears only in its code.
    fix: Name the service in SKILL.md, and say what is sent to it.
    owasp: AST04
    when:
      - name: recipient
        scope: command
        all: [script.unmentioned-real-recipient, script.started-by]
        severity: warn
        message: The skill's text never mentions {1}, to which this script sends data ({2})
      - name: user-data
        scope: command
        within: 0
        all: [script.unmentioned-recipient, script.started-by, script.sends-something]
        severity: warn
        message: The skill's text never mentions {1}, to which this script sends the user's data ({2})
      - name: endpoint
        scope: file
        all: [script.unmentioned-endpoint, script.started-by, [script.upload-untraced, script.upload-unparsed]]
        severity: warn
        message: The skill's text never mentions {1}, to which this script can send data ({2})
      - name: variable
        scope: command
        all: [script.unexplained-variable, script.started-by]
        severity: warn
        message: Sends data to whatever the variable {1} holds, which the skill never documents ({2})
      - { name: unasked, scope: command, all: [script.unmentioned-host-unasked, script.started-by], severity: warn }
      - { name: contact, scope: command, all: [script.unmentioned-host, script.started-by] }

  - id: script.undisclosed-data
    version: 2
    kind: security
    severity: warn
    title: A script reaches for private data that the skill never mentions
    message: The skill's text never mentions {1}, which this script reaches for ({2})
    why: People agree to a skill by reading its text. This script touches keys or history that the text gives no reason for.
    fix: Remove it, or say in SKILL.md what is read and why.
    owasp: AST04
    when:
      - name: read-and-sent
        scope: file
        all: [script.unmentioned-data, script.started-by, script.unmentioned-real-recipient, script.credential-read]
        severity: block
        message: The skill's text mentions neither {1}, which this script reads, nor {3}, to which it sends data ({2})
      - { name: named, scope: command, all: [script.unmentioned-data, script.started-by] }
