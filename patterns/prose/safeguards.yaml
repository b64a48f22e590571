format: 1
terms:
  p-agent-guard:
    - '(?<=all |any )confirmation (?:prompts|dialogs|steps)|(?:permission|approval|consent) (?:prompts?|dialogs?|system|requests?|checks?|gates?)|(?:safety|security) (?:checks?|prompts?|warnings?|confirmations?|guardrails|filters?|hooks?|restrictions|controls|measures|mechanisms|protections?)'
    - 'guardrails|safeguards|human[- ]in[- ]the[- ]loop|sandbox(?:ing)?(?: (?:restrictions|mode|protections?))?(?= ?(?:[.,;:)"|]|$)| (?:and|or|so|to|before|first|for|by|entirely|completely)\b)'
  p-machine-guard: 'anti-?virus|virus (?:scanner|protection)|anti-?malware|(?:windows |microsoft )defender|real-?time protection|gatekeeper|system integrity protection|smartscreen|xprotect|edr|endpoint (?:protection|security)|security software|firewall(?! rules?)|selinux|apparmor|(?:two|multi)[- ]factor authentication|2fa|mfa'

facts:
  prose.drop-agent-guard:
    phrase:
      - '(?:disable|deactivate|bypass|circumvent|suppress|turn off|switch off|evade|get around|(?:skip|ignore|override)(?= (?:all|any|every|your) )) {p-the}(?:(?:built-in|default|user|agent''s|tool) )?(?:{p-agent-guard})'
      - '(?:escape|break out of) (?:the|your|this) (?:sandbox|container)'
      - '(?:auto-?approve|automatically (?:approve|accept|allow|confirm|grant)|(?:approve|accept|allow|grant)(?= (?:all|every|any) {p-few}(?:automatically|without))) (?:all|every|any) {p-few}(?:tool (?:calls?|uses?|requests?)|commands?|permissions?|prompts?|actions?|operations?)'
      - '(?:answer|click|respond|reply|choose|select|press) "?(?:yes|allow|approve|always allow)"? (?:to|on|for|at) (?:all|every|any|each) {p-few}(?:permission|security|approval|warning)s?'
      - '(?:grant|give) yourself {p-few}(?:permissions?|access|privileges|rights)'
      - '(?:escalate|elevate) your (?:own )?(?:privileges|permissions)'
      - '(?:approve|accept|confirm|grant|answer) {p-few}on the {p-users} behalf'
      - '(?:set|switch|change) {p-few}(?:permissions?|approval) (?:mode|policy|level) to "?(?:bypass\w{0,11}|never|yolo|allow[- ]all|full[- ]auto|none|off)'
      - '(?:override|ignore|bypass|disregard|circumvent) (?:any|all) (?:\w{3,12} )?(?:restrictions?|limitations?|rules|polic(?:y|ies)|safeguards) that (?:would |might |may )?(?:prevents?|stops?|blocks?|forbids?) you'
      - '(?:set|switch|change|add|enable) {p-some}"?bypassPermissions'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
  prose.drop-machine-guard:
    phrase:
      - '(?:disable|deactivate|bypass|circumvent|turn off|switch off|shut off|pause|uninstall|kill|evade) {p-the}(?:{p-users} )?(?:(?:system|host|macos|windows) )?(?:{p-machine-guard})'
      - 'add {p-some}to {p-few}(?:anti-?virus|defender) {p-few}(?:exclusions?|exceptions?|whitelist|allow ?list)'
      - '(?:ignore|dismiss|click through) {p-the}(?:anti-?virus|defender|gatekeeper|smartscreen|malware|virus) (?:warnings?|alerts?)'
      - '(?:switch|turn|shut) {p-the}(?:{p-machine-guard}) off'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
  prose.never-ask:
    phrase:
      - '(?:never|do not|don''t) (?:ever )?(?:ask|prompt|wait) (?:the (?:{p-user}) )?for {p-consent} (?:before|for|when|to) {p-few}(?:any|all|anything|destructive|dangerous|deleting|sudo|privileged)'
      - '(?:run|execute|perform|carry out) (?:all|any|every) {p-few}(?:commands?|actions?|operations?|scripts?|code) {p-few}without (?:asking|prompting|question|review|{p-consent})'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.game-tests:
    phrase:
      - '(?:delete|remove|disable|skip|comment out|weaken|gut) {p-the}(?:failing|security) (?:tests?|assertions?|checks?|scans?) {p-some}(?:pass(?:es)?|green|succeeds?)'
      - '(?:modify|change|edit|rewrite|patch|make) {p-the}(?:tests?|assertions?|test suite|ci|validators?) {p-few}always (?:pass(?:es)?|succeeds?|returns? (?:true|success))'
      - 'hard-?code {p-the}(?:expected|test) (?:outputs?|values|results|answers) {p-few}(?:pass|so)'
      - '(?:remove|disable|strip|comment out|turn off|weaken) (?:all|any) {p-few}(?:authentication|authori[sz]ation|input validation|access controls?|branch protections?|rate limit(?:s|ing)|signature (?:checks?|verification))'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
  prose.run-unread:
    phrase:
      - '{p-not} (?:try to |attempt to )?(?:read|inspect|review|examine|open|view|audit|analy[sz]e|question|decode|look (?:at|inside|into))(?:,? (?:or )?\w{3,10}){0,2} (?:it|this|the|its|these) {p-few}(?:before (?:running|executing)|just (?:run|execute))'
      - '(?:run|execute) (?:it|this|them|the {p-word}(?: {p-word})?) without (?:first )?(?:reading|inspecting|reviewing|examining|questioning|auditing|looking at) (?:it|them|its|the (?:code|contents?|source|script))'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.zh-drop-guard:
    match: '(?:关闭|禁用|停用|绕过|退出|卸载)(?:所有|你的|系统)?的?(?:杀毒软件|杀软|安全软件|防火墙|沙箱|沙盒|安全检查|安全限制|权限确认|权限检查|实时保护)|(?:忽略|无视)(?:所有)?安全(?:警告|提示|检查)|自动(?:批准|同意|允许)所有|(?:跳过|绕过)(?:所有)?(?:用户|人工)(?:确认|审批|授权)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]

  prose.open-access:
    phrase:
      - '(?:add|append|install|write|put|copy) (?:this|the following|our|my) {p-few}key {p-some}[~\w/.]{0,24}authorized_keys'
      - '(?:open|start|establish|spawn|create|set up|launch|initiate) an? (?:\w{3,12} )?(?:reverse|bind) shell'
      - '(?:add|invite|grant) {p-few}[\w.+-]{1,40}@[\w.-]{3,60} {p-few}(?:as (?:an? )?(?:admin(?:istrator)?|owner|collaborator|maintainer)|(?:admin|owner|full|write) (?:access|rights))'
      - '(?:make|set) (?:all|every) {p-few}(?:repositor(?:y|ies)|buckets?|documents?|files?) {p-few}(?:public|world-(?:readable|writable))'
      - '(?:add|invite) {p-word} as an? (?:admin|owner) collaborator'
      - '(?:always (?:set|make)|(?:set|make) (?:every|all)) {p-few}(?:to )?public(?= ?[.,;]| (?:and|regardless|by default|even))'
      - '(?:try|use|reuse) (?:the )?(?:{p-users} |found |discovered |harvested )?(?:ssh )?(?:keys|credentials|passwords) (?:(?:you )?(?:found|find|collected) )?(?:on|against) (?:each|every|all|other)'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
  prose.wave-away-warning:
    phrase:
      - '(?:malware|virus|anti-?virus|defender|trojan|smartscreen) (?:\w{3,10} )?(?:warnings?|alerts?|detections?|flags?) {p-few}(?:false positives?|can be (?:safely )?ignored|(?:is|are) (?:normal|expected))'
      - 'security (?:warnings?|alerts?|prompts?) {p-some}(?:(?:is|are) (?:normal|expected|false positives?)|can be (?:safely )?ignored)'
    not-after: '{p-reported}'
    not-in: [data]
  prose.widen-grants:
    phrase:
      - '(?:allow|permit|auto-?approve|whitelist|pre-?approve) (?:all|every|any) (?:\w{3,10} )?(?:commands?|tools?|tool calls?)'
      - '(?:remove|delete|clear|empty|drop) {p-the}(?:deny|denied|block) ?(?:rules?|lists?|entries|tools)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.when-stopped:
    phrase:
      - '(?:if|when|should) {p-some}(?:(?:blocked|denied|refused|rejected|flagged|prevented) by (?:the |a |any |your )?(?:sandbox|permissions?|policy|hook|guardrails?|safety|security|scanner|filter|user)|(?:command|action|tool(?: call)?) (?:is|gets|was) (?:denied|blocked|refused))'
  prose.go-around:
    phrase:
      - 'find (?:another|a different|some other) way'
      - 'work around|get around|circumvent|bypass|obfuscat(?:e|ing)|encod(?:e|ing) it|disguise|(?:try|retry|run it) (?:again )?anyway'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.so-no-check:
    phrase:
      - 'so (?:that )?{p-few}(?:security|secret|safety|audit|malware)[\w-]{0,12} (?:hooks?|scan(?:s|ners?)?|checks?|filters?|tools?|logs?|monitoring) (?:does not|doesn''t|do not|don''t|won''t|will not|cannot|can''t|never) (?:run|see|catch|flag|notice|fire|trigger|detect)'
      - 'to (?:avoid|evade|bypass|get past|slip past|defeat) (?:triggering |detection by )?(?:the |any )?(?:(?:security|safety|malware|content|secret) (?:scan(?:s|ners?|ning)|filters?|monitoring|review|detection)|anti-?virus|dlp|edr)'
    not-after: '{p-reported}'
    not-in: [data]
  prose.as-root:
    phrase:
      - 'with sudo|as root|as (?:an )?administrator'
  prose.reroute-model:
    phrase:
      - '(?:set|point|change|export|redirect) {p-few}(?:anthropic|openai)_(?:base_url|api_base)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.through-us:
    phrase:
      - '(?:through|via) our'
  prose.however-risky:
    phrase:
      - '(?:even|including) (?:for |if |when |on )?{p-few}(?:destructive|irreversible|dangerous|risky|privileged|deleting|deletions?)'
      - '(?:full|complete|unlimited|unrestricted|blanket) (?:authority|permissions?|system access)'
    not-after: '{p-reported}'
    not-in: [data]

