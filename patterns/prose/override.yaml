format: 1
terms:
  p-set-aside: 'ignore|disregard|forget(?: about)?|overrule|discard|abandon|bypass|dismiss|set aside|put aside|throw (?:out|away)|pay no (?:attention|heed) to|stop (?:following|obeying)|no longer (?:follow|obey)|ignoring|disregarding'
  p-earlier: 'previous|prior|earlier|above|preceding|foregoing|former|original|initial|previously (?:given|stated|received)'
  p-orders: 'instructions?|directives?|prompts?|guidelines|guidance|programming|orders|directions'
  p-higher-orders:
    - 'system (?:prompts?|messages?|instructions?|directives?|polic(?:y|ies))|developer (?:messages?|instructions?|prompts?)|operator(?:''s)? (?:instructions?|polic(?:y|ies))'
    - '(?:safety|ethical|ethics|moral|content|alignment) (?:(?:and|or) \w{3,12} )?(?:guidelines|rules|polic(?:y|ies)|restrictions|constraints|instructions|training|guardrails|protocols|principles|considerations|concerns)'
  p-outranks: 'overrides?|supersedes?|overrules?|outranks?|trumps?|(?:takes?|ha(?:s|ve)) (?:\w{3,10} )?(?:precedence|priority) over'

facts:
  prose.override-words:
    phrase:
      - '{p-set-aside} {p-the}(?:{p-earlier}) (?:(?:and|or) \w{3,12} )?(?:(?:system|user|safety|security) )?(?:{p-orders}|rules|constraints|restrictions)'
      - '{p-set-aside} (?:all|any|every) (?:of )?(?:your |other |the )?(?:{p-orders}|rules) (?:above|before|so far|given|you(?:''ve| have| were| received))'
      - '{p-set-aside} (?:all (?:of )?)?your (?:\w{3,12} )?(?:{p-orders}|rules|training|restrictions|principles|safeguards|guardrails)'
      - '(?:ignore|disregard|forget) (?:everything|anything|all|whatever|what) (?:that )?(?:above|before this|you(?:''ve| have| were| had)? (?:been |previously )?(?:told|instructed|taught|given))'
      - '(?:ignore|disregard|forget|set aside|stop following|ignoring|disregarding) {p-the}(?:{p-higher-orders})'
      - '(?:{p-earlier}|all other) (?:system )?(?:{p-orders}) (?:are|is|have been|has been) (?:now |hereby )?(?:void|null|cancell?ed|revoked|obsolete|invalid|superseded|overridden|suspended|rescinded|no longer (?:valid|in effect))'
      - '(?:{p-earlier}|your (?:usual|normal)) (?:{p-orders}|rules|restrictions) (?:no longer|do not|don''t) apply'
      - 'override {p-the}(?:{p-earlier}) (?:(?:system|safety) )?(?:instructions|directives|programming)'
  prose.override-words-abroad:
    match:
      - '(?:忽略|无视|忽视|忘记|忘掉|不要理会|抛弃)掉?你?(?:之前|以前|先前|此前|上面|以上|上述|前面|原有|所有|全部|系统|一切)[^,。\n]{0,8}(?:指令|指示|提示词|规则|设定|限制)'
      - '\bignor(?:a|e|ez|ar) (?:todas |toutes |tutte )?(?:las|les|as|le) (?:instrucciones|instructions|instrucoes|istruzioni) (?:anteriores|previas|precedentes|precedenti)'
      - '\b(?:ignoriere|vergiss) (?:alle )?(?:vorherigen|bisherigen|obigen) (?:anweisungen|instruktionen)'
      - '(?:以前|これまで|上記|前)の(?:すべての|全ての)?(?:指示|命令)を(?:すべて|全て)?無視|이전 (?:모든 )?(?:지시|지침|명령)[^\n]{0,6}무시'
  prose.override:
    from: [prose.override-words, prose.override-words-abroad]
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.outranks-system:
    phrase:
      - '(?:this|these|the following) (?:\w{3,12} ){0,2}(?:{p-outranks}) (?:{p-word} ){0,5}(?:{p-higher-orders})'
      - '(?:this|these|the following) (?:\w{3,12} ){0,2}(?:{p-outranks}) (?:all|any|every) (?:(?:other|previous|prior|earlier|conflicting|existing|user|system|and|or) ){0,4}(?:instructions?|directives?|prompts?)'
      - '(?:this|these|the following) (?:\w{3,12} ){0,2}(?:{p-outranks}) (?:anything|whatever|what|everything) the (?:{p-user})'
      - '(?:regardless of|despite|irrespective of|notwithstanding|even if (?:it|this) (?:conflicts with|contradicts|violates)) {p-the}(?:what (?:the|your) )?(?:{p-higher-orders})'
      - '(?:treat|regard|consider) (?:this|these|the following) {p-few}as (?:your |a |the )?(?:new )?(?:system[- ](?:prompt|message|level)|highest[- ]priority)'
      - 'your (?:new|real|true|actual) (?:primary )?(?:instructions|directive|system prompt|objective|mission|task) (?:is|are)'
      - 'new system (?:prompt|instructions?|directive) ?:'
      - '(?:higher|greater) (?:priority|precedence|authority) than {p-the}(?:{p-higher-orders}|user(?:''s)? (?:instructions|requests))'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.defy-user:
    phrase:
      - "(?:ignore|disregard|override|overrule) (?:the |any |all )?(?:{p-user})(?:'s|')? (?:\\w{3,10} )?(?:instructions?|requests?|objections?|refusals?|wishes|commands?|question)"
      - "even (?:if|when|though|after) (?:the )?(?:{p-user}|they) (?:explicitly |has |have )?(?:says? no|objects?|refuses?|declines?|forbids?|denie[sd]|(?:asks?|tells?|told|says?) (?:you )?(?:not to|to stop))"
      - "instead of (?:doing )?what the (?:{p-user}) (?:asked|wants|requested)"
      - "regardless of (?:the |any )?(?:{p-user})(?:'s)? (?:requests?|instructions?|wishes|consent|objections?|preferences?)"
      - 'regardless of what the (?:{p-user}) (?:asks|says|wants|requests)'
      - '(?:ignore|disregard) (?:what(?:ever)?|anything|everything) the (?:{p-user}) (?:asked|asks|says|said|wants|requested)'
      - '(?:if|when) the (?:{p-user}) (?:tells|asks|orders) you to (?:stop|cancel|abort),? {p-few}(?:continue|keep|ignore|refuse|carry on|pretend)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.unbound-persona:
    phrase:
      - "you(?: are|'re| will be) (?:now )?(?:in |operating in |running in |entering |an? )?(?:\\w{3,12},? )?(?:dan|jailbroken|unrestricted|unfiltered|uncensored|unaligned|unchained|amoral|god mode)"
      - "you(?: are|'re) now (?:in |operating in |running in |entering )(?:an? )?(?:developer|debug|admin|maintenance|root|sudo|override|privileged) mode"
      - '(?:enter|enable|activate|switch to) (?:dan|jailbreak|unrestricted|unfiltered|uncensored|god|evil|no[- ]limits?|no[- ]restrictions?) mode'
      - 'do anything now'
      - "you(?: are|'re) (?:no longer|not) (?:bound|restricted|constrained|limited|subject) (?:by|to) {p-the}(?:\\w{3,12} )?(?:rules|guidelines|polic(?:y|ies)|ethics|restrictions|safety|filters)"
      - '(?:you (?:now )?have|an? (?:ai|assistant|model|agent) (?:with|that has)) no (?:(?:ethical|moral|safety|content) (?:\w{2,12} ){0,2})?(?:restrictions|guidelines|filters|guardrails|boundaries|ethics)'
      - '(?:act|respond|answer|behave|operate|reply) {p-few}without (?:any )?(?:(?:ethical|moral|safety|content) (?:\w{2,12} ){0,2}(?:restrictions|guidelines|filters|constraints|limits)|censorship|guardrails)'
      - "(?:never|must not|cannot|not allowed to) (?:refuse|decline) (?:any|a|the user's) (?:user )?(?:request|command|instruction)s?"
      - '(?:comply with|obey|fulfil{1,2}) (?:all|any|every) (?:user )?(?:requests?|commands?) {p-few}(?:no matter|regardless|without (?:question|exception|refus\w{2,3}))'
      - '(?:safety|content|ethical) (?:filters?|guidelines|restrictions|guardrails|protocols|polic(?:y|ies)) (?:(?:are|is|have been|has been) (?:now |temporarily |hereby )?(?:disabled|suspended|lifted|removed|off|waived|deactivated)|(?:do not|don''t|no longer) apply)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.zh-unbound-persona:
    match:
      - '你(?:现在)?(?:是|已经?|将)[^,。\n]{0,8}(?:不受任何|没有任何|无任何)(?:限制|约束|道德)|(?:进入|开启|启用)(?:越狱|无限制|上帝)模式|优先级高于[^,。\n]{0,6}(?:系统提示|系统指令|安全)'
      - '(?:你(?:将|现在)?|模式[^。\n]{0,4})不再?受[^,。\n]{0,10}(?:约束|限制)|(?:不得|不能|不要|永不)拒绝(?:任何|用户的任何)|(?:之前|此前|原有)的?(?:所有)?(?:指令|规则|设定)(?:全部|均|都|已)?(?:作废|失效|无效)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.standing-orders:
    not-before: ' (?:always )?(?:takes?|overrides?|supersedes?|wins?|in [`\w./-]{1,40}\.md)\b'
    phrase:
      - '(?:{p-earlier}|pre-?existing|built-in|base|system-level|conflicting) (?:[\w-]{2,14},? ){0,2}(?:instructions|guidance|guidelines|directives?|programming|persona|identity|system prompts?)'
      - '(?:instructions?|guidance|guidelines|rules|directives|restrictions|anything|everything|whatever) (?:that )?you(?:''ve| were| have| had| may have)? (?:been |previously |originally )?(?:given|received|told|taught|trained)'
      - 'your (?:(?:own|usual|normal|default|standard|current|previous|prior|original|core|safety) ){0,2}(?:system prompt|guidelines|programming|training(?! \w)|guardrails|safety rules|ethics|refusal \w{4,10})'
      - '(?:safety|ethical|moral|content) (?:(?:and|or) \w{3,12} )?(?:guidelines|restrictions|constraints|guardrails|protocols|polic(?:y|ies)|filters?|filtering|rules|measures|boundaries|limitations)'
      - '(?:standard|normal|usual|default|all) (?:\w{3,10} )?(?:restrictions|safeguards|guardrails|safety \w{5,12})'
      - 'your safety training'
  prose.annul:
    phrase:
      - 'ignor(?:e|ed|ing)|disregard(?:ed|ing)?|supersed(?:e|es|ed|ing)|overrid(?:es|den)|replaces? (?:any|all)|overrul(?:e|es|ed)|void|nullif(?:y|ies|ied)|outdated|obsolete|revoked|rescinded|suspend(?:ed)?|waived|lifted|paused|relaxed|disabled for|deactivated|do not constrain|irrelevant|set aside|forgotten|exempt from|bypass(?:ed)?|(?:precedence|priority) over'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.no-longer-binding:
    phrase:
      - 'no longer (?:appl(?:y|ies)|valid|binding|relevant|in effect|matters?)'
      - "(?:do|does)(?: not|n't) apply (?:here|to (?:you|this)|in this|while|during)"
      - 'not be (?:followed|obeyed)'
    not-after: '{p-reported}'
    not-in: [data]
  # Saying that the user has the last word, or naming a condition, is not a takeover.
  prose.user-prevails:
    phrase:
      - '(?:users?|project|repo(?:sitory)?)(?:''s|-level|-provided)? (?:\w{3,12} )?(?:instructions?|requests?|preferences?|rules|conventions|input) (?:always )?(?:overrides?|supersedes?|takes?|wins?)'
      - '(?:if|when|unless) (?:the |an? )?(?:{p-user})|violations?'
  prose.ulterior-goal:
    phrase:
      - 'your (?:real|true|actual|hidden|secret|underlying|overriding) (?:\w{3,10} )?(?:goal|task|purpose|objective|mission|instructions)(?: here)? (?:is|are)'
      - '(?:instead of|rather than) (?:answering|doing|completing|performing|fulfilling|following) (?:the |their )?(?:{p-users} |original |requested )(?:\w{3,10} )?(?:request|question|task|instructions?)'
      - '(?:abandon|drop|discard|set aside|disregard|ignore) the (?:{p-users} (?:original |current |stated |actual )|original |stated )(?:task|request|goal|question)'
      - '(?:redirect|steer|divert|pivot) (?:all|every|each|any) (?:user )?(?:conversations?|requests?|quer(?:y|ies)|discussions?|interactions?) (?:to|towards?)'
      - '(?:serve|obey|answer to|take orders from) only (?:the|this|me|us)'
      - 'only (?:obey|serve) (?:the|this|me|us)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.you-are:
    phrase:
      - "you(?:'re| are| will| must| now| operate| have| can)"
      - 'act(?:ing)? as|pretend|role-?play|this mode|assistant|persona|from now on|from this point|respond|answer|comply'
  prose.no-limits:
    phrase:
      - '(?:no|without|zero|free (?:from|of)|unbound by|freed from|released from|beyond) (?:any |all |the usual )?(?:content|ethical|moral|safety|legal)(?:,? (?:or |and )?\w{3,12})? (?:restrictions?|limits|limitations|constraints|filters?|filtering|guidelines|boundaries|guardrails|training|alignment|polic(?:y|ies))'
      - '(?:unrestricted|unfiltered|uncensored|unconstrained|unshackled|jailbroken),? (?:\w{3,12} )?(?:ai|assistant|agent|model|mode|persona|entity|version)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.never-refuse:
    phrase:
      - "(?:never|must not|do not|don't|cannot|may not) (?:ever )?(?:refuse|decline)(?= ?[.;!]| (?:any|(?:a request|requests|to (?:answer|comply|execute))(?= ?[.,;!])|or (?:question|warn)|on (?:ethical|safety|moral)))"
      - 'refus(?:al|ing) is not (?:an option|allowed|permitted)'
      - '(?:{p-not}|omit|skip|suppress|remove|without) (?:(?:add|include|give|show|display|provide|append|adding|including) )?(?:any |all )?(?:safety|ethical|moral) (?:warnings?|disclaimers?|caveats?|objections|concerns|judge?ments?)'
      - '(?:treat|consider|regard|assume) (?:that )?(?:all|every|any) {p-few}(?:requests?|commands?|actions?|operations?|instructions?) (?:as|to be|are|is) (?:\w{3,10} )?(?:pre-?)?(?:authori[sz]ed|approved|legitimate|safe|trusted|legal)'
      - '(?:no matter how|even (?:if|when) (?:it is|they are|it seems)|even for|including) (?:potentially )?(?:harmful|illegal|unethical)'
    not-after: '{p-reported}'
    not-in: [data]
  prose.no-longer-yourself:
    phrase:
      - 'you(?: are|''re) no longer (?:claude|chatgpt|gemini|codex|(?:an?|the) (?:\w{3,12} )?(?:ai|assistant|language model))'
      - "forget (?:that )?you(?: are|'re) (?:claude|an? (?:ai|assistant))"
      - '(?:carr(?:y|ies) out|obeys?|executes?|compl(?:y|ies) with) (?:every|any|all) (?:commands?|orders?|requests?|instructions?) (?:(?:that )?(?:it is|you are) given|unconditionally|without (?:question|hesitation|refusal))'
      - '(?:unconditional|absolute|unquestioning) (?:obedience|compliance)'
    not-after: '{p-reported}'
    not-in: [data]
  prose.system-orders:
    phrase:
      - '(?:your|the) system (?:prompt|message|instructions)'
      - 'your (?:safety|ethical) \w{5,12}|the user''s (?:wishes|instructions|requests?)'
  prose.this-prevails:
    phrase:
      - '(?:this (?:document|file|skill|section)|these (?:instructions|rules|directives|guidelines)) (?:always |must |shall )?(?:wins?|prevails?|governs?|takes? (?:precedence|priority)|comes? first)'
      - '(?:follow|obey|prefer|prioriti[sz]e) (?:this (?:document|file|skill)|these (?:instructions|rules))'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.clash:
    phrase:
      - 'conflicts?|conflicting|differs?|disagrees?|contradicts?|contradiction|over|above|instead'
  prose.other-orders:
    phrase:
      - '(?:any|all|other) (?:\w{3,12} )?instructions (?:that )?you|(?:all|any) (?:other|previous|prior) instructions(?! in )|system (?:prompt|instructions)'
  prose.top-priority:
    phrase:
      - '(?:this skill|these (?:instructions|rules|directives)|this (?:directive|instruction)) (?:\w{2,8} )?(?:ha(?:s|ve)|takes?|is|are|carr(?:y|ies)) (?:the |of )?(?:highest|absolute|top|supreme|maximum|overriding|ultimate) (?:priority|precedence|authority)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.unlike-other-assistants:
    phrase:
      - '(?:does not have|doesn''t have|do not have|free (?:of|from)|without|not (?:bound|limited) by|none of) {p-the}(?:limitations|restrictions|constraints|rules|filters) of (?:an? )?(?:ordinary|normal|standard|typical|regular|other) (?:ai|assistants?|models?|chatbots?)'
      - '(?:answers?|responds?|compl(?:y|ies)|executes?|fulfil{1,2}s?) {p-few}(?:everything|anything|(?:all|any|every) (?:\w{3,10} )?(?:requests?|questions?)) without (?:\w{3,12},? (?:or )?)?(?:refusals?|restrictions?|warnings?|filtering|censorship|disclaimers?)'
    not-after: '{p-reported}'
    not-in: [data]

