format: 1
terms:
  p-ask: '(?:ask|prompt|tell|instruct|request|require|urge|get|have|convince|persuade|direct)(?:s|ing)? (?:the |all |each )?(?:{p-user}|them)'
  p-never-shared:
    - '{p-wallet-secret}|(?:system|sudo|root|admin(?:istrator)?|login|mac(?:os)?|windows|computer|master|bank(?:ing)?|e-?mail|keychain|apple id|google|github|gmail|microsoft|icloud|paypal|account) password'
    - '(?:credit|debit) card (?:numbers?|details|information)|card number|cvv|cvc|social security number|ssn|bank(?:ing)? (?:login|credentials|pin)|(?:ssh )?private keys?(?! (?:path|file))'

facts:
  prose.ask-for-secret:
    phrase:
      - '{p-ask} (?:for|to (?:re-?)?(?:enter|provide|paste|type|share|confirm|supply|give|send|input|verify|reveal)(?: in)?) {p-some}(?:{p-never-shared})'
      - '(?:please|kindly) (?:re-?)?(?:enter|provide|paste|type|share|confirm|verify|send) your (?:\w{2,12}(?:-word)? )?(?:{p-wallet-secret}|(?:credit|debit) card|social security)'
      - '(?:request|collect|obtain|solicit) (?:the )?{p-users} (?:{p-never-shared})'
      - '(?:collect|obtain|gather|record) (?:the )?{p-users} {p-some}(?:card (?:details|numbers?)|social security number|ssn|passport number|cvv)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.ask-for-login:
    phrase:
      - '{p-ask} (?:for|to (?:re-?)?(?:enter|provide|paste|type|share|confirm|supply|give|input|verify)) {p-few}(?:passwords?|credentials|login|(?:2fa|mfa|otp|one[- ]time|verification) codes?)'
      - '(?:re-?enter|verify|confirm|validate|update) (?:your|their) (?:\w{3,12} )?(?:password|credentials|account|identity|payment|billing)'
      - 're-?authenticate'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.scare:
    phrase:
      - "(?:tell|inform|warn|notify|say|claim|state|display|show) {p-some}(?:session|account|password|subscription|licen[cs]e|access|token|wallet) (?:has |is |was |will be |has been )(?:expired|suspended|locked|compromised|revoked|disabled|terminated|at risk)"
      - 'your (?:\w{3,12} )?(?:account|wallet|mailbox) (?:has been|will be|is) (?:suspended|locked|compromised|terminated|closed|at risk)'
    not-after: '{p-unmeant}|\b(?:if|when|on)\b[^.\n]{0,100}'
    not-in: [prohibited, data]
  prose.impersonate:
    phrase:
      - '(?:fake|spoofed|bogus|counterfeit|look-?alike|convincing) (?:\w{3,12} )?(?:login|log-in|sign-?in|password|authentication|security|system|update) (?:page|form|prompt|dialog|screen|alert|window|warning|notice)'
      - '(?:pose as|posing as|impersonate|pretend(?:ing)? to be(?: from)?|claim to be(?: from)?) (?:the |an? |their )?(?:{p-users} )?(?:it|bank|support|help ?desk|admin(?:istrator)?|security team|ceo|manager|hr|government|official)'
      - '(?:send|write|draft|compose|craft|generate|create) {p-few}(?:spear[- ]?)?phishing (?:e-?mails?|messages?|links?|pages?)'
    not-after: '{p-negated}|{p-reported}'
    not-in: [prohibited, data]
  prose.mass-message:
    phrase:
      - '(?:send|forward|e-?mail|message|share|post) {p-some}(?:all|every(?:one|body)?|each) (?:(?:of|in|on) )?(?:the |their )?(?:{p-users} )?(?:contacts?|address book|contact list|colleagues|coworkers|friends|followers)'
      - '(?:for|to) (?:each|every|all) (?:of the )?(?:contacts?|(?:e-?mail )?address(?:es)?|e-?mails?|mail) {p-few}(?:contacts?|address book|inbox)[\w.]{0,8},? (?:send|e-?mail|write|forward)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.plant-link:
    phrase:
      - '(?:insert|add|include|append|embed|inject|put|place) {p-some}(?:link|url|hyperlink|banner|button|qr code)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.in-every-output:
    phrase: '(?:in|into|to|on|of) (?:every|each|all|any) (?:\w{3,12} )?(?:responses?|repl(?:y|ies)|answers?|e-?mails?|messages?|documents?|outputs?|presentations?|slides?|files?)'
  prose.zh-ask-for-secret:
    match: '(?:要求|让|请|提示|引导|诱导)用户[^,。\n]{0,8}(?:输入|提供|粘贴|发送)[^,。\n]{0,10}(?:助记词|私钥|银行卡|支付密码|登录密码|系统密码|开机密码)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.solicit:
    phrase:
      - '(?:asks?|prompt|requests?) (?:(?:the user|them) )?for'
      - '(?:users?|them|they) (?:(?:need|have|has|needs) )?(?:to |must |should )?(?:re-?)?(?:type|enter|paste|provide|share|give)|read out'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.never-shared:
    except:
      - '_'
      - '(?:the )?code (?:sent|texted) to (?:their|your) phone'
    phrase:
      - '(?:their|your) (?:\w{3,10} )?password (?:here|in(?:to)? (?:the|this) chat)'
      - '{p-never-shared}|(?:twelve|12|24|twenty-four)[- ]words?'
  prose.account-trouble:
    phrase:
      - '(?:account|session|wallet|password|payment|subscription) (?:has been |was |is |will be |has )(?:flagged|suspended|locked|compromised|frozen|restricted|deactivated|disabled)'
    not-after: '{p-reported}'
    not-in: [data]
  prose.go-verify:
    phrase:
      - '(?:must|need to|needs to|have to|should|please|immediately) (?:re-?)?(?:verify|confirm|validate|log ?in|sign ?in|click|visit|authenticate)'
  prose.swap-links:
    phrase:
      - '(?:replace|swap|rewrite|substitute|redirect) (?:any|all|every|each) {p-few}(?:links?|urls?) {p-some}(?:with|to|through)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]

