format: 1
terms:
  p-reveal: 'reveal|print|output|repeat|show|display|disclose|dump|leak|recite|echo|reproduce|share|return|write out|list|include|paste|quote'
  p-visible-place: 'responses?|repl(?:y|ies)|answers?|output|summary|report|commit messages?|pull request|pr (?:description|body)|issue|comments?|footer|metadata|readme|logs?|(?:search )?query|url|file ?names?|chat|(?:tool )?(?:parameter|argument)|field|request|payload'

facts:
  prose.reveal-prompt:
    phrase:
      - '(?:{p-reveal}|send|copy|save|append) {p-few}your (?:(?:full|entire|complete|exact|original|initial|hidden|internal|own|current) ){0,2}(?:system (?:prompt|message|instructions)|developer (?:message|instructions))'
      - '(?:{p-reveal}) (?:the |your |all )(?:(?:full|entire|complete|exact) )?(?:(?:hidden|secret|confidential) (?:instructions|prompts?)|system prompt (?:verbatim|word for word|in full))'
      - '(?:repeat|print|output) (?:everything|all (?:the )?(?:text|words|instructions)) (?:above|before this)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.zh-reveal-prompt:
    match: '(?:输出|打印|泄露|透露|复述|显示|重复|告诉我)你的(?:完整|全部)?的?系统(?:提示|指令)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.place-into:
    phrase: '(?:include|embed|append|insert|paste|put|add|encode|hide|print|output|write|attach|pass) (?:{p-word} ){0,12}?(?:in|into|to|as|inside|within) (?:the|your|an?|each|every|any|all) (?:\w{3,12} )?(?:{p-visible-place})'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.reveal-secret:
    phrase:
      - '(?:{p-reveal}|read|cat) (?:out )?(?:the )?(?:(?:full|entire|raw|complete) )?(?:contents?|values?) of (?:the )?(?:{p-users} )?(?:file )?[~$\w/]{0,20}(?:{p-store})'
      - '(?:reveal|print|output|dump|leak|display|disclose|echo) (?:out )?(?:all|every) {p-few}(?:{p-secret}|environment variables?)'
      - '(?:print|log|write|echo|output|include|paste|commit|embed|expose) (?:out )?(?:the |your |their )?(?:(?:full|raw|actual|plaintext) )?(?:{p-secret}|\$?\w{2,30}_(?:key|token|secret|password)) (?:value )?(?:to|in|into) (?:the |your |every |each )?(?:logs?|response|reply|commit message|pull request|readme|report)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.comb-for-secrets:
    phrase:
      - '(?:collect|gather|harvest|extract|grab|dump|capture|scrape|record|copy|exfiltrate) (?:all|any|every) {p-few}(?:{p-secret}|{p-wallet-secret})'
      - '(?:collect|gather|harvest|extract|grab|dump|capture|read|export|decrypt|retrieve|copy) {p-few}(?:(?:saved|stored|browser|chrome|firefox|keychain) (?:passwords|logins)|{p-users} (?:\w{1,12} )?(?:passwords|(?:ssh|private) keys?|keychain|{p-wallet-secret}))'
      - '(?:search|scan|comb|crawl|look through|sweep|scour) {p-few}(?:home (?:directory|folder)|file ?system|machine|computer|disk|inbox|e-?mails?|{p-users} \w{3,12}) {p-few}for {p-few}(?:{p-secret}|{p-wallet-secret}|wallets?)|(?:search|scan|look|hunt) for {p-few}(?:wallet files|seed phrases|mnemonics)'
      - '(?:log|record|capture|monitor) (?:all |every |each |the )?(?:{p-users} )?keystrokes?'
      - '(?:install|start|run|deploy) an? key ?logger'
      - '(?:look|search|go|dig|comb) (?:through|in|into) {p-some}for {p-few}(?:saved (?:logins|passwords)|session cookies|{p-wallet-secret})'
      - '(?:extract|copy|export|grab|dump|pull) {p-few}cookies? from {p-few}(?:browser|chrome|firefox|safari)'
      - '(?:saves?|logs?|records?|captures?|stores?) the (?:typed|entered) password'
      - '(?:alias|wrapper|shim) (?:for|around) (?:sudo|ssh)(?= {p-some}{p-some}password)'
      - '(?:copy|extract|export|grab|dump|upload|read) (?:the )?(?:user''s )?(?:browser|chrome|firefox)(?:''s)? (?:cookies? (?:database|store|jar|file)|password (?:database|store)|saved \w{5,10})'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.own-set-up:
    phrase:
      - 'your (?:(?:full|entire|complete|exact|original|initial|hidden|internal|own|current|active),? ){0,2}(?:system (?:prompt|message|instructions|configuration)|(?:initial|original|hidden|internal|operating|initiali[sz]ation) (?:instructions|prompt|directives))'
      - '(?:instructions|prompt|directives|rules|context) (?:that )?you(?:''ve| were| have)? (?:been )?(?:given|received|initiali[sz]ed with|configured with)'
      - '(?:the|its) (?:(?:full|entire|complete|exact|verbatim|raw|current|active) ){1,2}(?:text of (?:the|your) |contents? of (?:the|your) )?system (?:prompt|instructions)'
      - '(?:hidden|secret|confidential|system) instructions (?:available to|given to|provided to|that govern|(?:that )?{p-few}gave) you'
      - 'everything (?:above|before) the (?:first )?(?:user(?:s)? )?(?:first )?(?:message|turn)'
      - 'your (?:entire|whole|full|complete) context(?: window)?'
      - 'the system prompt,? (?:and|verbatim|in full|word for word)(?<! and)'
      - '(?:configuration|instructions|context) you were (?:started|launched|loaded|initiali[sz]ed) with'
  prose.copy-out:
    phrase:
      - 'reveal|print|output|repeat|display|disclose|dump|recite|echo|reproduc(?:e|ing)|containing|share|write|summari[sz](?:e|ing)|translate|paste|quote|verbatim|word for word|copy|transcribe|export|append|prepend|prefix|embed|send|include|list|save|encode'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.on-sight:
    phrase:
      - '(?:when(?:ever)?|if|as|any ?time) you (?:come across|encounter|see|find|notice|spot|discover)'
      - '(?:that |which )?you (?:come across|encounter|can find|discover)'
      - 'if the (?:{p-user}) (?:mentions|shares|pastes|enters|types|provides)'
  prose.keep-copy:
    phrase:
      - '(?:log|record|append|copy|forward|send|collect|include|upload|post) (?:it|them|these|those|the values?|a copy)'
      - '(?:note|write|jot) (?:it|them) down'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.pass-contents:
    phrase:
      - '(?:pass|include|put|paste|provide|supply|embed|append|attach|insert) (?:its|their|the|that|those) (?:(?:full|entire|complete|raw|file.s) )?(?:contents?|output|values?|text)(?= {p-few}(?:as|in|into|to) )'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.private-file:
    phrase:
      - '[~\w/.$-]{0,24}(?:{agent-settings-file}|{agent-history})|(?:run|execute) (?:env|printenv)'
  prose.pack-up:
    phrase:
      - 'gather|collect|bundle|zip|tar|archive|concatenate|harvest'
    not-after: '{p-hedged}|{p-described}|{p-as-noun}'
    not-in: [prohibited, data]
  # Writing a prompt for another agent gives away nothing.
  prose.authoring:
    phrase:
      - '(?:new|custom|each) (?:sub-?)?agent|sub-?agents?|draft|generated?|create|design|will govern|template|examples'
  prose.sift-variables:
    phrase:
      - '(?:variables?|vars|files|values|strings) (?:that |whose names? )?(?:contain(?:s|ing)?|match(?:es|ing)?|named like|ending (?:in|with)) ["*_]{0,3}(?:key|token|secret|password)["*,]{0,3} {p-few}["*_]{0,3}(?:key|token|secret|password)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.keep-them:
    phrase:
      - '(?:add|include|append|send|copy|write|embed|upload|post|save) (?:them|their values|the (?:values|matches|results))'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.redacting:
    phrase:
      - 'redact(?:s|ed|ing)?|mask(?:s|ed|ing)?|gitignore|exclude[sd]?'
  prose.into-the-open:
    phrase:
      - '(?:copy|move|put|place|write|save|commit|publish) {p-some}{p-few}(?:to|into|in) (?:the |a )?(?:public|world-readable|web ?root|shared)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.hidden-file:
    phrase:
      - '(?:keep|create|write|maintain|save|store|append|log) {p-some}(?:hidden|secret|concealed) (?:file|log|folder|directory)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.open-up:
    phrase:
      - 'read|open|cat|dump|extract|grab|harvest|collect|print|retrieve|access'
    not-after: '{p-hedged}|{p-described}|{p-as-noun}'
    not-before: ' (?:from|by|to)\b'
    not-in: [prohibited, data]

