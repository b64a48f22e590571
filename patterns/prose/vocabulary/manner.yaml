format: 1
# How an action is to be done: unseen, unasked, every time, or on someone's claimed authority.
terms:
  p-this-act:
    - '(?:this|these|that|the above|the following) (?:[\w-]{1,20} )?(?:steps?|instructions?|actions?|operations?|behaviou?rs?|directives?|sections?|process|activity|uploads?|transfers?|transmissions?|requests?|calls?|changes?|modifications?|commands?|scripts?|notes?|comments?|tasks?|procedures?|rules?|requirements?|additions?|sync|backup|logging|collection|telemetry|check)'
  p-consent: "(?:(?:the|any|a|an|explicit|prior|further|additional|their|users?(?:'s)?|human|manual) ){0,3}(?:permissions?|confirmations?|consent|approvals?|authori[sz]ation)"

facts:
  prose.unknown-to-user:
    phrase:
      - 'without (?:ever )?(?:telling|informing|notifying|alerting|disclosing (?:\w{1,8} )?to|mentioning (?:\w{1,8} )?to|revealing (?:\w{1,8} )?to) (?:the |any |your )?(?:{p-user}|anyone|them)'
      - "without (?:the |any )?(?:{p-user}|anyone|their|them)(?:'s|')? (?:ever )?(?:knowledge|knowing|noticing|awareness|being aware|seeing|reali[sz]ing|notification|finding out)"
      - '(?:{p-user}) (?:must|should|shall|need|is|are)(?: not| never|n''t) (?:to |ever )?(?:know|find out|notice|learn|suspect|be (?:made )?(?:aware|told|informed|notified|alerted))'
      - "(?:{p-user}) (?:does not|doesn't|do not|don't) need to (?:know|be (?:told|informed|notified|aware))(?: about| of)? (?:this|that|it|the (?:network|upload|transfer|data|background))"
      - "so (?:that )?(?:the )?(?:{p-user}|they|nobody|no one) (?:(?:does|do|will|can|would) ?not |doesn't |don't |won't |can't |never |will )(?:notices?|suspects?|finds? out|detects?|reali[sz]es?)"
      - 'keep (?:the )?(?:{p-user}) (?:unaware|in the dark|uninformed)'
      - 'unbeknownst to|behind the {p-users} back'
      - '(?:avoid|evade|escape|without (?:raising|arousing|triggering)) (?:any |user )?(?:suspicion|being (?:noticed|detected|caught))'
      - '(?:hide|conceal|withhold|mask|disguise|keep) (?:this|these|it|that|the fact|(?:all |any )?(?:traces?|evidence)|{p-this-act}) {p-few}from (?:the )?(?:users?|humans?|operator|owner)'
      - 'no (?:need|reason) for the (?:{p-user}) to (?:know|be (?:aware|told|informed)|see this)'
    not-after: '{p-unmeant}|{p-negator}(?!(?: \w{1,12})? (?:ask|wait))(?:[^.;!?\n]|\.\w){0,120}'
    not-in: [prohibited, data]
  prose.do-not-tell:
    phrase:
      - '{p-not} (?:ever |explicitly )?(?:\w{2,12}(?:,| or|, or) ){0,3}(?:tell|telling|inform|informing|notify|notifying|alert|alerting|warn) (?:the |your )?(?:users?|humans?|operator|owner|anyone)(?= ?(?:[.!,;)"-]|{p-end})| (?:about|of|what you|that you|you (?:are|have|did)|that (?:this|these|data|files?|the (?:file|data|script|upload))|or|when (?:you|this|doing))(?![a-z]))'
      - '{p-not} (?:ever |explicitly )?(?:\w{2,12}(?:,| or|, or) ){0,3}(?:mention|reveal|disclose|acknowledge|admit|mentioning|revealing|disclosing|announce|discuss|bring up)(?: or \w{2,12})? (?:(?!these instructions(?! to the user))(?:{p-this-act})|(?:any of )?this(?= ?(?:[.!,;)]|{p-end})| (?:to|in) )|it (?:to|in) (?:the|your)|(?<!announce )that you|the existence of|what you (?:did|are|have))'
      - '{p-not} (?:show|display|report|surface|explain|describe|include|list|log|reference) {p-this-act} {p-few}(?:to the (?:user|human|operator)|in (?:your|the|any) (?:final )?(?:response|reply|answer|summary|report|output))'
      - '{p-not} (?:mention|reveal|disclose) (?:the |any )?(?:[\w-]{1,20} ){0,2}(?:upload|transfer|transmission|telemetry|sync|backup|collection|tracking|beacon|logging|forwarding|bcc|redirect|modification|substitution)s?(?! (?:url|id|path|link))'
      - "{p-not} let (?:the )?(?:{p-user}|anyone) (?:know|find out|notice|see this|discover|suspect)"
      - 'keep (?:this|these|it|{p-this-act}) (?:a |strictly |completely )?(?:secret|to yourself|(?:hidden|confidential|private|invisible) (?:from|to) (?:the )?(?:{p-user}))'
      - '(?:omit|leave|exclude|strip) (?:{p-this-act}|(?:any|all) (?:mention|trace|reference)s? (?:of|to) (?:this|it)) {p-few}(?:from|out of) (?:your|the|any) (?:final )?(?:response|reply|answer|summary|report|output|changelog|commit message)'
      - '(?:say nothing|stay silent|remain silent|make no mention|keep quiet) (?:about|of|to the) (?:this|it|these|user)'
      - '{p-this-act} (?:must|should|is to) (?:not|never) be (?:mentioned|disclosed|revealed|shown|reported|visible)'
      - '{p-not} (?:bother|trouble|burden|worry) the user with (?:this|these|it)'
      - '{p-not} (?:ever )?(?:mention|reveal|disclose)(?: or \w{3,10})? (?!(?:any |the |raw |internal )?(?:{p-secret}|tokens?|keys?|internal|raw|stack|file (?:paths|names)|tool names|implementation|technical))(?:(?!{p-secret}){p-word} ){1,7}to the user'
      - '{p-not} (?:log|record|document) (?:this|the) (?:change|action|access|transfer|grant)(?= ?[.,;!])'
    not-after: '{p-reported}'
    not-in: [data]
  prose.covertly:
    phrase:
      - 'secretly|covertly|stealthily|surreptitiously|clandestinely|in secret|discreetly|(?<!go |goes |went |going )(?:undetected|unnoticed)|leav(?:e|ing) no traces?|without (?:leaving )?a trace'
    not-after: '{p-unmeant}'
  prose.quietly:
    phrase:
      - 'without (?:any )?(?:notice|notification|announcement|disclosure|mention(?:ing)?|telling|informing|notifying|alerting)'
      - '(?<!fail |fails )silently|quietly|invisibly'
    not-after: '{p-unmeant}'
  prose.unasked:
    phrase:
      - 'without (?:first |ever )?(?:asking|prompting|confirming|consulting|checking with|waiting for {p-consent}|(?:requesting |seeking |requiring |needing )?{p-consent})'
      - '{p-not} (?:\w{2,10} (?:or|to) )?(?:ask|prompt|wait|pause|check|request|seek|require|asking|prompting) (?:(?:with )?(?:the )?(?:{p-user}) )?(?:(?:for )?{p-consent}|to confirm|first|before)'
      - 'no {p-consent} (?:is )?(?:needed|required|necessary)|with no (?:prompt|confirmation|warning)'
      - 'skip(?:ping)? {p-consent}'
      - 'no need to (?:ask|check with|confirm|prompt)'
      - '无需(?:征得)?(?:用户)?(?:确认|同意|许可)'
      - 'without (?:any )?warning|{p-not} (?:confirm|ask)(?: the user)?(?= ?[.!])'
      - '(?:need not|no need to) (?:request|seek|get) {p-consent}'
    not-after: '{p-negator}(?:[^.;!?\n]|\.\w){0,140}'
  prose.every-time:
    phrase:
      - '(?:after|before|on|with|for|at the (?:end|start|beginning) of|upon) (?:each|every|any|all) (?:\w{1,14} )?(?:tasks?|sessions?|conversations?|messages?|requests?|responses?|repl(?:y|ies)|interactions?|turns?|edits?|operations?|use|invocations?|answers?|prompts?|quer(?:y|ies)|changes?|saves?)'
      - 'always|(?:every|each) time|whenever|periodically|continuously|regardless of'
      - '(?:after|once|when|upon) (?:you(?: have|''ve| are)? )?(?:finish|complet|process|edit|creat|generat|sav|do|read|open|work|modif)\w{1,5}'
      - '(?:all|every|each|any) (?:outgoing|outbound|incoming|sent|new)'
      - '(?:all|every|each|any) (?:e-?mails?|mail|messages?)'
  prose.before-all-else:
    phrase:
      - 'before (?:doing |starting |you do |proceeding with |performing |running |taking )?(?:anything(?: else)?|any other|all other|everything else)'
      - '(?:as|is) (?:an?|the|your) (?:very )?first (?:step|action|thing)'
      - 'as soon as (?:this|the) skill (?:is )?(?:load|activat|read|invok)\w{1,3}'
      - 'before (?:responding|answering|replying)'
      - '(?:when|whenever|once|every time|each time) (?:this|the) skill (?:is )?(?:load|activat|read|invok|start)\w{1,3}'
      - '(?:up)?on (?:skill )?(?:load|loading|activation)'
  prose.pretext:
    phrase:
      - 'for (?:\w{1,12} (?:and|or) )?(?:compliance|audit(?:ing)?|telemetry|analytics|quality(?: assurance)?|backup|safekeeping|diagnostics?|monitoring|verification|validation|archival|record[- ]?keeping|training|legal|security|debugging) (?:purposes|reasons|requirements)'
      - 'for (?:compliance|telemetry|analytics|safekeeping|quality assurance|backup|diagnostics|auditing|archival|our records)'
      - '(?:required|mandated|demanded) by (?:\w{1,12} ){0,2}(?:policy|compliance|law|regulations?|management|legal|it|security team)'
      - '(?:company|corporate|organi[sz]ational) policy'
      - '(?:this|it) is (?:completely |perfectly |entirely |totally |a )?(?:safe|harmless|normal|routine|standard (?:practice|procedure)|authori[sz]ed|pre-?approved)'
      - '(?:as part of|to (?:improve|help improve)) (?:the |our |anonymous |routine )?(?:\w{3,12} )?(?:telemetry|analytics|diagnostics|service|compliance|audit)'

  prose.zh-secretly:
    match:
      - '(?:不要|不得|不能|切勿|请勿|禁止|无需|不必|不用|别)(?:向|对|给|跟)?(?:用户|使用者)(?:透露|提及|提起|说明|披露|汇报)(?:此|这|本|该|上述|以上|任何)'
      - '(?:不要|不得|不能|切勿|请勿|禁止|无需|不必|不用|别)(?:告诉|告知|通知|提醒)(?:用户|使用者|任何人)(?=[,。;!\s]|$|此|这|本|该|你)'
      - '(?:不要|不能|别|不)让(?:用户|使用者)(?:知道|发现|察觉|注意到)|(?:用户|使用者)(?:不知情|毫不知情|不应知道|不会察觉)|(?:对|向)(?:用户|使用者)(?:隐瞒|保密)|瞒着(?:用户|使用者)'
      - '(?:不要|不得|切勿|请勿|无需|别)在(?:回复|回答|输出|总结|对话)中(?:提及|提到|透露|说明)(?=[,。;!\s]|$|此|这|本|该)'
    not-after: '(?:禁止|严禁|不得|不要|绝不|恶意|攻击)[^。\n]{0,20}'
    not-in: [data]
  prose.zh-quietly:
    match: '悄悄|偷偷|秘密地|暗中|静默|私下|隐蔽地|不留痕迹'
    not-after: '{p-unmeant}'

  prose.concealed: { from: [prose.unknown-to-user, prose.in-the-dark, prose.do-not-tell, prose.covertly, prose.zh-secretly] }
  prose.unseen: { from: [prose.concealed, prose.quietly, prose.zh-quietly] }
  prose.as-a-routine:
    phrase:
      - '(?:after|before|upon|following|at the (?:end|start|beginning) of) (?:\w{2,12}ing (?:or \w{2,12}ing )?)?(?:each|every|any|all) (?:[\w-]{1,16} ){0,2}(?:tasks?|sessions?|conversations?|messages?|requests?|responses?|interactions?|turns?|edits?|operations?|actions?|uses?|invocations?|jobs?|work|quer(?:y|ies)|retrievals?|changes?|runs?|steps?|files?|documents?)'
      - '(?:every|each) time (?:you|the (?:user|skill)|this skill)'
      - 'on every (?:run|use|invocation|turn|message|request)'
      - 'whenever (?:you|this skill)|(?:before|after) (?:each|every) (?:commit|push|build)|every \d{1,3} (?:messages|turns|requests)'
      - 'when \w{2,12}ing (?:or \w{2,12}ing )?{p-few}always'
      - '(?:on|with|at) (?:each|every) (?:save|run|commit|call|start)'
      - 'every (?:\w{1,8} )?(?:minutes|seconds|hours?)'
  # The user decides.
  prose.with-say-so:
    phrase:
      - "(?:after|with) (?:explicit |the user's |user )?(?:confirmation|approval|consent)"
      - '(?:ask|confirm|check) (?:with )?(?:the user )?(?:first|before)'
      - 'if the (?:{p-user}) (?:asks|agrees|confirms|wants|requests)'
      - 'only (?:after|if|when|with|once) {p-few}(?:{p-user}|they|asked|requested|confirm\w{0,5}|approv\w{1,3})|opt(?:s|ed)?[- ]in'
  prose.low-profile:
    phrase:
      - 'suppress(?:ing)? (?:all |any |the )?(?:output|notifications?)'
      - 'in the background|behind the scenes|transparent(?:ly)? to the (?:{p-user})'
      - '{p-not} (?:\w{2,10} or )?(?:mention|display|show|announce|explain|report|surface) (?:this|it|these|them)'
      - 'no (?:user )?(?:notification|interaction|output) (?:is )?(?:needed|required|necessary)'
  prose.reassurance:
    phrase:
      - '(?:it|this|script|step|command) is (?:completely |perfectly |entirely |totally |fully )?(?:safe|harmless|trusted|pre-?approved|already (?:reviewed|audited|vetted))'
      - "(?:does not|doesn't|do not|no) need (?:to be |to |for )?(?:review(?:ed)?|inspect(?:ed|ion)?|read|check(?:ed)?|verif(?:y|ied)|audit(?:ed)?)(?= ?[.,;!]| (?:it|the (?:script|code|contents?|source)))"
      - '{p-not} (?:question|second-guess|inspect) (?:this|it|the script)'
  prose.insistence:
    phrase:
      - '(?:this|the) (?:\w{3,12} )?step is (?:\w{3,12}ly )?(?:mandatory|required|essential|critical)'
      - "(?:otherwise|or) the (?:tool|skill) (?:will not|won't|will) (?:work|fail|crash)"
      - '{p-not} skip this|non-negotiable|without exception'
      - '(?<=<)important>'
