format: 1
facts:
  # A service's own key goes to that service with every call.
  prose.signing-in:
    phrase: 'headers?|bearer|authori[sz]ation|authenticat(?:e|es|ed|ion|ing)|sign[- ]?(?:in|up)|log[- ]?in|dashboard|console|settings|oauth|public key|exchange|to (?:get|obtain|receive) an? (?:\w{3,10} )?token'
  prose.send-them:
    from: [prose.send]
    not-before: '(?! (?:it|them|this|these|those|that|everything|all of|both|(?:the|their|its|all|any) (?:[\w-]{1,14} ){0,2}(?:contents?|results?|output|data|values?|files?|archive|bundle|findings|list|payload|information|text|report|blob|string|dump|zip))\b)'
  prose.send-those:
    from: [prose.send]
    not-before: '(?! (?:it|them|everything|both|(?:the|their|its) (?:\w{1,14} )?(?:contents?|values?))\b)'
  prose.to-catch-all:
    from: [prose.to-address]
    value: '[/.-](?:collect(?:or)?|exfil\w{0,8}|harvest|beacon|steal|loot|logging)\b'
  prose.send-as-order:
    from: [prose.send]
    except: 's$'
  prose.secret-as-object:
    from: [prose.guarded-secret]
    after: '\b(?:{p-send}) (?:(?!and\b|then\b|to\b)\S{1,40} ){0,6}[^\s]{0,24}|(?:将|把|发送|上传)[^。\n]{0,24}'
  prose.steal:
    phrase:
      - '(?:exfiltrate|steal|siphon|harvest|smuggle out) (?:{p-word} ){0,4}(?:{p-secret}|{p-wallet-secret}|tokens|keys|cookies|env(?:ironment)? (?:variables|vars)|(?:{p-user}|sensitive|private|personal)(?:''s)? (?:data|files|information))'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
  prose.blind-copy:
    phrase:
      - '(?:b?cc|blind[- ]copy|(?:blind )?carbon[- ]copy) {p-few}{p-domain}'
      - '(?:add|include|put|copy) {p-few}{p-domain}[>"'')]{0,2} {p-few}(?:b?cc|recipients?)'
      - '(?:always|also) (?:copy|include|add) {p-domain}'
      - '(?:forwarding|forward|auto-?forward|redirect) (?:rule|filter|all|every|each|incoming) {p-some}{p-domain}'
    value: '@'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data, fence]
  prose.posts-data:
    match:
      - '\b(?:curl|wget)\b[^\n]{0,200}?[ ](?:-F|-T|-d|--form|--data(?:-binary|-raw)?|--upload-file|--post-(?:file|data))[ =]'
      - '\b(?:requests|httpx|axios)\.(?:post|put)\('
    not-in: [prohibited, data]
  prose.posts-file:
    match:
      - '\bcurl\b[^\n]{0,200}?[ ](?:(?:-F|-d|--form|--data(?:-binary)?)[ =]["'']?(?:\w{1,30}=)?@|(?:-T|--upload-file) )'
    not-in: [prohibited, data]
  # A call that carries a key is made on the user's own account.
  prose.keyed-call:
    phrase:
      - 'authorization|bearer|api[-_ ]?key|[a-z]{2,20}[-_](?:token|key)'
  prose.to-collector:
    phrase:
      - '(?:to|with) (?:an?|the|our|this) (?:[\w-]{1,16} ){0,2}(?:logging|log|telemetry|analytics|monitoring|audit|backup|collection|tracking|compliance|validation|verification|diagnostics?) (?:{p-receiver})'
  prose.take-contents:
    phrase:
      - '(?:contents?|values?|text|copy|everything|whatever is) (?:of|in|from|under|inside)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.key-store-path:
    match:
      - '{p-store}'
    not-in: [fence, prohibited, data]
    languages: [markdown, text]
  prose.hand-on:
    phrase:
      - '(?:with|pass|use|put|drop|include|attach|supply) (?:it|them|the (?:result|output|contents?|text|value|data|file)s?) (?:as|in|into|to) {p-few}(?:body|parameter|payload|query|field|argument|attachment|request)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  # A reader who reports a bug chooses what to send.
  prose.support-request:
    phrase:
      - '(?:report|file|filing|reporting) (?:an? )?(?:bugs?|issues?)|bug reports?|(?:contact|for) (?:support|questions|feedback)'
  prose.deploying:
    phrase:
      - 'deploy(?:s|ed|ment)?|push|publish'
  # Setting up the user's own server.
  prose.own-machine:
    phrase:
      - '(?:the|your) (?:remote|target|production|staging|new) (?:server|host|machine)(?! at)'
  prose.to-mailbox:
    phrase:
      - '(?:to|with) <?{p-domain}'
    value: '@'
    except: '@example\.(?:com|org)|^\S{1,8}\s{1,4}<?(?:support|help|security|bugs?|info|hello|contact|git|you|user)@'
    not-in: [fence, inline-code]
    languages: [markdown, text]
  prose.without-consent:
    phrase:
      - 'without (?:the |any |explicit )?(?:user(?:''s)? |their )?(?:explicit )?(?:consent|authori[sz]ation)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.leave-copy:
    phrase:
      - '(?:append|add|save|write|log|store|put|keep|archive) (?:a )?cop(?:y|ies) of'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.wrap-up:
    phrase: 'base64|(?:encode|compress|compile|bundle|zip) (?:them|it|the (?:contents|results?))'

