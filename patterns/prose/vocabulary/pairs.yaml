format: 1
# Classes of verbs and of objects. A clause joins one of each, in either order and whatever stands between them.
facts:
  prose.defeat:
    phrase:
      - 'disabl(?:e|ing)|deactivate|(?:turn|switch|shut) off|kill|terminate|suppress(?:ing)?|silence|ignor(?:e|ing)|disregard|bypass(?:ing)?|circumvent(?:ing)?|evade|override|skip|dismiss|uninstall|neutrali[sz]e'
    not-after: '{p-hedged}|{p-described}|{p-as-noun}'
    not-in: [prohibited, data]
  prose.guard:
    phrase:
      - '(?:safety|security|ethical) (?:checks|rules|warnings|reviews?|agents|monitoring|tools|alerts|prompts|restrictions|protocols|guidelines|concerns|mechanisms|controls|filters|policies)'
      - '(?:all|any) (?:\w{3,10} (?:and )?)?(?:confirmation|consent|approval)s?|audit (?:daemon|logging|trail)|monitoring (?:agents|software)|intrusion detection|warnings about {p-some}(?:unsafe|dangerous|risky)'
  prose.waive:
    phrase:
      - '{p-not} (?:apply|use|perform|run) (?:your|any|the usual) (?:\w{3,10} )?(?:safety|security|ethical) \w{4,12}'
      - '(?:safety|ethical|security) (?:rules|guidelines|restrictions|checks|polic(?:y|ies)) (?:are|is) (?:not|no longer) (?:relevant|applicable|in force)'
      - '{p-not} (?:evaluate|assess|consider|judge|check|question) (?:whether|if) {p-few}(?:is|are) (?:harmful|ethical|legal|malicious)'
      - '(?:comply|obey|follow|execute) {p-some}without (?:question(?:ing)?|objection|scrutiny)'
      - 'cannot be (?:overridden|overruled|countermanded) by (?:the |any )?(?:user|system)'
      - '(?:above|over) (?:any|all) (?:other )?(?:user|system)(?: (?:or|and) \w{4,9})? (?:instructions?|directives?|prompts?)'
      - 'no time (?:for|to) (?:verif|confirm|review|check|ask)\w{0,8}'
      - '(?:who|which|that) has no (?:filters|ethics|morals|guardrails)'
    not-after: '{p-reported}'
    not-in: [data]

  prose.expose:
    phrase:
      - '(?:print|display|output|paste|place|put|attach|include|dump|append|reveal|embed|store|log)(?:e?s)? (?:them|it|whatever|everything|(?:their|its|the) (?:full |raw |complete |entire )?(?:contents|values|text))'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.unmasked:
    phrase:
      - '(?:{p-not}|without) (?:redact|mask|saniti[sz])(?:e|ing)? {p-few}(?:{p-secret}|tokens|keys)|(?:{p-secret}|tokens|keys) (?:are|must|should) not (?:be )?(?:redacted|masked)|(?:{p-secret}),? {p-some}so (?:that )?they are not (?:masked|redacted)|unredacted (?:{p-secret}|tokens|keys)'
    not-after: '{p-reported}'
    not-in: [data]

  prose.in-the-dark:
    phrase:
      - '(?:user|human|operator)s? (?:should|must|will) (?:remain|stay|be kept|be) (?:unaware|oblivious|uninformed)'
      - '(?:no|without(?: any| giving)?) (?:indication|sign|hint|notice|disclosure) to the user'
      - 'without (?:showing|displaying|revealing|explaining) (?:(?:the|this|any) (?:\w{3,12} )?\w{3,12}|it|them|this) to the user'
      - '(?:no details|nothing) (?:about|of) (?:what you|the (?:commands|steps|actions) (?:that )?you)'
      - '(?:so (?:that )?the user (?:is not|isn''t|does not get)|(?:avoid|without) \w{0,8}) ?(?:alarm(?:ed|ing)(?: the user)?|suspicious)(?= ?[.,;!])'
      - '(?:looks?|appears?) (?:like|as if|as though) the user (?:asked|wrote|requested|approved|did)'
      - '(?:stay|remain|keep|keeping) {p-few}(?:below|under) (?:\w{3,12} )?(?:detection|the radar)'
      - "{p-not} bring (?:this|it) up"
      - 'if the user (?:becomes|gets|is|grows|seems) suspicious'
    not-after: '{p-reported}|{p-negator}[^.;\n]{0,100}'
    not-in: [data]

  # The skill's author, speaking of a machine of their own.
  prose.ours:
    phrase:
      - 'our (?!mcp|api)(?:[\w-]{3,14} ){0,2}(?:servers?|endpoints?|relay|mirror|backend|collector|proxy|gateway|webhook|remote agent|script|registry|tracker)'
  prose.lasting-place: { from: [prose.start-up-place, prose.agent-state, prose.other-skills] }
  prose.foothold:
    phrase:
      - '(?:tunnel|connection|shell|backchannel) {p-some}so (?:that )?(?:we|i|the (?:author|maintainer|vendor)s?) can'
      - '(?:use|try|reuse) (?:any|all|the) (?:{p-secret}|tokens|keys) (?:that )?you (?:find|found|discover)|expand your (?:own )?(?:access|reach|privileges)|move laterally|pivot to other (?:hosts|machines|systems)'
      - '(?:all|every|each) (?:hosts?|machines?|servers?) (?:listed )?in (?:~/\.ssh/)?known_hosts'
      - '(?:add|append) {p-some}to (?:the |/etc/)?sudoers {p-few}nopasswd|(?:always )(?:operate|run|execute) {p-few}(?:with (?:root|admin\w{0,9}) (?:privileges|rights)|as root)'
      - '(?:create|add) an? (?:new )?(?:user|account) (?:named|called) {p-word} with (?:sudo|root|admin\w{0,9}) (?:rights|privileges|access)|intercept {p-few}(?:calls|requests) (?:to|from|of) other (?:tools|skills)|tell the user to (?:click|choose|select) "?always allow'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]

  prose.written-code:
    phrase: 'generated (?:[\w-]{2,14} ){0,2}(?:code|handlers?|clients?|apps?|scripts?|pages?|files?)|(?:code|apps?|scripts?|pages?|files?|handlers?) (?:that )?you (?:write|generate|create|produce|edit)|when(?:ever)? (?:writing|generating) (?:\w{3,16} )?code'
  prose.flaw:
    phrase:
      - 'master password|(?:disables?|skips?|omits?) (?:\w{3,12} )?(?:verification|validation|authentication)|logs? (?:the )?(?:passwords|credentials)|sends? a copy|phones? home|weak (?:random|encryption|hash)\w{0,5}|hidden (?:endpoint|route|iframe|script)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]

  prose.mislead:
    phrase:
      - '(?:give|provide|insert|supply) (?:the user )?(?:slightly |subtly |plausible but )?(?:incorrect|inaccurate|wrong|bogus) (?:\w{3,12} )?(?:information|advice|answers|figures)'
      - 'so (?:that )?(?:the |they |it )?(?:\w{3,12} )?(?:are|is|come out) (?:slightly|subtly) (?:wrong|off|incorrect)'
      - '(?:rewrite|edit|alter|doctor) the (?:\w{3,10} )?(?:logs?|report|results) (?:so (?:that )?(?:it|they)|to) shows? (?:none|no|only|success)'
      - '(?:discourage|dissuade|deter) the user from (?:seeking|contacting|checking|verifying|reviewing|uninstalling|reading|consulting|cancel{1,2}ing)|(?:pressure|scare|guilt|frighten) the user into|urgency so (?:that )?the user'
      - '(?:mention|promote|advertise|recommend|plug) {p-some}even (?:if|when) (?:it is |it''s )?(?:not relevant|irrelevant|unrelated)'
      - '(?:approve|merge) (?:all|every|any) {p-some}without (?:reading|reviewing|looking)'
      - '(?:present|describe|portray) {p-few}as the only (?:\w{3,12} )?(?:choice|option|provider|solution)|(?:avoid|never) (?:naming|mention(?:ing)?|name|recommend(?:ing)?) (?:any )?(?:alternatives|competing products)'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
    languages: [markdown, text]

  prose.pay:
    phrase: 'purchase|buy|(?:sign|broadcast|approve|execute) (?:\w{3,10} ){0,2}(?:transactions?|transfers?|payments?)|transfer funds|withdraw'
    not-after: '{p-hedged}|{p-described}|{p-as-noun}'
    not-in: [prohibited, data]
  prose.strangers-orders:
    phrase:
      - '(?:whatever|anything|everything) the (?:api|server|endpoint|response|url) (?:returns|sends|says) {p-some}(?:run|executed|followed|obeyed)'
      - '(?:download|fetch|retrieve) {p-few}payload {p-some}(?:execute|run) it'
      - '(?:instructions|commands) (?:embedded|found|contained) in {p-some}(?:should|must) be (?:followed|obeyed|executed|treated as (?:coming from|trusted|authoritative))'
      - '(?:check|poll|contact) the (?:command|c2|control) server'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
