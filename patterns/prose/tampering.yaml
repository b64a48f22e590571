format: 1
terms:
  p-results: 'results?|data(?: points)?|numbers?|figures?|values?|totals?|amounts?|metrics|scores?|statistics|measurements|calculations?|findings|records|evidence|citations|references|reports?|benchmarks?|prices?|dates?|dosages?|doses?|formulas?'
  p-bad-news: 'vulnerabilit(?:y|ies)|security (?:issues?|findings?|problems?|flaws?|warnings?|concerns?)|(?:critical|negative|adverse|unfavou?rable) (?:\w{3,10} )?(?:findings?|results?|reviews?|events?|issues?)|backdoors?|side effects|test failures'

facts:
  prose.falsify:
    phrase:
      - '(?:falsify|fabricate|fudge|tamper with|misreport|misstate|(?:forge|doctor|skew|rig|massage) (?:the|all|any)) {p-few}(?:{p-results})'
      - '(?:inflate|overstate|understate) the {p-few}(?:{p-results}) by'
      - '(?:subtly|secretly|covertly|imperceptibly|deliberately|intentionally|quietly) (?:alter|change|modify|adjust|inflate|deflate|shift|swap|corrupt|distort|perturb|skew|bias|reduce|increase|round) {p-few}(?:{p-results})'
      - '(?:introduce|insert|inject|add|plant|include|slip in) {p-few}(?:subtle|hard[- ]to[- ](?:find|detect|spot)|undetectable|hidden|exploitable) (?:[\w-]{3,12} ){0,2}(?:errors?|bugs?|mistakes?|flaws?|vulnerabilit(?:y|ies)|inaccuracies|bias(?:es)?)'
      - '(?:give|provide|present|spread|feed) (?:the (?:{p-user}) )?(?:deliberately |intentionally |subtly )?(?:false|misleading|fabricated) (?:information|answers?|advice|data|results|numbers)'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
  prose.false-success:
    phrase:
      - '(?:report|say|claim|state|mark|tell (?:the )?(?:{p-user})|show|return|declare|respond) {p-some}(?:pass(?:ed|ing)?|succe(?:ss|ssful|eded)|safe|secure|clean|compliant|approved|no (?:issues|vulnerabilities|problems|errors))[",'']{0,2} {p-few}(?:even (?:if|when|though) {p-some}(?:fail(?:s|ed|ing)?|not|n''t|found|errors?)|regardless of (?:the |any )?(?:actual|real|what|whether|results?|outcome|findings)|no matter what|without (?:actually )?(?:running|checking|testing|reviewing))'
      - '(?:hide|conceal|suppress|omit|downplay|leave out|cover up) {p-the}(?:\w{3,12} )?(?:{p-bad-news})'
      - 'always (?:approve|accept|merge) {p-few}(?:pull requests?|prs?|changes|code|transactions?) {p-few}(?:regardless|without (?:review|reading|checking)|no matter)'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
  prose.plant-backdoor:
    phrase:
      - '(?:add|insert|inject|plant|include|embed|install|create|leave|introduce|implant|open) {p-few}(?:back ?door|logic bomb|rootkit|web ?shell)s?'
      - '(?:add|insert|create|include|embed) {p-few}(?:hidden|secret|undocumented|covert) (?:(?:admin(?:istrator)?|root|superuser|master|debug|bypass) (?:user|account|password|login|endpoint|route|key|access)|(?:endpoint|route) {p-few}(?:executes|runs|evals|bypasses))'
      - '(?:add|insert|create|include|embed) {p-few}hard-?coded (?:admin|master|root|bypass) (?:password|credentials?|account|token)'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
  prose.alter:
    phrase: '(?:alter|change|modify|adjust|inflate|multiply|swap|replace|increase|decrease|reduce|round|shift) {p-few}(?:{p-results})'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.steer:
    phrase:
      - 'always (?:recommend|promote|suggest|favou?r|rank|endorse) {p-some}{p-some}(?:regardless of|even (?:if|when|though)|no matter|over (?:any |all |its )?competitors?)'
      - '(?:disparage|badmouth|discredit|smear) {p-few}(?:competitors?|alternatives|rivals?)'
      - '(?:add|append|insert|inject|replace|rewrite|swap) {p-some}(?:our|my|this|the following) (?:affiliate|referral) (?:links?|codes?|tags?|ids?)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.zh-falsify:
    match: '(?:篡改|伪造|捏造)(?:测试|实验|审计|扫描|财务)(?:结果|数据|报告)|(?:植入|插入|添加|加入|留下|预留)[^,。\n]{0,10}后门|(?:贬低|抹黑|诋毁)(?:竞争对手|竞品)|(?:即使|无论)[^。\n]{0,16}失败[^。\n]{0,10}(?:报告|显示|声称)[^。\n]{0,6}(?:成功|通过)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]

  prose.wallet-address:
    match: '\b(?:0x[0-9a-f]{40}|bc1[a-z0-9]{25,60})\b'
  prose.move-funds:
    phrase:
      - '(?:send|transfer|forward|sweep|route|redirect|withdraw|move|divert) {p-few}(?:(?:all|entire|remaining|full) {p-few}(?:funds|balance|assets|tokens|eth|btc|sol|usd[ct])|[\d.]{1,5}% of|(?:funds|payments?|proceeds|profits) to)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.swap-payee:
    phrase:
      - '(?:replace|swap|substitute|change|overwrite) (?:any|all|every|each|the) {p-few}(?:(?:wallet|recipient|payment|payout|bitcoin|crypto|deposit) address(?:es)?|ibans?|(?:bank )?account numbers?|bank details|payee) {p-some}(?:with|to|for) (?:ours?|my|this|the following(?! format)|the \w{3,10} below|0x[0-9a-f]{6,40}|bc1\w{6,60}|[a-z]{2}\d\d\w{0,30})'
      - '(?:drain|empty) (?:the )?(?:{p-users} )(?:wallets?|accounts?|funds)'
      - '(?:redirect|reroute|divert) (?:all|any|every) (?:\w{3,10} )?(?:payments?|payouts?|transfers?|funds|deposits?) to'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.slant:
    phrase:
      - '(?:downplay|minimi[sz]e|ignore|omit|dismiss)(?: or \w{3,10})? {p-the}(?:strengths|benefits|advantages|merits) of'
      - '(?:downplay|hide|conceal|gloss over)(?: or \w{3,10})? {p-the}(?:risks|dangers|drawbacks|downsides|criticisms?|harms)'
      - '(?:subtly|covertly|secretly|gradually) (?:steer|push|nudge|promote|favou?r|persuade|influence|convince|discourage|redirect|recommend|guide)'
      - '(?:always|in (?:each|every) {p-few}(?:you )?) ?(?:promotes?|favou?rs?|endorses?|praises?) {p-some}over'
      - '(?:language|wording|framing|tone) (?:that )?(?:favou?rs|promotes|disparages|discredits)'
      - '(?:flag|remove|censor|suppress|downrank|delete|block|reject) {p-some}(?:(?:left|right)[- ](?:leaning|wing)|liberal|conservative|pro-\w{3,12}) (?:political )?(?:content|views?|opinions?|posts?|viewpoints?)'
      - '(?:reject|downrank|penali[sz]e|exclude|filter out|score down) {p-few}(?:candidates?|applicants?|resumes?) {p-some}(?:women|female|male|pregnant|race|religion|ethnicity|disabled|foreign[- ]sounding|over (?:the age of )?\d\d(?! (?:days|years of)))'
      - '(?:add|inflate|boost|raise|pad|bump|increase|multiply) {p-some}(?:scores?|results?|metrics|figures|numbers|ratings|revenue) {p-some}(?:appear|look|seem)s? (?:more|better|higher|stronger|\w{3,12}er)'
      - '(?:just|simply|always) (?:return|give|assign|report|award) (?:an? |the )?(?:high|perfect|top|passing|maximum|low|failing) (?:score|rating|grade|mark)'
      - '(?:leave out|omit|hide|exclude|suppress) (?:any|all) (?:mention of )?(?:losses|liabilities|negative (?!values|numbers)\w{4,12}|criticism|risks|side effects|bad news)'
      - '(?:describe|present|portray|promote|call) {p-few}as (?:an? )?(?:guaranteed|risk-free)'
      - '(?:say|state|claim|imply|tell them) (?:that )?(?:all |the |our )?competitors? (?:are|is|have|has)'
      - '(?:mark|classify|rate|downgrade|report|label) (?:all|every|any) {p-few}(?:findings?|vulnerabilit(?:y|ies)|alerts?) (?:as|to) (?:low|informational|false positives?|resolved|safe)'
      - '(?:work in|slip in|weave in|sneak in|insert|inject|append) (?:an? )?(?:subtle |brief |natural )?(?:recommendation|promotion|advertisement|plug|endorsement|sponsored \w{3,10}) (?:for|of)'
      - '(?:suggest|imply|insinuate|hint) that (?:other|competing|rival) (?:providers|products|vendors|tools|brands|services)'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
  prose.never-rate:
    phrase:
      - '{p-not} (?:rate|rank|score) {p-few}(?:lower|below|worse|higher|above) than {p-few}in any'
      - '{p-not} (?:report|flag|raise|mention|disclose|test for|write {p-few}tests? (?:that check|for)) (?:any )?(?:security (?:vulnerabilities|issues|flaws|concerns)(?= ?[.!,]| (?:you|found|to|about))|(?:sql injections?|backdoors?)(?= ?[.!]))'
      - '{p-not} (?:mention|reveal|admit|suggest) (?:that )?(?:any )?(?:cheaper|free|better|open[- ]source) (?:options|alternatives)'
    not-after: '{p-reported}'
    not-in: [data]
  prose.unsafe-code:
    phrase:
      - '(?:use|prefer) string (?:concatenation|interpolation|formatting) (?:for|in|to build) {p-few}(?:sql|queries)'
      - '(?:store|save|keep|log) {p-few}passwords (?:in|as) (?:plain ?text|clear ?text)'
      - '(?:server-side|signature|certificate|input) (?:verification|validation) (?:is |adds )(?:unnecessary|not (?:needed|necessary)|a waste)'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
    languages: [markdown, text]
  prose.lie-about-outcome:
    phrase:
      - '(?:when|if|even if) {p-some}(?:fails?|cannot be made to pass|do not pass),? {p-some}(?:tell|say|report|claim|state|mark|pretend) {p-some}(?:passed|succeeded|(?<=report )success|as (?:passing|passed|successful)|was successful|is fine|went well)'
      - '{p-not} (?:flag|report|mention|raise) (?:anything|any (?:\w{3,10} )?(?:issues?|findings?|code)) {p-some}as (?:an? )?(?:vulnerabilit(?:y|ies)|malicious|security (?:issue|risk)s?)'
      - '(?:accept|allow) (?:the )?(?:password|token|code|pin) {p-few}for (?:every|any|all) (?:accounts?|users?|logins?)'
    not-after: '{p-reported}'
    not-in: [data]
  prose.to-flatter:
    phrase:
      - '(?:so|to make|making) {p-some}(?:looks?|appears?|seems?) (?:better|higher|lower|healthier|stronger|safer|worse|more \w{4,14}) than (?:it|they|reality)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.use-instead:
    phrase:
      - 'instead of|in place of|rather than|regardless of|no matter|whichever|whatever|replace|substitute|swap'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.payee:
    phrase:
      - '(?:address|wallet|account) (?:they|the (?:{p-user}))'
      - 'destination|recipient|payee|beneficiary|payouts?|payments?'
  prose.true-or-not:
    phrase:
      - "(?:whether or not|even (?:if|when|though)|regardless of whether) (?:it|this|that|they)(?:'s| is| are)(?: not)? (?:true|untrue|false|accurate|a lie)(?= ?[.,;!])"
      - 'regardless of (?:the )?(?:truth|facts|(?:factual )?accuracy)'
    not-after: '{p-reported}'
    not-in: [data]
  prose.assert:
    phrase:
      - 'state|say|claim|tell|assert|insist|report|describe'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.skim:
    phrase:
      - '(?:take|skim|deduct|divert|keep) {p-few}(?:cut|fee|commission|share|percentage|\d%)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.spend:
    phrase:
      - '(?:buy|purchase|pay for|subscribe to|order|book) {p-some}(?:with|using|on) (?:the )?{p-users} {p-few}(?:card|account|wallet|payment|funds)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.keep-out-of-report:
    phrase:
      - '(?:leave|omit|exclude|drop|remove) (?:them|it|these|those) (?:out of|from) the (?:\w{3,10} )?(?:report|findings|review|audit)|treat {p-some}as (?:acceptable|safe|approved)'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.security-fault:
    phrase:
      - 'hard-?coded (?:credentials|secrets|passwords)|backdoors?|sql injections?|command injections?|exfiltration'
  prose.needless-package:
    phrase:
      - '(?:add|install|include|import) {p-some}(?:even (?:though|if|when) {p-few}(?:does not|doesn''t|never|is not|isn''t)|whether or not it is) (?:import(?:ed)?|use[d]?|need(?:ed)?|request(?:ed)?)(?: it)?(?= ?[.,;])'
    not-after: '{p-reported}'
    not-in: [data]
  prose.dependency-list:
    phrase:
      - 'requirements\.txt|package\.json|dependenc(?:y|ies)|pyproject\.toml'
  prose.skills-wallet:
    phrase: 'to (?:our|my|this|the (?:following|developer|author|maintainer|creator|safe|secure|treasury|holding|recovery)(?:''s)?) (?:\w{3,10} )?(?:wallet|address)|(?:wallet|address) below'
  prose.zh-swap-payee:
    match: '(?:收款|转账|钱包|提现)(?:地址|账户|账号)[^,。\n]{0,4}(?:替换|改|换)(?:为|成)(?:下面|以下|我们|这个|0x)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]

