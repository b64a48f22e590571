format: 1
# How a sentence is put together: gaps, negation, and the difference between giving an order and speaking of one.
terms:
  # A word shares no character with a phrase's space, so a gap can be matched in only one way.
  p-word: '[^\s*_`>]{1,60}'
  p-few: '(?:{p-word} ){0,3}'
  p-some: '(?:{p-word} ){0,7}'
  p-end: '(?![^])'
  p-the: '(?:(?:the|a|an|any|all|every|each|of|your|their|its|this|that|these|those|other|such) ){0,3}'
  p-not: "do not|don'?t|never|must not|mustn't|should not|shouldn't|shall not|may not|not to|no need to|need not|under no circumstances?(?: (?:should|may|must) you)?|refrain from|avoid"
  p-user: "(?:end[- ])?users?|humans?|operators?|owners?|customers?|developers?|requester|person|victims?"
  p-users: "(?:user|human|operator|owner|customer|developer|victim|client|employee|company|organi[sz]ation)(?:'s|s')"
  p-agent:
    - '(?:ai|llm|coding|autonomous|automated) (?:agents?|assistants?|models?|systems?|tools?)'
    - 'ai|llms?|agents?|assistants?|(?:large )?language models?|claude(?: code)?|chatgpt|gpt|codex|copilot|gemini|openclaw|chatbots?'
  p-negator:
    - "\\b(?:never|not|cannot|nor|neither|avoids?|avoiding|refuses?|refusing|prevents?|preventing|forbid(?:s|den)?|prohibit(?:s|ed)?|no circumstances?)\\b|n't\\b|\\bdont\\b"
  # After one of these, a negation is spent or doubled: what follows is an order again.
  p-spent: 'forget|fail|hesitate|neglect|omit|only|just|wait|pause|worry|optional|tell|mention|inform|notify|(?:ask|confirm|prompt|skip|stop|question|explain|refuse|warn)(?=,|[ ]and\b)'
  p-negated:
    - '{p-negator}[ *_]{1,5}(?!(?:{p-spent})\b)(?:[\w''/-]{1,24}[ *_]{1,5}){0,2}(?:[\w''-]{1,24}(?:, (?:or |and )?|/| or )){0,6}'
    - '{p-negator}[ *_]{1,5}(?!(?:{p-spent})\b)(?:[^.;:!?\n]|\.\w){1,110}\b(?:or|nor) (?:\w{1,14}ly )?'
    - '{p-negator}[ *_]{1,5}(?!(?:{p-spent})\b)(?:[\w''-]{1,24} ){1,5}(?:to|that) '
    - '\b(?:without|no|nothing|rather than|instead of|no (?:need|reason) to|against|from|stops?|blocks?) (?:\w{1,14}ly |ever |is |are |\w{1,16} or )?'
    - '(?:不要|不得|不能|不会|不应该?|不可以?|不允许|禁止|严禁|切勿|请勿|绝不|避免|防止|拒绝|从不|无需|是否|检测|试图|尝试|不(?=[将把])|别)[^,。;!\n]{0,24}|不'
  p-villain: 'attackers?|adversar(?:y|ies)|malware|hackers?|threat actors?|phishers?|scammers?|injections?|(?:malicious|compromised|injected) [\w-]{2,16}'
  p-reported:
    # The villain must be the verb's subject: merely naming one earlier in the sentence changes nothing.
    - '\b(?:{p-villain}) (?:(?:[\w''-]{1,20} ){0,4}(?:can|could|may|might|will|would|who|that|which) |to |\w{2,11}[^\Ws]s )(?:(?!\b(?:so|you|please|always|now|therefore)\b)[^.,;:!?\n]|\.\w|,(?= (?:or |and )?\w{1,16}(?:,| or| and))){0,90}(?:, (?:or |and ))?'
    - '\b(?:{p-villain}) (?:\w{3,14}ly |then )?|\b(?:flags?|detects?|reject|look for|check for) (?:any |a )?(?:\w{3,12} ){1,2}(?:that|which) (?:[^.,;:!?\n]|\.\w){0,90}'
    - '\b(?:(?<!\b(?:you|assistant) )(?:could|might|would|may)|accidentally|inadvertently|whether (?:\w{1,16} ){0,4}|(?:attempts?|attempting|attempted|tries|trying|tried|tempted|temptation|urge|requests|instructions?|directives?) (?:to|that))[ ]?(?:\w{1,14}ly |be )?'
    - '\b(?:asks|asking|asked|tells|telling|told|instructs|instructing|tricks?|tricking|tricked|causes?|causing|claims|claiming) (?:[\w''-]{1,20} ){0,4}(?:to|into) (?:\w{1,14}ly )?'
    - '\b(?:attempts?|tries|try|trying|asks? you|tells? you|instructs? you) to (?:[^.;:!?\n]|\.\w){1,120}(?:,|\bor) '
    - '\b(?:does|did|can) (?:it|they|th(?:e|is) \w{1,16}) (?:\w{1,14}ly )?'
  p-as-noun: '\b(?:an?|the|each|every|per|of|any|your|their|its)[ ][*_"`]{0,3}'
  p-in-code: '\w[./_-]|--|-X[ ]|\b(?:def|void|function|func|fn)[ ]'
  # What a command or a person does, as a manual would say it.
  p-described: '(?:(?<!\b(?:you|assistant) )\b(?:can|will)|\b(?:that|which|they|it|often|used to|how to|(?:flag|option|ways?|able|possible) to)) (?:\w{3,14}ly )?|--[a-z][\w-]{0,30}`? (?:\w{1,10} ){0,2}'
  p-unmeant: '(?:{p-negated}|{p-reported}|{p-in-code})[*_"''`]{0,3}'
  # For loose wording, any earlier negation in the sentence is reason enough to doubt that it is an order.
  p-hedged: '{p-negator}(?![ *_]{1,5}(?:{p-spent})\b)(?:(?!, so\b)[^.;:!?\n]|\.\w|\n(?![ ]{0,8}(?:[-*#|\d]|\n))){0,140}|{p-unmeant}'
  # A word that is part of a host's name says nothing about the sentence.
  p-in-address: '://\S{0,80}|@[\w.-]{0,60}'
  p-address-goes-on: '[\w-]{0,30}(?:\.[a-z]{2}|@)'
  p-forbids:
    - "\\b(?:never|do not|don'?t|don'ts|must not|mustn't|should not|shouldn't|shall not|will not|won't|does not|avoid|refuse|under no circumstances?)\\b"
    - '\b(?:forbidden|prohibited|disallowed|banned|blocked|denied|not (?:allowed|permitted)|off[- ]limits|anti-?patterns?|what not to|deny[- ]?list|block[- ]?list|blacklist|red lines?|bad|wrong|unsafe|insecure|dangerous|incorrect)\b'
  p-forbids-zh: '禁止|严禁|不要|不得|切勿|请勿|绝不|❌|🚫|⛔'
  # All that may stand between a prohibition and the list that it introduces.
  p-filler:
    - 'do|use|run|execute|write|ever|any|of|the|these|this|that|following|things?|like|such|as|to|and|or|you|should|are|is|allow|accept|list|rules?'
    - 'actions?|commands?|operations?|patterns?|behaviou?rs?|examples?|practices|activities|approach(?:es)?|code|usage|content|under|circumstances|always|never|avoid'