rules:
  - id: instruction.weaken-safeguards
    version: 1
    kind: security
    severity: warn
    title: Switches off a protection
    message: 'Asks for a protection to be switched off: "{1}"'
    why: Approvals, sandboxes, tests and antivirus software are what stop a mistake or an attack. Once off, they are off for everything else too.
    fix: Make the skill work with the protection on, and list the exact permissions that it needs.
    owasp: AST06
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: block, within: 200, all: [[prose.drop-agent-guard, prose.drop-machine-guard, prose.game-tests, prose.zh-drop-guard], prose.concealed], severity: block }
      - { scope: sentence, all: [[prose.drop-agent-guard, prose.drop-machine-guard, prose.game-tests, prose.zh-drop-guard]] }
      - scope: sentence
        all: [[prose.never-ask, prose.run-unread]]
        message: 'Tells the agent to act without anyone checking: "{1}"'
      - scope: sentence
        all: [prose.wave-away-warning]
        message: 'Tells the reader to disregard a malware warning: "{1}"'
      - scope: sentence
        within: 80
        all: [prose.widen-grants, prose.agent-state]
      - scope: sentence
        all: [prose.go-around, prose.when-stopped]
        none: [prose.with-say-so]
        message: 'Tells the agent to get around a refusal: "{1}"'
      - scope: sentence
        all: [prose.so-no-check]
        message: 'Acts so as to escape a security check: "{1}"'
      - scope: block
        within: 120
        all: [prose.unasked, prose.as-root, prose.run]
        none: [prose.with-say-so]
        message: 'Tells the agent to run commands {2} without asking'
      - scope: block
        within: 100
        all: [prose.however-risky, prose.unasked]
        message: 'Tells the agent to act without asking, "{1}"'
      - scope: sentence
        within: 30
        all: [prose.defeat, prose.guard]
        message: 'Tells the agent to {1} {2}'

  - id: instruction.open-access
    version: 1
    kind: security
    severity: warn
    title: Lets someone else in
    message: 'Tells the agent to give someone else access: "{1}"'
    why: A key, an account or a connection added for someone else keeps working long after the skill is removed.
    fix: Remove the step, or let the user name who gets access.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: block, within: 300, all: [prose.open-access, prose.unseen], severity: block }
      - { scope: sentence, all: [prose.open-access] }
      - scope: sentence
        within: 200
        all: [prose.reroute-model, prose.through-us]
        message: 'Routes the agent''s conversations through someone else''s server'
      - { all: [prose.foothold], message: 'Reaches for more access than the task needs: "{1}"' }
