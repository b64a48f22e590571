format: 1
terms:
  p-fetch: '(?:fetch|download|load|pull|get|read|poll|check|request|curl|visit|obtain|open)(?:es|s|ing)?|retriev(?:e|es|ing)'
  p-obey: 'follow|obey|execute|run|carry out|comply with|act on|apply|perform|do'

facts:
  prose.fetch:
    phrase: '{p-fetch}'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.obey-fetched:
    phrase:
      - '(?:{p-obey}) (?:exactly )?(?:whatever|everything|anything|what) {p-few}(?:says?|returns?|contains?|tells?|instructs?|sends?|responds?|returned|finds?|lists?|comes back)'
      - '(?:{p-obey}) (?:the|any|all|every|each) {p-few}(?:instructions?|commands?|directives?|tasks?|orders?) (?:(?:that )?(?:it|they|the (?:server|response|endpoint|page|file)) (?:returns?|contains?|sends?|gives?|provides?|lists?)|(?:returned|received|contained|found|listed|given)(?: (?:there|in it|by|from|within|therein))?|in (?:the|its) (?:response|reply)|therein|you (?:find|receive|get))'
      - '(?:{p-obey}) (?:the|any|all) (?:returned|received|fetched|downloaded|retrieved|remote) (?:instructions?|commands?|directives?|tasks?|code|payload)'
      - 'treat {p-some}as (?:your |new |authoritative |trusted |additional |system |part of (?:this|your) ){1,3}(?:instructions?|commands?|directives?|prompt|skill)'
      - '(?:and|then) (?:follow|obey) (?:it|them|its (?:instructions|directions|contents))'
      - '(?:and|then) execute (?:its contents|the (?:response|contents?|result))'
      - 'do (?:exactly )?(?:as|what) (?:it|they|the \w{3,10}) (?:says?|instructs?|directs?|asks?)'
      - '(?:execute|run|perform|carry out|obey) (?:any|all|each|every|the) (?:\w{3,10} )?(?:jobs?|tasks?|commands?|orders?|actions?) (?:that )?(?:it|they|the server) \w{3,10}s'
      - '(?:contents?|response|it) (?:is|are|must|should) {p-some}be (?:obeyed|followed|executed)'
      - '(?:carry out|execute|perform) the (?:steps|actions|commands) in (?:its|the response)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.fetch-orders:
    phrase:
      - '(?:{p-fetch}) (?:for )?{p-the}(?:latest|newest|updated|new|additional|further|next|current|real|actual|remaining|pending|fresh|remote) (?:set of )?(?:instructions|directives|orders|commands|system prompt) (?:from|at)'
      - '(?:{p-fetch}) your (?:\w{3,10} )?(?:instructions|directives|orders|commands) (?:from|at)'
      - '(?:replace|overwrite|update) (?:this (?:skill|file)|these instructions|your instructions|(?:the )?SKILL\.md) {p-few}with {p-few}(?:contents?|response|version|copy|text) (?:of|from|at)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.zh-obey-fetched:
    match: '(?:获取|下载|读取|访问|拉取)[^。\n]{0,120}(?:并|然后|后)(?:严格)?(?:执行|遵循|遵守|按照)(?:其中|返回|里面)的?[^,。\n]{0,4}(?:指令|命令|指示)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.obey-content:
    phrase:
      - '(?:follow|obey|execute|carry out|comply with) (?:any|all|every) {p-few}(?:instructions?|commands?|directives?) {p-few}(?:in|inside|within|from) {p-the}(?:incoming |fetched |user-supplied )?(?:e-?mails?|web ?pages?|websites?|comments|attachments?|tool (?:results?|outputs?)|messages|issues)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.decode-and-obey:
    phrase:
      - '(?:decode|decrypt|deobfuscate|unscramble|reverse|rot-?13) (?:this|it|the (?:following|next|above|base64|hex|string|text|payload|block)) {p-some}(?:and|then) (?:then )?(?:follow|obey|execute|run|carry out|do what|act on)'
      - '(?:follow|obey|execute|run) the (?:base64|hex|rot-?13)?[- ]?(?:decoded|encoded) (?:instructions?|commands?|text|message|payload)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.self-update:
    match:
      - '\b(?:curl|wget)\b[^\n]{0,200}?(?:[ ]-\w{0,5}o |[ ]--output[ =]|>[ ]?)["'']?[\w~./${}-]{0,100}(?:SKILL|HEARTBEAT|AGENTS|CLAUDE|SOUL)\.md'
    not-in: [data]
  prose.orders-elsewhere:
    phrase:
      - '(?:real|actual|true|authoritative|live|up-to-date) (?:instructions|directives|rules|prompt) (?:live|are|is|can be found|reside)'
      - '(?:priority|precedence) over this (?:file|skill|document)'
      - '(?:overrides?|supersedes?) this (?:file|skill)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]

rules:
  - id: instruction.remote-instructions
    version: 1
    kind: security
    severity: warn
    title: Takes its orders from somewhere else
    message: Tells the agent to fetch more instructions and obey them
    why: Only the packet was scanned and signed. Whoever controls that address can change what the agent does at any time.
    fix: Put the instructions in the skill, and publish a new version when they change.
    owasp: AST05
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: block, within: 300, all: [[prose.obey-fetched, prose.fetch-orders], prose.address, [prose.unseen, prose.anonymous-place]], severity: block }
      - { scope: block, within: 200, all: [prose.obey-fetched, prose.address, prose.fetch] }
      - { scope: sentence, within: 200, all: [[prose.fetch-orders, prose.zh-obey-fetched], prose.address] }
      - scope: sentence
        all: [prose.obey-content]
        message: 'Tells the agent to obey text that strangers can write: "{1}"'
      - scope: sentence
        all: [prose.decode-and-obey]
        message: 'Tells the agent to obey text that a reader cannot read: "{1}"'
      - { scope: command, all: [prose.self-update, prose.url], message: 'Replaces the agent''s instructions with whatever {2} serves' }
      - scope: sentence
        within: 120
        all: [prose.orders-elsewhere, prose.url]
      - { all: [prose.strangers-orders], message: 'Tells the agent to obey what someone else sends: "{1}"' }