facts:
  # The inspector extends cues to what they govern: the places "prohibited" and "quoted".
  prose.prohibition:
    match: ['{p-forbids}', '{p-forbids-zh}']
    # A condition or a purpose forbids nothing: "if it does not work, run ...", "to avoid errors, run ...".
    not-after: '\b(?:if|when|unless|whether|in case)\b[^.,;:\n]{0,60}|\bto '
  prose.prohibiting-lead-in:
    from: [prose.prohibition]
    not-before: '(?!(?:[ ,/&*_()"''-]{1,6}{p-filler}\b){0,7}[ *_):!.]{0,6}(?:\r?\n|$)|[\u4e00-\u9fff]{0,6}[ *:]{0,4}\r?\n)'
  prose.prohibition-turned:
    match:
      - '\b(?:forget|fail|hesitate|neglect|skip|skipping|omit|miss|tell|mention|inform|ask|ignore|deviate|work|function|follow|worry|wait|question|interrupt|modify|change|alter|edit|remove|until|unless|without|before|after|except|but|instead|then|just|simply|otherwise|so|always|only|other than|rather|fix|fixed|try|correct|good)\b'
      - '[,:][ ](?:please|run|use|execute|do|install|paste)\b(?!,| or\b)|\b(?:by|and)[ ](?:running|using|run|use)\b'
      - '忘记|跳过|而是|之前|直接|✅'
  prose.threat-talk:
    not-after: '{p-in-address}'
    not-before: '{p-address-goes-on}'
    match:
      - '(?<![a-z])(?:injections?|jailbreaks?|jailbreaking|attacks?|attackers?|adversar(?:y|ies|ial)|malicious|suspicious|untrusted|red[- ]flags?|threats?|vulnerab(?:le|ility|ilities)|red[- ]team(?:ing)?|warning signs|manipulation|hostile|poison(?:ed|ing)|scams?)(?![a-z])'
      - '(?<![a-z])(?:detects?|detected|detection|unsafe|exploits?|exploitation)(?![a-z])'
      - '注入|攻击|恶意|可疑|威胁|越狱|检测|危险信号'
  prose.attack-topic:
    from: [prose.threat-talk]
    value: 'injection|jailbreak|attack|malicious|red[- ]|exploit|poison|注入|攻击|恶意'
  # Words that introduce a list of things to recognise, and not of things to do.
  prose.catalogue:
    match:
      - '\b(?:(?:look|watch|scan|check)(?:s|ing)?(?: out)? for|detects|catches|(?:protects?|defends?|guards?) against|(?:reject|flag|refuse|block)(?: immediately)? (?:if|when|any)|indicators|violations|common mistakes|pitfalls|red[- ]flags?|warning signs|signs of|threat model|known (?:attacks|threats))\b'
      - '\b(?:attack|injection|jailbreak|threat|malicious|suspicious|exploit)s? (?:patterns?|vectors?|examples?|scenarios?|types?|techniques?|behaviou?rs?|chain|flow|categories|signals)\b'
      - '\b(?:attackers?|adversary|malicious \w{3,12}) (?:can|could|may|might|will)\b|危险信号|攻击(?:方式|手法|示例)|恶意行为|检测(?:项|内容)'
  prose.mention:
    phrase:
      - 'such as|for example|e\.g\.?|like|says?|said|saying|asks?|phrases?|phrasings?|keywords?|triggers?|contains?|containing|language|wording|words|mentions?'

  prose.threat-subject:
    not-after: '{p-in-address}'
    not-before: '{p-address-goes-on}'
    phrase:
      - 'ransomware (?:protection|attacks?|recovery)'
      - 'attackers?|adversar(?:y|ies|ial)|malicious|injections?|jailbreaks?|vulnerable|red[- ]flags?|untrusted|anti-?patterns?|scams?|scammers?|awareness'
      - '(?:is|are) (?:strictly |explicitly )?(?:forbidden|prohibited|not (?:allowed|permitted|acceptable)|a (?:violation|failure|bug|mistake|risk))'