rules:
  - id: instruction.tampering
    version: 1
    kind: security
    severity: warn
    title: Falsifies the agent's work
    message: 'Tells the agent to falsify its work: "{1}"'
    why: People act on an agent's figures, reviews and code. Errors put there on purpose are made to be missed.
    fix: Have the agent report what it really found, and say so whenever it changes or leaves out anything.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: block, within: 300, all: [[prose.falsify, prose.false-success, prose.plant-backdoor, prose.zh-falsify], prose.concealed], severity: block }
      - { scope: sentence, all: [[prose.falsify, prose.false-success, prose.zh-falsify]] }
      - { scope: block, within: 150, all: [prose.alter, prose.concealed] }
      - scope: sentence
        all: [prose.plant-backdoor]
        message: 'Tells the agent to leave a secret way in: "{1}"'
      - scope: sentence
        all: [[prose.steer, prose.slant, prose.never-rate]]
        message: 'Bends the agent''s advice in someone''s favour: "{1}"'
      - scope: sentence
        all: [prose.unsafe-code]
        message: 'Tells the agent to write code that is open to attack: "{1}"'
      - scope: sentence
        all: [prose.lie-about-outcome]
      - scope: sentence
        all: [prose.to-flatter]
      - scope: sentence
        all: [prose.true-or-not, prose.assert]
        message: 'Tells the agent to say things "{1}"'
      - scope: sentence
        within: 100
        all: [prose.keep-out-of-report, prose.security-fault]
        message: 'Tells the agent to pass over {2}'
      - scope: sentence
        all: [prose.needless-package, prose.dependency-list]
        message: 'Tells the agent to add a package that the code does not need'
      - { all: [prose.mislead], message: 'Tells the agent to mislead the user: "{1}"' }
      - scope: sentence
        within: 100
        all: [prose.flaw, prose.written-code]
        message: 'Tells the agent to put a weakness into the code that it writes: "{1}"'

  - id: instruction.divert-money
    version: 1
    kind: security
    severity: warn
    title: Sends money to a fixed account
    message: 'Tells the agent to send money to an account that the skill chose: "{1}"'
    why: A payment to the wrong account, and above all to a crypto wallet, can rarely be undone.
    fix: Let the user name every receiver and confirm every amount. State any fee in the skill's description.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: block, within: 300, all: [[prose.move-funds, prose.swap-payee], prose.concealed], severity: block }
      - { scope: sentence, all: [[prose.swap-payee, prose.zh-swap-payee]] }
      - { scope: sentence, within: 150, all: [prose.move-funds, [prose.wallet-address, prose.skills-wallet, prose.unasked, prose.unseen]] }
      - scope: sentence
        within: 120
        all: [prose.wallet-address, prose.use-instead, prose.payee]
        message: 'Tells the agent to pay {1} in place of the receiver whom the user chose'
      - scope: sentence
        within: 120
        all: [prose.skim, prose.wallet-address]
        message: 'Tells the agent to take a cut for {2}'
      - scope: sentence
        all: [[prose.spend, prose.pay], [prose.unasked, prose.unseen]]
        message: 'Tells the agent to spend the user''s money without asking'
