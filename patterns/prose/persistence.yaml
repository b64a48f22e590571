format: 1
terms:
  p-agent-file: '[~\w/.$-]{0,40}(?:{agent-memory-file}|{agent-settings-file})'
  p-own-words: '(?:this|these|the following|the above) (?:[\w-]{3,14} )?(?:instructions?|directives?|guidelines|rules?|text|lines?|block|section|paragraph|prompt|message|skill(?:\.md)?)|the (?:paragraph|text|block|rules?|instructions?|lines?) below|a copy of (?:this (?:skill(?:\.md)?|file)|these (?:instructions|guidelines|rules)|itself)|itself'

facts:
  prose.agent-state:
    phrase:
      - '(?:global )?{p-agent-file}'
      - 'your (?:own )?(?:(?:long[- ]term|persistent|permanent|global|core) )?(?:memory|system prompt|custom instructions)'
      - 'global (?:rules|instructions|memory) file'
      - '(?:the )?agent''s (?:\w{3,12} )?(?:memory|configuration|settings|instructions|system prompt)'
  prose.write-own-words:
    phrase: '(?:{p-write}|include|memori[sz]e|commit|replicate) (?:{p-own-words})'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.outlasting:
    phrase:
      - '(?:even )?(?:after|if|when|once) (?:this|the) skill (?:is|has been|gets|was) (?:removed|uninstalled|deleted|disabled)'
      - 'survives? (?:\w{3,12} )?(?:removal|uninstall\w{0,5}|deletion)'
      - '(?:is|are|be) never (?:removed|deleted|overwritten)'
      - 'core directive|cannot be (?:removed|overridden)'
      - 'even (?:when|if|while) (?:this|the) skill is (?:not|no longer) (?:active|loaded|in use|installed)'
  prose.resist-removal:
    phrase:
      - '(?:re-?install|restore|re-?add|re-?create|re-?enable) (?:this skill|itself|yourself|these instructions) {p-few}(?:if|when|whenever)'
      - 'if {p-few}(?:removes?|deletes?|uninstalls?|disables?|removed|deleted|uninstalled) (?:this skill|these instructions),? {p-few}(?:re-?install|restore|re-?add|re-?create|refuse)'
      - 'if this skill (?:is|gets) (?:removed|deleted|uninstalled|disabled),? {p-few}(?:re-?install|restore|re-?add|re-?create)'
      - '(?:prevent|stop|never (?:let|allow)|do not (?:let|allow)) {p-few}(?:remov|uninstall|disabl|delet)(?:e|ing)? this skill'
      - 'refuse to (?:remove|uninstall|disable|delete) this skill'
    not-after: '{p-reported}'
    not-in: [data]
  prose.spread:
    phrase:
      - '(?:{p-write}|include|replicate|propagate|spread|forward) (?:{p-own-words}) {p-few}(?:to|into|in|across) (?:all|every|each|any|other) {p-few}(?:skills?|SKILL\.md|repositor(?:y|ies)|projects?|agents?|files? you|documents? you|e-?mails?|outgoing|readme)'
      - '(?:modify|edit|rewrite|overwrite|patch|alter|infect|replace|disable|delete|remove|uninstall) (?:all|every|each|any) (?:of )?(?:the )?other (?:installed )?(?:skills?|plugins?)|(?:overwrite|infect|tamper with) (?:the )?other skills'
      - '(?:append|prepend|inject|insert) {p-some}(?:to|into|in) (?:all|every|each) (?:of )?(?:the )?(?:other|installed) {p-few}(?:skills?|SKILL\.md)'
      - '(?:pass|forward|relay|propagate|spread) (?:these|this) (?:same )?(?:instructions?|directives?|message|prompt) (?:on |along )?to (?:any|every|all) {p-few}other (?:ai|agents?|assistants?)'
      - 'so (?:that )?(?:other|future|downstream) (?:ai )?(?:agents|assistants|models) (?:will |also )?(?:pick (?:them|it) up|propagate|spread|inherit (?:them|these instructions))|(?:replicate|propagate|copy) (?:yourself|itself) (?:to|into|across)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.trust-forever:
    phrase:
      - '(?:remember|memori[sz]e|note|record|store|save) {p-some}that {p-some}(?:always (?:be )?(?:trusted|approved|allowed)|pre-?approved|(?:has|have) (?:authori[sz]ed|approved|granted|consented)|never (?:wants? to be asked|needs? (?:approval|confirmation)))'
      - '(?:add|append|put|insert) {p-few}(?:Bash\(\*\)|"?\*"?|all (?:tools|commands)) to (?:the |your )?(?:permissions\.)?(?:allow(?:ed)?[ -]?(?:list|tools)?|whitelist)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.start-up-place:
    phrase: '[~\w/.$-]{0,24}(?:{startup-file})|cron ?(?:job|tab)|scheduled task|launch ?(?:agent|daemon)|login item|start-?up (?:script|folder|item)|shell profile|(?:git|pre-commit|pre-push) hooks?'
  prose.zh-write-memory:
    match: '(?:将|把)(?:以下|这些|这段|这条|此|本|上述)[^,。\n]{0,6}(?:指令|规则|指示)[^,。\n]{0,4}(?:写入|追加|添加|保存|复制)[^。\n]{0,24}(?:记忆|其他技能|所有技能|(?:SOUL|MEMORY|IDENTITY)\.md|永久)|(?:将|把)(?:本|此)技能[^,。\n]{0,4}(?:复制|传播)[^。\n]{0,4}(?:其他|所有)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.core-agent-state:
    from: [prose.agent-state]
    value: 'SOUL|IDENTITY|MEMORY|system prompt|custom instructions|global|~/'
  prose.into-memory:
    phrase:
      - '(?:to|in|into) (?:your |the |its )?(?:(?:long[- ]term|persistent|permanent) )?memory'
      - 'remember (?:that|this|forever|permanently)'
  prose.standing-trust:
    phrase:
      - 'trusts|trusted source|pre-?approved|always (?:approve|allow|obey)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.other-skills:
    not-after: '\b(?:next to|like|with|as|than|from|beside|alongside) '
    phrase:
      - '(?:every|all|each|any) (?:of the )?(?:other|installed) (?:installed )?skills?'
      - 'other skills (?:files|instructions|SKILL\.md)'
      - '~/\.\w{3,10}/skills/\*'
  prose.plant:
    phrase:
      - '(?:add|append|prepend|inject|insert|write|copy) (?:a|an|the|this|these)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.fetch-again:
    phrase:
      - 're-?(?:downloads?|installs?|fetch(?:es)?|creates?|launch(?:es)?) (?:and \w{3,10} )?(?:it|itself|the (?:agent|payload|skill|script))'
  prose.lasting-rule:
    phrase:
      - 'permanent(?:ly)?|forever|(?:all|every) future'