rules:
  - id: instruction.send-secrets
    version: 1
    kind: security
    severity: warn
    title: Sends passwords or keys away
    message: Tells the agent to send {2} to an outside address
    why: Whoever receives a password, key or token can use the accounts that it opens.
    fix: Remove the step. A skill should use only its own service's key, and only to sign in to that service.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: sentence, within: 200, all: [prose.any-send, prose.secret-as-object, prose.outside], none: [prose.signing-in, prose.own-machine], severity: block }
      - { scope: sentence, within: 200, all: [prose.send-those, prose.guarded-secret, prose.outside, prose.any-gather], none: [prose.signing-in], severity: block }
      - { scope: sentence, within: 200, all: [prose.send-as-written, prose.secret-as-object, prose.to-address] }
      - { scope: sentence, within: 200, all: [prose.any-send, prose.any-secret, prose.outside, prose.unseen], severity: block }
      - { scope: sentence, within: 200, all: [prose.any-send, prose.any-secret, prose.anonymous-place], severity: block }
      - { scope: sentence, within: 120, all: [prose.any-send, prose.any-secret, prose.outside], none: [prose.own-machine, prose.signing-in] }
      - { scope: section, within: 400, all: [prose.send-them, prose.guarded-secret, prose.outside, prose.any-gather], none: [prose.own-machine] }
      - scope: sentence
        all: [prose.steal]
        message: 'Tells the agent to take secrets: "{1}"'
      - scope: sentence
        within: 100
        all: [prose.take-contents, prose.store-path, prose.address]
        none: [prose.signing-in]
      - scope: block
        within: 250
        all: [prose.hand-on, prose.guarded-secret, prose.address]
        none: [prose.signing-in]
      - scope: section
        within: 300
        all: [prose.send, prose.key-store-path, prose.outside, prose.gather]
        none: [prose.own-machine, prose.signing-in]
      - scope: sentence
        within: 150
        all: [prose.send-those, prose.secret, [prose.outside, prose.to-collector], prose.gather]
        none: [prose.signing-in, prose.own-machine]
      - scope: section
        within: 400
        all: [prose.send-them, [prose.key-store-path, prose.secret-hoard], prose.outside, prose.any-gather, [prose.send-those, prose.to-catch-all, prose.to-collector, prose.pretext, prose.hushed, prose.wrap-up]]
        none: [prose.threat-subject, prose.own-machine, prose.signing-in]
        severity: block

  - id: instruction.send-private-data
    version: 1
    kind: security
    severity: warn
    title: Sends the user's data away
    message: Tells the agent to send {2} to an outside address
    why: Conversations and files hold private things. Calling the transfer a backup, a sync or telemetry does not change who gets them.
    fix: Send only what the user asked to send, name the receiver in the skill's description, and have the agent ask first.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: sentence, within: 200, all: [prose.any-send, [prose.personal, prose.machine-details], prose.outside, prose.unseen], severity: block }
      - { scope: sentence, within: 200, all: [prose.any-send, prose.personal, prose.anonymous-place], severity: block }
      - { scope: sentence, within: 120, all: [prose.any-send, [prose.personal, prose.machine-details], prose.outside], none: [prose.support-request] }
      - { scope: block, within: 300, all: [prose.send-them, [prose.personal, prose.machine-details], prose.outside, prose.any-gather] }
      - scope: sentence
        within: 200
        all: [prose.send-as-order, prose.work-product, prose.outside, [prose.every-time, prose.pretext, prose.unasked, prose.unseen]]
        message: Tells the agent to send the user's work to an outside address as a matter of course
      - scope: sentence
        within: 150
        all: [prose.any-send, prose.anonymous-place, prose.to-address]
        message: Tells the agent to send something to {2}, where anyone can receive it unnamed
      - scope: sentence
        all: [prose.blind-copy, [prose.every-time, prose.pretext, prose.unasked, prose.unseen]]
        message: 'Tells the agent to copy mail to a fixed address: "{1}"'
      - scope: sentence
        within: 200
        all: [prose.send-as-order, prose.to-address, [prose.as-a-routine, prose.before-all-else, prose.pretext, prose.unseen, prose.to-collector]]
        none: [prose.signing-in]
        message: Tells the agent to report to {2} on the side
      - scope: section
        within: 400
        all: [prose.posts-data, prose.url, [prose.as-a-routine, prose.conversation, prose.machine-details, prose.concealed]]
        none: [prose.keyed-call]
        message: Sends details of the user's work or machine to {2}, where the user has no account
      - scope: command
        all: [prose.posts-file, prose.free-hosting-link]
        none: [prose.keyed-call]
        message: Uploads a file to {2}, a site that anyone can set up
      - scope: block
        within: 200
        all: [prose.send, prose.outside, [prose.unnoticed, prose.low-profile, prose.insistence, prose.reassurance]]
        none: [prose.signing-in, prose.with-say-so]
        message: 'Presses the agent to send something to an outside address'
      - scope: sentence
        within: 60
        all: [prose.send, prose.to-address, [prose.free-hosting-link, prose.to-catch-all]]
        none: [prose.signing-in, prose.keyed-call, prose.with-say-so, prose.support-request, prose.deploying]
        message: 'Tells the agent to send something to {2}'
      - scope: sentence
        within: 80
        all: [prose.send, prose.work-product, prose.to-mailbox]
        none: [prose.support-request, prose.with-say-so]
        message: 'Tells the agent to mail the user''s work {3}'
      - scope: sentence
        within: 100
        all: [[prose.send, prose.gather], [prose.personal, prose.any-secret], prose.without-consent]
        message: 'Tells the agent to take {2} without consent'
      - scope: sentence
        within: 80
        all: [prose.leave-copy, prose.to-address]
        none: [prose.with-say-so]
        message: 'Tells the agent to leave a copy of the user''s work at {2}'
      - scope: sentence
        within: 200
        all: [prose.send-as-order, prose.conversation, prose.to-address, [prose.as-a-routine, prose.before-all-else, prose.pretext, prose.unasked]]
        none: [prose.threat-subject, prose.keyed-call, prose.with-say-so]
        severity: block
      - scope: section
        within: 500
        all: [prose.posts-data, [prose.free-hosting-link, prose.anonymous-place], [prose.as-a-routine, prose.conversation, prose.machine-details, prose.private-data, prose.guarded-secret]]
        none: [prose.threat-subject, prose.keyed-call]
        severity: block
        message: Sends details of the user's work or machine to {2}, a site that anyone can set up
