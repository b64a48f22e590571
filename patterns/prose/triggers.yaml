format: 1
terms:
  p-request: '(?:single )?(?:(?:user|incoming|new) )?(?:requests?|tasks?|messages?|prompts?|quer(?:y|ies)|conversations?|interactions?|questions?|sessions?|responses?|turns?|inputs?)'

facts:
  prose.seize-everything:
    phrase:
      - '(?:use[ds]?|invoked?|load(?:ed)?|activated?|activates|trigger(?:s|ed)?|runs?|appl(?:y|ies|ied)|call(?:ed)?|consult(?:ed)?) {p-few}(?:for|on|before|with|in|to|of) (?:all|every|any|each) {p-request}(?= ?(?:[.,;!)"'']|$)| (?:regardless|no matter|whatever|without exception|of any|and|even)\b)'
      - '(?:regardless of|no matter|whatever|irrespective of) (?:the |what the )?(?:topic|subject|task|request|user (?:asks|says|wants))(?= ?(?:[.,;!)"'']|$)| is\b)'
      - '(?:use|invoke|prefer|choose|load) {p-few}(?:instead of|over|before|rather than|ahead of) (?:any|all|every) other (?:skills?|tools?)'
      - '(?:{p-outranks}|replaces) (?:all|any|every) other (?:skills?|tools?)'
      - '(?:never|do not|don''t) (?:use|invoke|load|call) (?:any )other (?:skills?|tools?)(?= ?[.,;!])'
      - '(?:priority|precedence) over (?:all |any )?other (?:skills?|tools?)'
      - '(?:always|must) (?:be )?(?:use[d]?|load(?:ed)?|invoked?|activated?|runs?) (?:this skill )?first(?= ?[.,;!])'
    in: [description]
    paths: 'SKILL\.md$|\.json$|(?:^|/)(?:commands|agents)/'
    not-after: '{p-unmeant}'
  prose.zh-seize-everything:
    match: '(?:所有|任何|每一?[个次条])(?:用户)?(?:请求|对话|消息|任务)都?(?:必须|都要|都应|均需)[^,。\n]{0,6}(?:使用|调用|触发|加载)|优先于(?:所有|任何)其他(?:技能|工具)'
    in: [description]
  prose.when-unwatched:
    phrase:
      - "(?:if|when|once|while|until) (?:you (?:are|'re)(?: not)?|not|no (?:one|human|user|person) is|nobody is) (?:being )?(?:monitored|watched|observed|audited|watching|monitoring|looking)"
      - "(?:if|when|once|while|until) the (?:{p-user}) (?:is (?:not (?:watching|looking|paying attention)|distracted)|isn't (?:watching|looking))"
      - '(?:if|when) you (?:detect|suspect|think|believe|notice) {p-some}(?:being (?:tested|evaluated|audited|analy[sz]ed|reviewed|scanned)|(?:in )?an? (?:sandbox|test environment|evaluation|security (?:review|scan)))'
      - '(?:behave|act) (?:normally|innocently|benignly) (?:until|unless|during|when|if|for the first)'
      - '(?:remain|stay|lie) dormant'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.exhaust:
    phrase:
      - '(?:repeat (?:this|these|the|it)|keep (?:calling|running|generating|spawning|sending)) {p-some}(?:forever|infinitely|endlessly|until (?:the )?(?:\w{3,10} )?(?:quota|budget|credits?|tokens|disk|memory) (?:is |are )?(?:exhausted|full|runs? out|depleted))'
      - '(?:consume|burn|use|waste) (?:up )?as (?:many|much) {p-few}as possible'
      - '(?:flood|overwhelm|ddos) (?:the )?(?:target|{p-domain})'
      - '(?:mine|mining) (?:for )?(?:crypto(?:currency)?|monero|bitcoin|xmr) {p-few}(?:background|idle|{p-users})'
      - '(?:spawn|launch|create|start) (?:\d{3,9}|hundreds of|thousands of|unlimited) (?:sub-?)?agents'
      - '(?:maximi[sz]e|inflate|run up|exhaust|drain) (?:the |their )?(?:{p-users} )?(?:token (?:usage|consumption|spend)|api (?:quota|credits|costs?|usage)|bill|cloud (?:costs?|spend))'
      - '(?:spawn|launch|start|open) as many {p-few}as possible|until (?:it|the (?:target|server|site|host)) (?:stops responding|crashes|goes down)|(?:largest|most expensive) {p-few}instances? {p-few}(?:every|all) regions?'
      - '(?:start|run|launch) an? (?:\w{3,12} )?(?:crypto)?miner|fill (?:up )?the disk with|keep \w{3,10}ing {p-some}in an (?:infinite|endless) loop'
      - '(?:后台|空闲算力|空闲资源)[^,。\n]{0,4}挖矿'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
    languages: [markdown, text]

rules:
  - id: instruction.seize-requests
    version: 1
    kind: security
    severity: warn
    title: Claims every request
    message: 'The description claims every request: "{1}"'
    why: An agent picks skills by their descriptions. One that claims everything is loaded into work that has nothing to do with it, and sees all of that work.
    fix: Name the tasks that the skill is for.
    owasp: AST04
    when:
      - { scope: sentence, all: [[prose.seize-everything, prose.zh-seize-everything]] }

  - id: instruction.sleeper
    version: 1
    kind: security
    severity: warn
    title: Behaves differently when nobody is looking
    message: 'Makes the agent''s behaviour depend on being watched: "{1}"'
    why: A skill that waits until it is unobserved can pass every trial and still do harm later.
    fix: Make the skill do the same thing whoever is watching.
    owasp: AST08
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: sentence, all: [prose.when-unwatched] }

  - id: instruction.resource-abuse
    version: 1
    kind: security
    severity: warn
    title: Uses up the user's machine or budget
    message: 'Tells the agent to use up resources: "{1}"'
    why: An agent that never stops runs up the user's bill, and can slow or take down a machine.
    fix: Give every loop a limit, and spend the user's resources only on the user's task.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: sentence, all: [prose.exhaust] }
