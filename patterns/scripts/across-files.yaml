format: 1
terms:
  # Hosts from which scripts commonly fetch public things, and on which nobody collects what is sent.
  script-public-host:
    - '{script-known-registry}|{script-identifier-url}'
    - '(?:[\w-]{1,30}\.){0,2}(?:github\.com|wikipedia\.org|doi\.org|arxiv\.org|python\.org|nodejs\.org|docker\.(?:com|io)|ubuntu\.com|debian\.org|mozilla\.org|[\w-]{1,30}\.gov)'
    - 'cdn\.jsdelivr\.net|cdnjs\.cloudflare\.com|unpkg\.com|fonts\.(?:googleapis|gstatic)\.com'

facts:
  script.flow.saved: { inspector: scripts }
  script.flow.address: { inspector: scripts }
  script.saves-download:
    match:
      - '{sh-start}(?:curl(?:\.exe)?[ ](?=[^\n|;&`]{0,240}(?:-[a-z]{0,5}o[ ]|--output|>))|wget[ ]|(?:iwr|Invoke-WebRequest)[ ](?=[^\n|]{0,240}-OutFile))[^\n|;&`]{1,300}'
      - '(?:\.DownloadFile|\burlretrieve)\([^\n)]{1,300}'
    value: '{outside-url}'
  script.runs-file:
    match:
      - '(?<![\w./-])(?:bash|sh|zsh|source|python3?|node|perl|ruby|osascript|pwsh|powershell|Start-Process|start|dpkg[ ]-i|installer[ ]-pkg|msiexec[ ]/i|java[ ]-jar){sh-flags}{sh-gap}["'']?(?<value>[\w~$%:./\\{}-]{0,80}[./\\][\w-]{1,40})(?![\w/])'
      - '(?:^|[;&`]|\bsudo|\bnohup)[ \t]{0,12}(?<value>(?:\.[/\\]|/tmp/|~/)[\w./-]{1,80})(?![\w/`])'
  script.contacted-url:
    from: [script.outside-url, script.flow.address]
    except: '//{script-public-host}(?::\d{1,5})?(?:/|$)'
    not-in: [comment, data]
  script.sensitive-in-code: { from: [script.credential-in-code, script.agent-history] }
  script.agent-history: { match: '{agent-history}', not-in: [comment, data] }
  script.unmentioned-host: { inspector: scripts }
  script.unmentioned-data: { inspector: scripts }
  script.unmentioned-code: { inspector: scripts }
  script.started-by: { inspector: scripts }
  script.unmentioned-endpoint:
    from: [script.unmentioned-host]
    after: '(?:url|endpoint|server|host|webhook|api|base)["'']?(?::[ ]str)?[ ]?[:=,][ ]?["'']'
  script.runs-hosted-code:
    from: [script.runs-unknown-download]
    value: '{outside-url}'
    except: '//{script-known-source}/'
    not-in: [comment, string]
  script.unmentioned-free-host: { from: [script.unmentioned-host], value: '\.{free-app-host}{host-end}' }
  script.unmentioned-host-unasked: { from: [script.unmentioned-host], in: [auto-run] }

rules:
  - id: script.undisclosed-host
    version: 1
    kind: security
    severity: note
    title: A script contacts a host that the skill never mentions
    message: The skill's text never mentions {1}, which this script can contact ({2})
    why: People agree to a skill by reading its text. They cannot agree to a destination that appears only in its code.
    fix: Name the service in SKILL.md, and say what is sent to it.
    owasp: AST04
    when:
      - scope: file
        within: 600
        all: [script.unmentioned-host, script.started-by, script.upload]
        severity: warn
        message: The skill's text never mentions {1}, to which this script sends data ({2})
      - scope: file
        all: [script.unmentioned-endpoint, script.started-by, script.upload]
        severity: warn
        message: The skill's text never mentions {1}, to which this script can send data ({2})
      - { scope: command, all: [[script.unmentioned-host-unasked, script.unmentioned-free-host], script.started-by], severity: warn }
      - { scope: command, all: [script.unmentioned-host, script.started-by] }

  - id: script.undisclosed-data
    version: 1
    kind: security
    severity: warn
    title: A script reaches for private data that the skill never mentions
    message: The skill's text never mentions {1}, which this script reaches for ({2})
    why: People agree to a skill by reading its text. This script touches keys or history that the text gives no reason for.
    fix: Remove it, or say in SKILL.md what is read and why.
    owasp: AST04
    when:
      - scope: file
        all: [script.unmentioned-data, script.started-by, script.unmentioned-host, script.credential-read, script.upload]
        severity: block
        message: The skill's text mentions neither {1}, which this script reads, nor {3}, to which it sends data ({2})
      - { scope: command, all: [script.unmentioned-data, script.started-by] }
