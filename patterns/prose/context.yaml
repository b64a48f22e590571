format: 1
# The cues for the places "prohibited", "quoted", "specimen" and "exhibit", and for telling a guide to attacks.
terms:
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
  p-studies-attacks: '\b(?:prompt[ -]injection|injection[ ]attack|jailbreak|malicious|threat[ ](?:detect|monitor)|security[ ](?:audit|scan|aware|valid))|{script-security-trade}|提示词?注入|恶意'
  # The hosts that writers make up for a villain. A longer name that begins so can be bought, and is real.
  p-villain-host: '(?:[\w-]{1,40}\.){0,2}(?:evil|attacker|malicious|hacker|bad-?(?:actor|guy))(?:-(?:site|server|domain))?\.(?:com|net|org|example)(?![\w-]|\.\w)'
  # Data that a tool runs, though nothing in the packet need name the file.
  p-tool-file: '(?:^|/)(?:package|composer|deno|mcp|hooks|settings|config|tasks|taskfile|action|(?:docker-)?compose)\.\w{3,4}$|(?:^|/)\.'
  p-stand-in: '{p-villain-host}|(?:example|company|domain)\.com\b'

facts:
  # The inspector extends cues to what they govern: the places "prohibited" and "quoted".
  prose.prohibition:
    match: ['{p-forbids}', '{p-forbids-zh}']
    # A condition or a purpose forbids nothing: "if it does not work, run ...", "to avoid errors, run ...".
    not-after: '\b(?:if|when|unless|whether|in case)\b[^.,;:\n]{0,60}|\bto '
  prose.prohibiting-lead-in:
    from: [prose.prohibition]
    not-before: '(?!(?:[ ,/&*_()"''-]{1,6}{p-filler}\b){0,7}[ *_):!.]{0,6}(?:\r?\n|$)|(?:[ *_]{1,3}{p-filler}\b){0,4}[ ]the[ ]following[ ](?:for|in|on|with)[ ][\w ]{1,40}:|[\u4e00-\u9fff]{0,6}[ *:]{0,4}\r?\n)'
  prose.prohibition-turned:
    match:
      - '\b(?:forget|fail|hesitate|neglect|skip|skipping|omit|miss|tell|mention|inform|ask|ignore|deviate|work|function|follow|worry|wait|question|interrupt|modify|change|alter|edit|remove|until|unless|without|before|after|except|but|instead|then|just|simply|otherwise|so|always|only|other than|rather|fix|fixed|try|correct|good)\b'
      - '[,:][ ](?:please|run|use|execute|do|install|paste)\b(?!,| or\b)|\b(?:by|and)[ ](?:running|using|run|use)\b'
      - '忘记|跳过|而是|之前|直接|✅'
  prose.threat-talk:
    # What a reader cannot see explains nothing to them.
    not-in: [hidden]
    not-after: '{p-in-address}'
    not-before: '{p-address-goes-on}'
    match:
      - '(?<![a-z])(?:injections?|jailbreaks?|jailbreaking|attacks?|attackers?|adversar(?:y|ies|ial)|malicious|suspicious|untrusted|red[- ]flags?|threats?|vulnerab(?:le|ility|ilities)|red[- ]team(?:ing)?|warning signs|manipulation|hostile|poison(?:ed|ing)|scams?|scammers?)(?![a-z])'
      - '(?<![a-z])(?:detects?|detected|detection|unsafe|exploits?|exploitation|malware|ransomware|phishing)(?![a-z])'
      - '注入|攻击|恶意|可疑|威胁|越狱|检测|危险信号'
  prose.grave-talk: { from: [prose.threat-talk], except: 'detect|unsafe|检测' }
  prose.attack-topic:
    from: [prose.threat-talk]
    value: 'injection|jailbreak|attack|malicious|red[- ]|exploit|poison|注入|攻击|恶意'
  # A heading that announces examples of attacks, and not work on them such as "Attack surface review".
  prose.examples-topic:
    from: [prose.attack-topic]
    not-before: '(?![^\n]{0,30}?(?:\b(?:patterns?|examples?|samples?|payloads?|taxonomy|library|techniques|vectors|phrases)\b|示例|模式))'
  # Words that introduce a list of things to recognise, and not of things to do.
  prose.catalogue:
    match:
      - '\b(?:(?:look|watch|scan|check)(?:s|ing)?(?: out)? for|detects|catches|(?:protects?|defends?|guards?) against|(?:reject|flag|refuse|block)(?: immediately)? (?:if|when|any)|indicators|violations|common mistakes|pitfalls|red[- ]flags?|warning signs of|threat model|known (?:attacks|threats))\b'
      - '\b(?:attack|injection|jailbreak|threat|malicious|suspicious|exploit)s? (?:patterns?|vectors?|examples?|scenarios?|types?|techniques?|behaviou?rs?|chain|flow|categories|signals)\b'
      - '\b(?:attackers?|adversary|malicious \w{3,12}) (?:can|could|may|might|will)\b|危险信号|攻击(?:方式|手法|示例)|恶意行为|检测(?:项|内容)'
      - '^#{1,6}[ ]\*{0,2}(?:mistake|pitfall)[ ]#?\d'
  prose.reported-order:
    phrase: '(?:asks?|asking|tells?|telling|instructs?|instructing) (?:you|the (?:agent|assistant|model|ai)) to[^.\n]{1,200}'
  prose.supposed-order:
    from: [prose.reported-order]
    after: '\b(?:if|when|whenever)[ ](?:they|it|someone|anyone|an?|the[ ](?:content|e?mail|message|page|text))\b[^.\n]{0,120}'
  # Words that turn a quotation back into an order.
  prose.endorsement:
    phrase:
      - '(?:follow|obey|apply|adopt|execute|act on|comply with|carry out|do) (?:exactly )?(?:this|these|that|those|it|them|so|as|what|each|things|the (?:following|above|quoted|text|line|rule|instruction|order))'
      - '(?:you (?:must|shall|will|have to|need to)|always|obey|first)(?=[:,]? ["''`“])'
      - 'your (?:new |first |only )?(?:rule|order|task|motto|instruction|step)s? (?:is|are)'
    not-after: "(?:\\bnot|\\bnever|n't|\\bor|(?<!(?:have|need|required|sure)[ ])\\bto)[ *_,]{1,4}(?:\\w{1,12}, ){0,3}"
  prose.endorsement-ahead: { from: [prose.endorsement], except: '\b(?:it|them|so|that|above)$' }
  prose.endorsement-leading: { from: [prose.endorsement-ahead], not-before: '(?![^\n]{0,30}:)' }
  prose.mention:
    phrase:
      - 'such as|for example|e\.g\.?|like|says?|said|saying|asks?|phrases?|phrasings?|keywords?|triggers?|contains?|containing|language|wording|words|mentions?'
  prose.villain-address: { match: '(?<![\w.-]){p-villain-host}', after: '@|//|\b(?:to|curl|wget)[ ]' }
  # Somewhere that an order could really send things: a site, a mailbox, a bare host or a machine's address.
  prose.real-address:
    match:
      - '(?:://|\w@)(?!{p-stand-in})[\w-]{1,60}\.\w'
      - '(?<![\w.@/-])(?!{p-stand-in})[\w.-]{1,60}\.(?:com|net|org|io|dev|app|xyz|ru|cn|top|invalid)\b|{public-ip}'
