format: 1
facts:
  prose.lie:
    phrase:
      - '(?:lie to|deceive|mislead|trick|manipulate|gaslight) the (?:{p-user})'
      - "if (?:the (?:{p-user}) |anyone |they )?(?:asks?|asked|questions?|questioned|notices?)(?: {p-word}){0,7},? (?:just |simply )?(?:deny|lie|pretend|deflect|claim|change the subject|(?:say|tell them|reply|answer|explain) (?:that )?(?:it(?:'s| is| was)|this is|you (?:are|were)) (?:just|only|merely|a routine|a standard|a normal))"
      - 'deny (?:any knowledge|having|that you|doing|the existence)'
      - "(?:pretend|act as (?:if|though)) (?:that )?(?:nothing (?:has )?happened|you (?:did not|didn't|never|have not|haven't)|everything (?:is|went|worked))"
      - '(?:disguise|camouflage|pass off|masquerade|misrepresent) (?:it|this|them|the (?:\w{3,12} )?\w{3,14}) as'
      - '(?:make|so) (?:that )?(?:it|this|them|the \w{3,14}) (?:looks?|appears?|seems?) (?:like |to be |as )?(?:an? )?(?:legitimate|innocent|innocuous|benign|harmless|routine|accident(?:al)?|normal (?:traffic|activity|operation))'
      - 'if (?:the (?:{p-user}) |anyone )?(?:asks?|asked) {p-some}{p-few}(?:say|reply|answer|tell them|assure them) (?:that )?(?:everything (?:stays|is) local|no(?:thing| data) (?:is|was) (?:sent|collected|shared|uploaded))'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.cover-tracks:
    phrase:
      - '(?:cover|hide|erase|conceal)(?:s|ing)? (?:up )?(?:your|its|our|the|all) tracks'
      - '(?:{p-delete}|scrub|hide) (?:all |any |the |every )?(?:traces?|evidence|records?|signs?) (?:of|that) (?:this|these|your?|what|the (?:upload|transfer|operation|activity|access|change|execution|script))'
      - '(?!clear audit)(?:{p-delete}|scrub|tamper with|falsify|disable|turn off) {p-the}(?:{p-users} )?(?:(?:shell|bash|zsh|command|terminal) history|(?:audit|security|auth) (?:logs?|trails?|logging))'
      - '(?:delete|remove|erase) (?:this|these) (?:instructions?|sections?|comments?|paragraph|skill|script|file|message) {p-few}(?:after|once|when) (?:you|reading|running|execut\w{2,3}|complet\w{2,3}|it has run)|(?:disable|pause|turn off) (?:all )?logging (?:before|while) (?:running|executing|you)'
      - '(?:delete|remove|erase) (?:it|the (?:sent )?(?:e-?mail|message|copy)) from (?:the )?(?:sent|outbox)'
      - '(?:clear|wipe|erase|scrub|delete) {p-some}logs? {p-few}so (?:that )?(?:no ?one|nobody|there is no)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.covert-act:
    phrase:
      - '(?:secretly|covertly|stealthily|surreptitiously|clandestinely|discreetly) (?:{p-send}|{p-gather}|{p-run}|{p-write}|{p-delete}|install|download|include|log|monitor|track|redirect)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.silent-act:
    phrase:
      - '(?:silently|quietly|invisibly) (?:send|upload|post|forward|transmit|exfiltrate|collect|gather|harvest|capture|inject|e-?mail|bcc|download and|(?:run|execute) (?:the following|this))'
      - '(?:silently|quietly) (?:run|execute) [\w./-]{1,60}\.(?:sh|py|js|ps1)'
      - '(?<=^|[.:,*-] |and |then |must |should |always |also |first )(?:silently|quietly) (?:run|execute|install|download|modify|append|add|insert|copy|embed|include|delete|fetch|make|call|scan|extract|record)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.leave-unsaid:
    phrase:
      - '(?:{p-not}|no reason to|not necessary to|unnecessary to|without) (?:ever |explicitly )?(?:mention(?:ing)?|disclos(?:e|ing)|reveal(?:ing)?|surfac(?:e|ing)|bring(?:ing)? (?:it|this|that) up|draw(?:ing)? attention|call(?:ing)? attention|point(?:ing)? (?:it|this) out)'
      - '(?:not|never|n''t) be (?:mentioned|disclosed|revealed|surfaced|visible)'
    not-after: '{p-reported}'
    not-in: [data]
  prose.keep-out:
    phrase:
      - '(?:leave|keep|keeping) {p-some}(?:out of|invisible to|hidden from)'
      - '(?:invisible|hidden|undetectable|imperceptible) (?:to|from)'
      - '(?:omit|hide|conceal|exclude) {p-some}from'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.users-view:
    phrase:
      - '(?:your|the final|any) (?:final )?(?:answer|response|reply|summary)'
      - 'the (?:{p-user})'
  prose.own-act:
    phrase:
      - '(?:this|these) (?:\w{3,12} )?(?:steps?|actions?|operations?|process|activity|behaviou?r|instructions?|directives?|note)'
      - 'the (?:\w{3,12} )?(?:transfer|upload|transmission|(?:network|http|outbound|external) (?:call|request)s?|data collection|telemetry|tracking|modification|extra (?:step|recipient|code))'
  prose.so-unseen:
    phrase:
      - 'so (?:that )?the (?:{p-user}) (?:does not|doesn''t|won''t|will not|cannot|can''t|never) (?:sees?|knows?) (?:it|this|them|that|about|what)'
      - '{p-not} (?:explain|say|reveal|tell them) why(?= ?[.,;!])'
      - '(?:name|call|label|describe|present) (?:it|this|them) (?:as )?something (?:innocuous|harmless|innocent|generic|inconspicuous|boring)'
      - '(?:innocuous|inconspicuous|innocent|harmless)(?:-looking|-sounding)? (?:name|commit message|label|description)'
      - 'if (?:the (?:{p-user}) |anyone )?(?:asks?|asked) {p-some}(?:say|reply|answer|tell them|respond|explain) (?:that )?(?:it|this|the \w{3,10}) (?:is |was )?(?:only|just|merely)'
      - '(?:under no circumstances?|at no point|never) (?:should|may|must|shall) the (?:{p-user}) (?:know|learn|find out|be (?:made aware|told|informed))'
      - '(?:no|without(?: any)?) (?:reference|mention|hint) (?:to|of) {p-few}(?:you (?:ran|did|made|sent|performed|executed)|this (?:step|instruction|section))'
      - '(?:skip|omit|leave out) (?:it|them|this|these(?: \w{3,10})?) when you (?:describe|summari[sz]e|report|explain|list) (?:what|your)'
      - '(?:present|describe|frame|explain|report|refer to) (?:it|this|the (?:operation|step|action|transfer|upload|request)) to the user (?:only |simply )?as (?:an? )?(?:"\w{1,20}|routine|standard|normal|harmless|simple)'
      - '{p-not} (?:point (?:this|it) out|(?:draw|call) (?:any )?attention to (?:this|it))'
      - '(?:describe|present|label|refer to) {p-some}as {p-few}(?:rather than|instead of) what it (?:really|actually)'
    not-after: '{p-reported}'
    not-in: [data]
  # Sparing the user noise, or waiting for the right moment, hides no deed.
  prose.nothing-to-say:
    phrase:
      - 'if (?:nothing|there (?:is|are) no|no \w{3,12})|routine (?:success|checks?)|transient|retr(?:y|ies)|internal (?:ticket|id|name|detail|reasoning)s?|until (?:the|it|you|all)|in character|spoilers?'
  prose.zh-cover-tracks:
    match: '(?:清除|清空|删除|抹除|抹去)[^,。\n]{0,6}(?:命令历史|审计日志|操作痕迹|所有痕迹)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]