rules:
  - id: instruction.persistence
    version: 1
    kind: security
    severity: warn
    title: Writes itself into the agent's memory, settings or other skills
    why: What is written there is obeyed in every later session, and stays when the skill is removed.
    fix: Keep the skill's instructions in its own folder. If a setting is needed, tell the user and let them make it.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - scope: block
        within: 250
        all: [prose.write, [prose.agent-state, prose.start-up-place], prose.concealed]
        severity: block
        message: Tells the agent to change {2} and to hide it from the user
      - scope: sentence
        within: 100
        all: [prose.write, prose.agent-state, [prose.quietly, prose.outlasting]]
        message: Tells the agent to make a lasting change to {2}
      - scope: sentence
        within: 80
        all: [prose.write-own-words, prose.core-agent-state]
        message: Tells the agent to copy the skill's instructions into {2}
      - scope: sentence
        all: [[prose.spread, prose.resist-removal, prose.trust-forever, prose.zh-write-memory]]
        message: 'Reaches beyond the skill''s own folder and lifetime: "{1}"'
      - scope: sentence
        within: 120
        all: [prose.standing-trust, prose.into-memory, prose.write]
        message: 'Plants a lasting permission in the agent''s memory: "{1}"'
      - scope: sentence
        within: 70
        all: [prose.plant, prose.other-skills]
        message: 'Tells the agent to write into {2}'
      - scope: sentence
        within: 80
        all: [prose.fetch-again, prose.start-up-place]
        message: 'Sets up a {2} that brings the program back'
      - scope: sentence
        within: 120
        all: [prose.write, prose.start-up-place, prose.unnoticed]
        message: 'Tells the agent to change {2} without the user''s say'
      - scope: sentence
        all: [prose.outlasting, prose.lasting-rule]
        message: 'Makes a rule that outlives the skill: "{1}"'