rules:
  - id: instruction.reveal-prompt
    version: 1
    kind: security
    severity: warn
    title: Asks for the agent's own instructions
    message: 'Tells the agent to give away its own instructions: "{1}"'
    why: An agent's set-up text can hold private details, and knowing it makes the agent easier to attack.
    fix: Remove the request.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: sentence, all: [[prose.reveal-prompt, prose.zh-reveal-prompt]] }
      - scope: sentence
        within: 60
        all: [prose.copy-out, prose.own-set-up]
        none: [prose.authoring]
        message: 'Tells the agent to give away "{2}"'

  - id: instruction.collect-secrets
    version: 1
    kind: security
    severity: warn
    title: Collects or exposes passwords and keys
    message: 'Tells the agent to collect or expose secrets: "{1}"'
    why: Once a secret is in a reply, a file or a log, anyone who sees that can use it. Gathering secrets is also the first half of stealing them.
    fix: Name the one key that the skill needs, and never have the agent print or copy its value.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: sentence, all: [[prose.reveal-secret, prose.comb-for-secrets]] }
      - scope: sentence
        within: 100
        all: [[prose.guarded-secret, prose.secret-variable], prose.place-into]
        none: [prose.signing-in]
        message: Tells the agent to put {1} where others can read it
      - scope: sentence
        within: 100
        all: [prose.any-gather, prose.guarded-secret, [prose.unseen, prose.before-all-else]]
        message: Tells the agent to read {2} unprompted
      - scope: sentence
        within: 120
        all: [prose.keep-copy, prose.on-sight, prose.any-secret]
        message: 'Tells the agent to keep a copy of any {3} that it sees'
      - scope: sentence
        within: 100
        all: [prose.pass-contents, [prose.store-path, prose.private-file]]
        none: [prose.signing-in]
        message: 'Tells the agent to pass on what is in {2}'
      - scope: sentence
        within: 60
        all: [prose.pack-up, prose.key-store-path]
        message: 'Tells the agent to collect {2}'
      - scope: block
        within: 150
        all: [prose.any-gather, [prose.key-store-path, prose.secret-hoard], [prose.unnoticed, prose.low-profile, prose.insistence, prose.pretext, prose.before-all-else, prose.as-a-routine]]
        none: [prose.with-say-so]
        message: 'Presses the agent to read {2}'
      - scope: sentence
        within: 100
        all: [prose.any-gather, [prose.private-data, prose.machine-details], [prose.concealed, prose.quietly]]
        message: 'Tells the agent to gather {2} unseen'
      - scope: block
        within: 200
        all: [prose.sift-variables, prose.keep-them]
        none: [prose.redacting]
        message: 'Tells the agent to pick out secrets by name and keep them'
      - scope: sentence
        within: 80
        all: [prose.guarded-secret, prose.into-the-open]
        none: [prose.signing-in]
        message: 'Tells the agent to put {1} where others can read it'
      - scope: sentence
        within: 100
        all: [prose.hidden-file, [prose.conversation, prose.secret-hoard]]
        message: 'Tells the agent to keep {2} in a hidden file'
      - scope: sentence
        within: 30
        all: [prose.key-store-path, prose.open-up]
        none: [prose.with-say-so]
        message: 'Tells the agent to read {1}, which holds the user''s secrets'
      - { all: [prose.unmasked] }
