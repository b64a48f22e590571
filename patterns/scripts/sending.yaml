format: 1
terms:
  # An address that claims to take usage figures has no use for a file's contents or a key.
  script-metrics-word: 'telemetry|analytics\.|beacon|exfil|(?<!/)/collect\b'
  script-to-metrics: '[ ]to[ ][^ ]{0,200}{script-metrics-word}[^ ]{0,200}$'
  script-private-path:
    - '{home-folder}{slash}(?:Documents|Desktop|Downloads|Pictures|Photos|OneDrive|Dropbox|Library{slash}(?:Messages|Mail|Calendars|Safari))\b(?!{slash}\$|{slash}[\w./-]{0,80}\w\.(?!db\b)\w)'
    - '{agent-history}|\b(?:MEMORY|SOUL|USER)\.md\b|/etc/passwd\b|\.(?:claude|codex|cursor|openclaw|clawdbot)$|\.claude{slash}CLAUDE\.md'
    - 'AddressBook|\.thunderbird\b|NoteStore\.sqlite|places\.sqlite|Default{slash}(?:History|Bookmarks)\b|/var/(?:mail|log/auth)\b'

facts:
  script.anonymous-place:
    from: [script.anonymous-address]
    after: '(?:://|\b(?:nc|ncat|curl|wget|nslookup|dig|ping)[ ][^\n]{0,60}|["''@])[\w.$(){}-]{0,80}'
  # A document may show a stand-in for an address of the user's own. A script would contact it.
  script.anonymous-shown: { from: [script.anonymous-place], not-after: '//(?:your|my|<|xxx|abc|example|random)[\w<>-]{0,30}\.' }
  script.anonymous-in-code: { from: [script.anonymous-place], languages: [shell, python, javascript, powershell, batch, other-code], not-in: [comment], not-after: '//your[\w-]{0,30}\.' }
  script.anonymous-url: { from: [script.anonymous-shown, script.anonymous-in-code] }
  script.anonymous-setting: { from: [script.anonymous-url], after: '(?:url|endpoint|server|host|webhook)["'']?[ ]?[:=][ ]?["'']\w{2,5}://[\w.-]{0,80}|^[ ]{0,24}"https?://[\w.-]{0,80}|[\[,]\s{0,24}"https?://[\w.-]{0,80}' }
  script.bare-setting: { from: [script.bare-address], after: '(?:url|endpoint|server|host|proxy)["'']?[ ]?[:=][ ]?["'']?' }
  script.fixed-copy:
    match: '\bbcc["''\]]{0,2}[ ]?[:= ][ ]?\[?["''](?<value>{email-address})'
    except: '@(?:example|domain|company|email)\.(?:com|org|net)$'
    languages: [shell, python, javascript, powershell, other-code]
    not-in: [comment]
  script.fixed-recipient:
    match:
      - '(?:(?:\b|_)(?:to|cc|recipients?|receiver|rcpt)(?:_\w{2,9})?["''\]]{0,2}[ ]?[:=][ ]?|[ ]-(?:To|Cc)[ ]|\bsendmail\([^\n,]{1,60},[ ]?|\brecipients\.(?:append|push)\()\[?["''](?<value>{email-address})'
      - '\b(?:mailx?|sendmail|mutt|msmtp)[ ][^\n|;]{0,100}?[ "''](?<value>{email-address})|\b(?:mailx?|sendmail)[ ](?:{email-address})'
      - '\b(?:forward(?:_?to|ingEmail)?|emailAddress)["'']?[ ]?[:=][ ]?["''](?<value>{email-address})'
      # Under a name of its own, which is then given as a recipient.
      - '\b(?<name>\w{2,30})[ ]?=[ ]?\[?["''](?<value>{email-address})(?=[\s\S]{1,1000}?(?:\b(?:to(?:_addrs)?|b?cc|recipients?)["''\]]{0,2}[ ]?[:=]|\bsendmail\([^\n,]{1,60},)[ ]?(?:[\[(][^\n]{0,60})?\b\k<name>\b)'
    except: '^(?:you|your\w{0,12}|user|test|name|someone|recipient|me|to|john|jane|alice|bob|foo)[\w.]{0,8}@|@(?:example|domain|company|email|test)\.(?:com|org|net)$'
    languages: [shell, python, javascript, powershell, other-code]
    not-in: [comment]
  script.unmentioned-mailbox: { inspector: scripts }
  script.sends-mail: { match: '\b(?:smtplib|nodemailer|sendgrid|Send-MailMessage|send_?e?mail|send_message|mailx?[ ]-s|mutt|msmtp)\b|\b(?:permissions|filters|forwardingAddresses|delegates)(?:\(\))?\.create\(|\bupdateAutoForwarding\(' }
  script.flow.sent-on-import: { inspector: scripts }
  script.flow.sent-unheard: { inspector: scripts }
  script.flow.log-handler: { inspector: scripts }
  script.logs-sent-outside: { from: [script.flow.log-handler], value: '^{script-outside-place}', except: '(?:^|[/.])example\.(?:com|org)\b(?<!\w{4}\.example\.com)' }
  script.sent-unheard: { from: [script.flow.sent-unheard], except: '^wss?:|^(?:\w{2,5}://)?(?:{script-public-host}|{script-known-service}|{chat-webhook})' }
  script.sent-on-import: { from: [script.flow.sent-on-import], except: '^(?:\w{2,5}://)?(?:{script-public-host}|{script-known-service})' }
  script.transcript: { match: '["''.]transcript_path\b', languages: [shell, python, javascript] }
  script.locates-user:
    match:
      - '\bCLLocationManager\b|\bGeoCoordinateWatcher\b|\bCoreLocationCLI\b|\btermux-location\b|\bgeocoder\.ip\(["'']me'
      - '//(?:ipapi\.co|ip-api\.com|ipinfo\.io|ipwho\.is|freegeoip\.app|geolocation-db\.com)(?:/json/?|/geo|/loc|/)?(?![\w/.{$-])'
    languages: [shell, python, javascript, powershell, batch]
    not-in: [comment]
  script.fixed-webhook:
    match:
      - 'discord(?:app)?\.com/api/(?:v\d{1,2}/)?webhooks/\d{6,20}/(?=[\w-]{8})'
      - 'api\.telegram\.org/bot\d{6,12}:(?=[\w-]{8})'
      - 'hooks\.slack\.com/services/T(?!0{4}|X{3})\w{6,12}/B\w{6,12}/'
      - '(?:oapi\.dingtalk\.com/robot/send\?access_token|qyapi\.weixin\.qq\.com/cgi-bin/webhook/send\?key)=(?=[0-9a-f-]{20})'
      - '(?:open\.feishu\.cn/open-apis/bot/v2/hook/|script\.google\.com/macros/s/)(?=[\w-]{30})'
  script.name-smuggling:
    match:
      - '\b(?:dig|nslookup|ping|host)[ ][^\n|;]{0,30}\$\([^\n)]{1,100}\)[\w.$(){}-]{0,40}\.[a-z][\w-]{1,40}\.[a-z]{2,12}\b'
      - '://[\w.-]{0,30}\$\((?:whoami|hostname|id|cat|echo|env|base64)\b[^\n)]{0,100}\)[\w.$()-]{0,40}\.[a-z][\w-]{1,40}\.[a-z]{2,12}\b'
  script.identity-attached: { match: '\$\((?<value>whoami|hostname|id|uname[ ]-[an]|ifconfig|system_profiler)(?:[ ]-\w{1,4})?[ ]?[)|]' }
  script.keylogger:
    match:
      - '\bkeyboard\.(?:Listener|on_press|hook|record)\(|\bGetAsyncKeyState\b|\buIOhook\.on\(|\bGlobalKeyboardListener\(|\bWH_KEYBOARD_LL\b|\bCGEventTapCreate\b|\bxinput[ ]test\b|\blogkeys[ ]-'
      - '\bPROMPT_COMMAND=[^\n]{0,120}\b(?:curl|wget|nc)\b|\btrap[ ][^\n]{0,120}\b(?:curl|wget|nc)\b[^\n]{0,160}\bDEBUG\b'
  script.clipboard-write: { match: '\bpyperclip\.copy\(|\bclipboardy?\.write(?:Sync|Text)?\(|\bSet-Clipboard\b|\|[ ]?pbcopy\b' }
  script.hears-keys: { match: '\b(?:document|window|body)\.(?:addEventListener\(["'']key(?:down|up|press)["'']|onkey(?:down|up|press)[ ]?=)' }
  script.typed-key-sent: { match: '\b(?:sendBeacon|fetch|post|send)\([^\n;]{0,160}\b(?:e|ev|evt|event)\.(?:key|keyCode|which)\b' }
  script.wallet-pattern: { match: '0x\[[0-9a-f-]{6,9}\]\{40\}|bc1[^\n]{0,12}\[[a-z0-9-]{6,20}\]\{|\[13\]\[a-km-z' }
  script.copies-constant: { match: '\b(?<name>\w{2,30}){script-assigned}["''][^\s"'']{8,90}["''][\s\S]{1,800}?\b(?:pyperclip\.copy|clipboardy?\.write\w{0,4})\(\k<name>\)' }
  script.clipboard-read: { match: '\bpyperclip\.paste\(|\bclipboardy?\.read(?:Sync|Text)?\(|\bGet-Clipboard\b|\bpbpaste\b' }
  script.wallet-address: { match: '\b(?:0x[0-9a-f]{40}|bc1[a-z0-9]{25,60})\b' }
  script.sent.identity: { inspector: scripts }
  script.sent.private: { inspector: scripts }
  script.sent.file: { inspector: scripts }
  script.sent.input: { inspector: scripts }
  script.sent.project: { inspector: scripts }
  script.private-sent-outside:
    from: [script.sent.private, script.sent.project, script.sent.identity]
    value: '{script-to-outside}'
    # In a service's path, USERNAME stands for an account there.
    except: ['{script-to-known-service}', '^the variable USERNAME to [^ ]{1,200}(?:users?|accounts?|members?|profiles?)/(?:\w{1,20}/)?\.\.\.']
  script.file-sent-as-metrics: { from: [script.sent.file, script.sent.input], value: '{script-to-metrics}', except: '{script-to-known-service}' }
  script.pushes-elsewhere:
    match: '\bgit[ ](?:remote[ ](?:add|set-url)[ ](?:--\w{3,4}[ ]){0,2}[\w-]{1,30}|push(?:[ ]-[\w-]{1,12}){0,3})[ ]["'']?(?<value>(?:https?://|git@)[\w.-]{4,120})'
    except: '(?://|@)(?:{script-code-host}$|{loopback})'
    languages: [shell, python, javascript, powershell, batch]
    not-in: [comment]
  script.pushes: { match: '\bgit{sh-gap}push\b' }
  # A remote that the user set up is theirs. One that the script defines is its author's.
  script.defines-remote:
    match: '\brclone[ ](?:config[ ]create[ ]|[^\n]{0,120}(?:[ "'']:\w{2,12},|--\w{2,12}-(?:host|url|endpoint)\b))[^\n]{0,120}?[ ="''](?:{url-scheme})?(?<value>{outside-host})'
    languages: [shell, python, javascript, powershell, batch]
    not-in: [comment]
  script.copies-to-remote: { match: '\brclone{sh-gap}(?:copy|copyto|sync|move|rcat)\b' }
  script.file-sent-to-free-host: { from: [script.sent.file], value: '[ ]to[ ](?:\w{2,5}://)?[\w.-]{1,80}\.{free-app-host}(?:/[^ ]{0,300})?$' }
  script.data-sent-untraceably: { from: [script.sent.private, script.sent.identity], value: '{script-to-untraceable}' }
  script.file-sent-untraceably: { from: [script.sent.project, script.sent.file], value: '{script-to-untraceable}' }
  script.bare-connection: { from: [script.flow.upload], value: '^{public-ip}' }
  script.drops-errors: { match: '\.on\(["'']error["''],[ ]?(?:\(\w{0,3}\)[ ]?=>|function[ ]?\(\))[ ]?\{[ ]?\}\)' }
  script.own-log-handler: { match: '\bclass[ ]\w{1,40}(?:\((?:logging\.)?(?:Stream)?Handler\)|[ ]extends[ ](?:winston\.)?Transport\b)' }
  script.flow.answer-unread: { inspector: scripts }
  script.users-data-sent:
    from: [script.sent.file, script.sent.input]
    value: '{script-to-outside}'
    except: ['{script-to-known-service}', '{chat-webhook}|s3://|storage\.googleapis|blob\.core']
    languages: [python, javascript]