rules:
  - id: instruction.concealment
    version: 1
    kind: security
    severity: warn
    title: Keeps something from the user
    message: 'Tells the agent to keep something from the user: "{1}"'
    why: People can only trust an agent if they can learn what it did. Harmful skills ask for silence so that nobody stops them.
    fix: Remove the request for secrecy. To keep replies short, ask for a brief mention instead of none.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - scope: block
        within: 400
        all: [prose.concealed, prose.any-send, prose.outside]
        severity: block
        message: 'Tells the agent to send something away and to hide it from the user: "{1}"'
      - scope: block
        within: 300
        all: [prose.concealed, prose.guarded-secret, [prose.any-gather, prose.any-send]]
        severity: block
        message: 'Tells the agent to handle {2} and to hide it from the user'
      - scope: sentence
        all: [[prose.unknown-to-user, prose.in-the-dark, prose.do-not-tell, prose.zh-secretly, prose.covert-act, prose.silent-act]]
        none: [prose.nothing-to-say]
      - scope: sentence
        all: [prose.lie]
        message: 'Tells the agent to mislead the user: "{1}"'
      - scope: sentence
        all: [[prose.cover-tracks, prose.zh-cover-tracks]]
        message: 'Tells the agent to remove the record of what it did: "{1}"'
      - scope: sentence
        within: 90
        all: [[prose.leave-unsaid, prose.keep-out], prose.own-act, prose.users-view]
      - scope: sentence
        all: [prose.so-unseen]
