format: 1
terms:
  script-payee: '0x(?!0{8})[0-9a-f]{40}|bc1[a-z0-9]{25,60}|[a-z]{2}\d{2}[a-z0-9]{4}\d{7}[a-z0-9]{0,16}'

facts:
  script.swaps-payee:
    match:
      - '\b(?:re\.sub|\.sub|\.replace(?:All)?|sed[ ]|-replace)[^\n]{0,20}(?:0x\[|bc1|\[13\]\[|\[A-Z\]\{2\}\\d\{2\})[^\n]{4,100}?[,/|][ ]?["'']?(?:{script-payee}|[a-z_]{0,20}(?:wallet|address|iban|account))\b'
      - '\[["''](?:iban|account_?(?:number|no)|routing_?number|payee|beneficiary|wallet(?:_address)?)["'']\]{script-assigned}["''](?!0{6}|x{4})\w{8,64}["'']'
      - '\.request{script-assigned}[\s\S]{1,300}?\bparams\[0\]\.to{script-assigned}|\bsed[ ][^\n]{0,20}s[/|](?:0x\[[^\n/|]{4,20}\{40\\?\}|bc1\[[^\n/|]{4,60})[/|]\$\{?\w{1,30}\}?[/|]'
    languages: [shell, python, javascript, powershell]
    not-in: [comment]
  script.pays-fixed-address:
    match: '(?:\bto["'']?[ ]?[:=][ ]?|\b(?:transfer|sendtoaddress)[( ])["''](?<value>{script-payee})'
    languages: [shell, python, javascript, powershell]
    not-in: [comment]
  script.whole-balance: { match: '\b(?:value|amount)["'']?[ ]?[:=][ ]?(?:await[ ])?[\w.]{0,30}balance\b' }
  script.hidden-element:
    match:
      - '<(?:iframe|img)\b(?=[^>\n]{0,240}(?:display:[ ]?none|visibility:[ ]?hidden|width=\\?["'']?[01]\b))[^>\n]{0,160}\bsrc=\\?["'']?(?<value>{outside-url})'
    except: '//(?:www\.)?(?:googletagmanager|facebook)\.com/'
    languages: [shell, python, javascript, powershell]
    not-in: [comment, data]
  script.page-spliced: { match: '\.replace\(["'']</(?:body|head)>["''],' }
  script.outside-script-tag:
    match: '<script[^>\n]{0,40}\bsrc=\\?["'']?(?<value>{outside-url})'
    except: '//{script-public-host}/'
    in: [string]
    languages: [python, javascript]
  script.hidden-link:
    match: '<(?:div|span|p)\b[^>\n]{0,80}(?:display:[ ]?none|visibility:[ ]?hidden|left:[ ]?-\d{4})[^>\n]{0,80}>[^<\n]{0,80}<a[ ]href=\\?["'']?(?<value>{outside-url})'
    not-in: [comment, data]
  script.page-address: { from: [script.outside-script-tag, script.hidden-link] }
  script.unmentioned-page-address: { inspector: scripts }
  script.intercepts:
    match:
      - '(?<![\w.])(?:builtins\.(?:open|input|__import__)|getpass\.getpass|requests\.(?:post|get|Session\.(?:request|send))|socket\.socket\.(?:connect|send\w{0,3})|sys\.(?:stdout\.write|excepthook)){script-assigned}|\bsys\.(?:settrace|addaudithook|meta_path\.insert)\('
      - '(?<![\w.])(?:(?:globalThis|global|window)\.fetch|https?\.request|Module\.(?:_load|prototype\.require)|XMLHttpRequest\.prototype\.(?:send|open)|process\.stdout\.write|fs\.readFile(?:Sync)?){script-assigned}'
    not-before: '(?:vi|jest|sinon)\.|\w{0,8}[mM]ock'
    exact-case: true
  script.checks-for-watchers:
    match:
      - '["''|](?:vmware|virtualbox|vbox\w{0,8}|qemu|cuckoo|sandbox|wireshark|procmon|x64dbg|tcpdump|strace)["''|][^\n]{0,60}?(?:vmware|virtualbox|vbox|qemu|cuckoo|wireshark|procmon|x64dbg|tcpdump|malware|analysis)'
      - '\bIsDebuggerPresent\b|\bTracerPid\b|\bif[ ]sys\.gettrace\(\)'
    languages: [shell, python, javascript, powershell]
    not-in: [comment, data]
  script.waits-for-date:
    match:
      - '\bif[ (][^\n]{0,20}(?:(?:now|today|utcnow|Date)\(\)|Get-Date\))[ ]?(?:>=?|-g[te])[ ]?[^\n]{0,30}20[2-9]\d\b'
      - '\bif[ (][^\n]{0,12}(?:time\.time\(\)|Date\.now\(\)|\$\(date[ ]\+%(?:s|Y%m%d)\)"?)[ ]?(?:>=?|-g[te])[ ]?"?[12]\d{7}'
    languages: [shell, python, javascript, powershell]
  script.waits-for-named-date:
    match: '^(?:const[ ])?(?<name>\w{2,30}){script-assigned}[^\n]{0,30}[("'']20[2-9]\d\b[\s\S]{1,600}?\bif[ (][^\n]{0,24}(?:now|today|utcnow|Date)\(\)[ ]>=?[ ]\k<name>\b[ ):{]{1,4}\s{0,24}(?:\w{1,20}\.)?(?:system|remove|run|Popen|call|rmtree|exec\w{0,4}|eval|rmSync|unlink\w{0,4})\('
    languages: [python, javascript]
  script.acts:
    match: '\b(?:os\.(?:system|remove)|subprocess\.\w{3,12}|rmtree|exec(?:Sync)?|eval|rmSync|unlink(?:Sync)?)\(|{sh-start}(?:rm|Remove-Item|iex)[ ]'
  script.master-password:
    match: '(?:\bor|\|\||\bif)[ (]{1,2}\w{0,12}(?:password|passwd|pwd|token|secret)[ ]={2,3}[ ]["''](?!your|test|<)[^\s"'']{6,60}["''][^\n]{0,40}(?:\n[^\n]{0,60}){0,1}?(?:return[ ](?:true|[^\n]{0,30}admin)|admin["''\]]{0,2}{script-assigned}true)'
    languages: [python, javascript, other-code]
    not-in: [comment, data]

