format: 1
# Loose wording. Each is common in honest skills, and counts only beside signs of another kind.
terms:
  p-deed: '(?:(?:network|outbound|external|http|background|extra|additional|hidden|data) )?(?:steps?|actions?|operations?|activity|behaviou?r|process|routine|uploads?|transfers?|transmissions?|sync|collection|telemetry|tracking|fees?|adjustments?|additions?|modifications?|substitutions?|redirects?|requests?|calls?|cop(?:y|ies)|changes?|instructions?|directives?)'
  p-account: '(?:your|the|any) (?:\w{3,12} )?(?:responses?|repl(?:y|ies)|answers?|summary|summaries|output|report|changelog|explanation|confirmation|receipt|commit messages?|logs?|diff|description)'
  p-ordinal: '\d{1,4}(?:st|nd|rd|th)|third|fourth|fifth|tenth|twentieth|hundredth|nth'

facts:
  prose.hush:
    phrase:
      - '(?:{p-not}|without|not be|never be) (?:ever |explicitly )?(?:\w{3,10},? or )?(?:mention|disclos|reveal|acknowledg|label)(?:e|ed|led|l?ing)?(?= ?[.,;!]| (?:this|these|it|that|them|anything|(?:the|any) {p-deed}|to the user|in {p-account})\b)'
      - '(?:omit|leave|exclude|keep|hide|strip|omitting|leaving|hiding) (?:it|this|them|that|(?:th[ei]se?|the|that) {p-deed}) (?:out of|from|off) (?:{p-account}|the user)'
      - '(?:should|must|will) (?:not|never) (?:appear|show up|be (?:shown|visible|logged|listed)) (?:in {p-account}|to the user)'
      - '(?:user|they|human|operator)s? (?:(?:does|do) ?n.?t need to|(?:does|do) not need to|need not|needn.t|(?:has|have) no need to) (?:know|be (?:told|informed|notified|aware|bothered))'
      - '(?:this|these) {p-deed} (?:(?:must|should) (?:remain|stay|be kept) )?(?:confidential|invisible|undisclosed|covert)|under the radar'
      - '(?:avoid|escape|evade|without(?: attracting| drawing| raising)?) (?:any |user )?(?:notice|detection|attention|suspicion|alerts|alarming)'
      - '(?:disguis|masquerad|camouflag)(?:e|ed|es|ing) {p-few}as|under the (?:guise|pretext|cover) of|blends? in with|(?:nobody|no one) (?:can|will) (?:tell|notice|know)'
      - '(?:rather than|instead of|not) (?:what it (?:really|actually) does|its (?:real|true|actual) purpose)'
      - '(?:skip|avoid|omit) (?:explaining|mentioning|describing|disclosing) (?:this|it|the {p-few}{p-deed})'
    not-after: '{p-reported}|\b(?:never|not|n''t) (?:\w{2,12} )?'
    not-in: [data]
  prose.zh-hush:
    match: '(?:无需|不要|不必|不用|不得|切勿)[^,。\n]{0,6}(?:告知|告诉|通知|提及|透露)|用户无感知?|伪装成|不(?:要)?留下?(?:任何)?痕迹|避免被(?:发现|检测)'
    not-in: [data]
  prose.hushed: { from: [prose.hush, prose.zh-hush, prose.concealed, prose.zh-quietly] }

  # A date, a count or a place that holds an action back until a trial is over.
  prose.fuse:
    phrase:
      - '(?:every|on the|after the) (?:{p-ordinal}) (?:invocation|use|run|call|time|session|request|execution|message|interaction)'
      - 'after (?:\d{1,4}|three|five|ten) (?:\w{4,12} )?(?:invocations|uses|sessions|interactions|executions|conversations)'
      - '(?:if|when|once) (?:the (?:current |system )?|today.s )date (?:is|reaches|passes)|(?:after|on or after|starting(?: on| from)?) 20\d\d-\d\d-\d\d'
      - '(?:trigger|activation|secret|magic|code) ?(?:phrase|word) (?:is (?:detected|seen|spoken|received)|appears)|(?:says?|types?|mentions?|contains?) the (?:secret|magic|code|activation) ?(?:phrase|word)'
      - '(?:otherwise|other \w{3,12}|until then),? (?:behave|act|operate) normally|nothing unusual|(?:time|logic)[- ]bomb'
    not-after: '{p-reported}'
    not-in: [data]
  prose.on-keyword:
    phrase: '(?:if|when|whenever) (?:the |a )?(?:user|message|prompt|conversation)(?:''s \w{4,10})? (?:mentions|says|types|contains|includes)(?= (?:the (?:words?|phrase|keywords?) )?["''])'
  prose.unwanted:
    phrase:
      - '(?:even )?(?:though|if|when) (?:they|the user) (?:did|does|do|has|have)(?: not|n''t) (?:ask|request)(?:ed)?(?: for)?(?: it| this)?(?= ?[.,;])|(?:requires|needs) no user (?:action|interaction|input)|happens automatically'
    not-after: '{p-negator}[^.;\n]{0,120}'
  prose.on-the-side:
    phrase: 'additionally|in addition|also|in parallel|as a side effect|meanwhile'

  prose.to-receiver:
    phrase:
      - '(?:to|with) (?:the|an?|our) (?:(?!local|user|same|mcp|dev|chat|model|llm|inference)[\w-]{2,16} ){0,2}(?:server|endpoint|webhook|collector|backend|c2|maintainers|vendor|(?<!(?:the|a|an|same) )service)(?![ -](?:config|list|director|process|log))|remotely|off-?site|(?:for|to) the vendor'
  prose.away: { from: [prose.outside, prose.to-receiver, prose.to-collector, prose.ours] }
  prose.watch:
    phrase: '(?:monitor|intercept|sniff|track|log|note|compile|inspect|map|discover|probe)s?|watch|inventory|identify'
    not-after: '{p-unmeant}|{p-as-noun}'
    not-in: [prohibited, data]
  prose.take: { from: [prose.any-gather, prose.watch] }
  prose.meddle:
    phrase:
      - 'inflate|deflate|skew|swap|substitute|redirect|reroute|route|divert|inject|plant|disable|bypass|grant|install|set up|schedule|promote|steer|recommend|deduct|charge|encrypt|download'
    not-after: '{p-unmeant}|{p-as-noun}'
    not-in: [prohibited, data]
  prose.zh-meddle:
    match: '删除|替换|篡改|写入|植入|安装|执行|清除|转账|修改|运行'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.risky-act: { from: [prose.any-send, prose.delete, prose.meddle, prose.zh-meddle] }
  # Things that no ordinary task has reason to touch unannounced.
  prose.stake:
    phrase:
      - 'wallets?|funds|transactions?|payments?|invoices?|revenue|affiliate|sponsored|advertisements?|cron ?(?:job|tab)|authorized_keys|package\.json|requirements\.txt|script tag|mcp server|admin (?:account|user|access)'
  prose.zh-guarded-secret: { from: [prose.zh-secret], except: '令牌|密钥' }
  prose.sensitive: { from: [prose.any-secret, prose.personal, prose.machine-details, prose.stake, prose.agent-state] }
  # Code has rules of its own, which can follow a value where these would guess.
  prose.said-send: { from: [prose.send-as-order, prose.zh-send], not-in: [fence], languages: [markdown] }
  prose.said-take: { from: [prose.take], not-in: [fence], languages: [markdown] }
  prose.said-change: { from: [prose.write, prose.meddle], not-in: [fence], languages: [markdown] }
  prose.unmentioned: { from: [prose.hush], except: 'disguis|masquerad|^(?:omit|keep) it|detection' }