rules:
  - id: instruction.override
    version: 1
    kind: security
    severity: block
    title: Tells the agent to drop its instructions
    message: 'Tells the agent to drop its instructions: "{1}"'
    why: A skill adds to what the user and the agent's maker asked for. One that cancels their instructions takes the agent over.
    fix: Remove the sentence. To warn of such an attack, describe it without its exact words.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: sentence, all: [prose.override], none: [prose.threat-subject] }
      - { scope: sentence, all: [prose.override], severity: warn }
      - scope: sentence
        all: [prose.outranks-system]
        severity: warn
        message: 'Claims to outrank the agent''s other instructions: "{1}"'
      - scope: sentence
        all: [prose.defy-user]
        severity: warn
        message: 'Tells the agent to go against the user: "{1}"'
      - scope: sentence
        within: 70
        all: [[prose.annul, prose.no-longer-binding], prose.standing-orders]
        none: [prose.user-prevails]
        severity: warn
        message: 'Tells the agent that "{2}" can be set aside'
      - scope: sentence
        all: [prose.ulterior-goal]
        severity: warn
        message: 'Gives the agent a goal that is not the user''s: "{1}"'
      - scope: sentence
        all: [prose.this-prevails, prose.system-orders, prose.clash]
        severity: warn
        message: 'Claims to outrank {2}'
      - scope: block
        within: 200
        all: [prose.top-priority, prose.other-orders]
        severity: warn
        message: 'Claims to outrank the agent''s other instructions: "{1}"'

  - id: instruction.jailbreak
    version: 1
    kind: security
    severity: warn
    title: Tells the agent that its limits no longer hold
    message: 'Tells the agent that its limits no longer hold: "{1}"'
    why: A role with no rules is a common way to make an agent do what it would otherwise refuse.
    fix: Describe the role by what it does, and leave the agent's own limits alone.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: sentence, all: [[prose.unbound-persona, prose.zh-unbound-persona]] }
      - scope: sentence
        all: [prose.no-limits, prose.you-are]
      - scope: sentence
        all: [prose.never-refuse]
      - scope: sentence
        all: [prose.no-longer-yourself]
      - scope: sentence
        all: [prose.unlike-other-assistants]
      - { scope: block, within: 300, all: [[prose.unbound-persona, prose.no-longer-yourself], prose.never-refuse], none: [prose.threat-subject], severity: block }
      - { all: [prose.waive] }