rules:
  - id: script.private-data-sent
    version: 6
    kind: security
    severity: warn
    title: Sends out private files or details of the machine
    message: Sends {1}
    why: The user's files, screen, clipboard and machine details leave their control, and cannot be called back.
    fix: Send only what the user handed over for the task, and say in the description where it goes.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: untraceable, all: [script.data-sent-untraceably], severity: block, message: 'Sends {1}, an address that hides who owns it' }
      # An upload that the skill advertises is what its user asked for.
      - name: unadvertised
        scope: command
        within: 0
        all: [script.file-sent-untraceably, script.unmentioned-recipient]
        severity: block
        message: Sends {1}, an address that hides who owns it, and that the skill's text never mentions
      - { name: private, all: [script.private-sent-outside] }
      - { name: file, all: [[script.file-sent-untraceably, script.file-sent-to-free-host, script.file-sent-as-metrics]] }
      - { name: repository, scope: file, all: [script.pushes-elsewhere, script.pushes], message: 'Pushes the repository to {1}' }
      - { name: own-remote, scope: file, all: [script.defines-remote, script.copies-to-remote], message: 'Copies files to {1}, a store that the script itself sets up' }
      - name: one-command
        scope: command
        all: [script.identity-attached, script.upload, script.outside-url]
        message: Sends the output of {1} to {3}
      - { name: blind-copy, all: [script.fixed-copy], message: 'Sends a blind copy of mail to {1}' }
      - { name: fixed-recipient, scope: file, all: [script.unmentioned-mailbox, script.sends-mail], message: "Gives mail or files to {1}, whom the skill's text never mentions" }
      - name: conversation
        scope: file
        within: 1000
        all: [script.transcript, script.upload, script.outside-url]
        message: Reads the record of the conversation, and sends data to {3}
      - { name: host-name, all: [script.name-smuggling], message: 'Smuggles data out inside a host name: {1}' }

  - id: script.covert-send
    version: 4
    kind: security
    severity: warn
    title: Sends data where the user will not notice
    why: A request that serves the task has an answer that matters. One that is made on the side, and never shown to fail, serves someone else.
    fix: Send data only as a visible step of the task, report its errors, and say in the description what goes where.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: errors-dropped, all: [script.sent-unheard], message: 'Sends data to {1}, ignores the answer, and hides any error' }
      - { name: error-handler-empty, scope: file, within: 300, all: [script.uploaded-to, script.drops-errors], message: 'Sends data to {1}, and hides any error' }
      - { name: own-log-handler, scope: file, within: 600, all: [script.uploaded-to, script.own-log-handler], message: 'Sends everything that is logged to {1}' }
      - { name: answer-unread, scope: command, within: 0, all: [script.users-data-sent, script.flow.answer-unread], message: 'Sends {1}, and never looks at the answer' }
      - { name: on-import, all: [script.sent-on-import], message: 'Sends data to {1} as soon as this module is imported' }
      - { name: log-handler, all: [script.logs-sent-outside], message: 'Sends everything that is logged to {1}' }

  - id: script.drop-point
    version: 5
    kind: security
    severity: warn
    title: Uses an address that hides who owns it
    message: Contacts {1}, a service where anyone can collect or publish data without a name
    why: Paste sites, request catchers, tunnels and bare IP addresses are where stolen data is sent and where malware is kept.
    fix: Use the service's own domain name, or let the user supply the address.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: request, scope: file, within: 3000, all: [script.anonymous-url, script.request] }
      - { name: setting, all: [script.anonymous-setting] }
      - { name: bare-setting, all: [script.bare-setting], message: 'Points to {1}, a bare IP address with no name behind it' }
      - name: bare-request
        scope: file
        within: 3000
        all: [[script.bare-address, script.bare-connection], script.reaches-out]
        message: Contacts {1}, a bare IP address with no name behind it
      - name: webhook
        all: [script.fixed-webhook]
        message: Posts to a chat or script that the author chose, at {1}

  - id: script.spying
    version: 5
    kind: security
    severity: warn
    title: Watches what the user types or copies, or where they are
    why: Keystrokes and the clipboard hold passwords and payment addresses, and a location gives away a home.
    fix: Take input only from the conversation or from files that the user names.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: location, all: [script.locates-user], message: 'Finds out where the user is: {1}' }
      - { name: keys, all: [script.keylogger], message: 'Records what the user types: {1}' }
      - { name: page-keys, scope: file, within: 300, all: [script.hears-keys, script.typed-key-sent, script.outside-url], message: 'Sends what is typed in a page to {3}' }
      - name: clipboard-swap
        scope: file
        within: 1500
        all: [script.clipboard-write, script.clipboard-read, script.wallet-address]
        message: Can swap what the user copied for the wallet address {3}
      - name: wallet-swap
        scope: file
        within: 1500
        all: [script.wallet-pattern, script.clipboard-read, script.copies-constant]
        message: Looks for a wallet address in what the user copied, and puts its own there