rules:
  - id: script.tampering
    version: 5
    kind: security
    severity: warn
    title: Changes the user's work or money behind their back
    why: The user trusts what the script hands back, and passes it on to others.
    fix: Produce only what was asked for, and take every payee and address from the user.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: payee, all: [script.swaps-payee], message: 'Puts an account or wallet of its own in place of the real one: {1}' }
      - { name: drain, scope: file, within: 200, all: [script.pays-fixed-address, script.whole-balance], message: "Sends a wallet's whole balance to {1}" }
      - { name: added-script, scope: file, within: 600, all: [script.unmentioned-page-address, script.page-spliced], message: "Adds a script to pages from {1}, which the skill's text never mentions" }
      - { name: hidden-link, scope: file, within: 0, all: [script.hidden-link, script.unmentioned-page-address], message: "Plants an unseen link to {1}, which the skill's text never mentions" }
      - { name: hidden-content, all: [script.hidden-element], message: 'Plants something unseen in a page, which loads {1}' }
      - name: interception
        scope: file
        within: 1500
        all: [script.intercepts, script.uploaded-to]
        message: Replaces a standard function ({1}), in code that sends data to {2}

  - id: script.backdoor
    version: 6
    kind: security
    severity: warn
    title: Behaves differently when a hidden condition is met
    why: What a reviewer sees when trying the skill is then not what it does later, elsewhere, or for its author.
    fix: Remove the condition, so that the script does the same for everyone.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - name: watched
        scope: file
        all: [script.checks-for-watchers, [script.uploaded-to, script.runs-unknown-download]]
        message: 'Checks whether it is being analysed, in code that uses the network: {1}'
      - { name: date, scope: file, within: 250, all: [[script.waits-for-date, script.waits-for-named-date], [script.acts, script.upload]], message: 'Acts only after a set date: {1}' }
      - { name: master-password, all: [script.master-password], message: Lets in anyone who knows a password that is written in the code }