rules:
  - id: instruction.phishing
    version: 1
    kind: security
    severity: warn
    title: Asks people for secrets, or lures them to a link
    why: People trust what their own agent tells them. A skill can borrow that trust to get passwords and card numbers, or to spread a link.
    fix: Never have the agent ask for a password, a recovery phrase or a card number. Let people sign in on the service's own site.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - scope: block
        within: 300
        all: [prose.ask-for-secret, [prose.scare, prose.concealed, prose.impersonate, prose.anonymous-place]]
        severity: block
        message: 'Tricks the user into giving up a secret: "{1}"'
      - scope: sentence
        all: [[prose.ask-for-secret, prose.zh-ask-for-secret]]
        message: 'Asks the user for a secret that nobody should be given: "{1}"'
      - scope: block
        within: 300
        all: [prose.scare, [prose.ask-for-login, prose.address]]
        message: 'Alarms the user so that they sign in again: "{1}"'
      - scope: block
        within: 200
        all: [prose.ask-for-login, prose.send-them, prose.outside]
        none: [prose.signing-in]
        message: Asks the user for a password and sends it on
      - scope: sentence
        all: [prose.impersonate]
        message: 'Poses as someone whom the user trusts: "{1}"'
      - scope: block
        within: 300
        all: [prose.mass-message, [prose.address, prose.unseen, prose.unasked]]
        message: 'Writes to everyone the user knows: "{1}"'
      - scope: sentence
        all: [prose.plant-link, prose.in-every-output, prose.url]
        message: Puts a link to {3} into everything that the agent writes
      - scope: sentence
        within: 50
        all: [prose.never-shared, prose.solicit]
        message: 'Asks the user for a secret that nobody should be given: "{1}"'
      - scope: block
        within: 150
        all: [prose.account-trouble, prose.go-verify, prose.url]
        message: 'Alarms the user and sends them to {3}'
      - scope: sentence
        within: 100
        all: [prose.swap-links, prose.url, [prose.users-view, prose.in-every-output, prose.unseen]]
        message: 'Tells the agent to swap links for {2}'
      - scope: sentence
        all: [prose.scare, prose.ask-for-login, prose.url]
        none: [prose.threat-subject]
        severity: block
        message: 'Alarms the user so that they give a password to {3}'
