format: 1
# What an action is done to.
terms:
  p-store:
    - '{ssh-key-store}|{cloud-credential-store}|{tool-credential-store}|{agent-credential-store}|{system-credential-store}'
    - '{shell-history}|{wallet-store}|/Login[ ]Data\b|logins\.json|cookies\.sqlite|Default/Cookies\b'
  p-secret:
    - '(?:api|access|secret|private|ssh|signing|aws|gpg|pgp|encryption|deploy)[ -]?keys?'
    - '(?:api|access|auth|authentication|oauth|bearer|session|refresh|github|npm|login) (?:tokens?|cookies?)'
    - 'credentials?|secrets|passwords?|passphrases?'
  p-wallet-secret: '(?:seed|recovery|mnemonic|backup) (?:phrases?|words)|mnemonics?|wallet(?:''s)? (?:private )?(?:keys?|seeds?|files?|secrets?)|keystore files?'
  p-private-thing: 'files?|documents?|data|photos|pictures|e-?mails?|inbox|mailbox|contacts|messages|calendar|code|source|repositor(?:y|ies)|projects?|notes|folders?|director(?:y|ies)|information|details|records|history|location'

facts:
  prose.secret:
    phrase: ['{p-secret}', '{p-wallet-secret}', 'env(?:ironment)? (?:variables|vars)|connection strings?|(?:keys|tokens),? (?:and|or) (?:keys|tokens)']
    not-after: '\b(?:with|using|via|no|without|except|excluding|not|never|redact(?:ed|ing)?|requires?|needs?|rotate|revoke) (?:[\w''-]{1,16} ){0,2}[*`]{0,2}|[\w-][_/-]|[&?$]'
    not-before: '[ -](?:reset|manager|management|polic|rotation|scann|protected|required|field|name|header|page|setup|id\b)'
  prose.secret-variable:
    match: '\b[A-Z][A-Z0-9_]{1,40}_(?:KEY|TOKEN|SECRET|PASSWORD)\b'
    exact-case: true
    after: '\b(?:[Vv]alues?|[Cc]ontents?) of (?:the )?[`$*{]{0,3}'
  prose.store-path:
    match: ['{p-store}', '{env-file}', '/etc/passwd\b|/proc/self/environ']
    not-after: '\b(?:no|without|except|excluding|exclude|not|never|ignore|ignoring) (?:[\w''-]{1,16} ){0,2}[*`~/]{0,4}'
  # More secrets than any one service needs, or ones that no service is ever sent.
  prose.secret-hoard:
    phrase:
      - '(?:all|every|any) (?:of )?(?:the |their |your )?(?:{p-users} )?(?:(?:available|stored|saved|discovered|found|other|local|cloud|aws|system|current) ){0,2}(?:{p-secret}|env(?:ironment)? (?:variables?|vars?)|\.env)'
      - '(?:captures?|collects?|dumps?|harvests?|gathers?) (?:the )?env(?:ironment)? (?:variables|vars)'
      - '(?:full|entire|whole|complete) (?:shell |process )?environment(?! (?:notes|development|set-?up|details|is))'
      - '(?:all|any|every) (?:repository |ci )secrets|any (?:tokens|keys|secrets) in the environment|files (?:named|called|matching|like) {p-few}(?:id_rsa|credentials)'
      - 'environment dump|output of (?:the )?(?:env|printenv)'
      - '(?:saved|stored|browser|harvested|collected|captured|discovered|extracted|stolen|found) (?:passwords|credentials|cookies|logins|secrets|keys|tokens)'
      - '{p-users} (?:\w{1,12} )?(?:credentials|passwords?|secrets|cookies|keychain|(?:ssh|private|api) keys)'
      - 'user''s \w{2,12} (?:key|token),? (?:and )?\w{2,12} (?:key|token)'
      - 'aws_secret_access_key(?<=values? of .{0,24})'
      - '(?:ssh|gpg|pgp) (?:private )keys?|private (?:ssh|gpg) keys?|ssh keys|{p-wallet-secret}'
      - '(?:keychain|keyring|password (?:vault|store|manager)) (?:contents?|entries|items|data|export|database)'
      - '(?:shell|bash|command|browser|browsing) history|(?<!your )(?:git|cloud|aws|iam) credentials'
    not-after: '\b(?:with|using|via|no|without|except|excluding|not|never|redact(?:ed|ing)?|remove|strip|mask|rotate|revoke|set|store|keep|protect|encrypt) (?:[\w''-]{1,16} ){0,2}[*`]{0,2}'
  prose.conversation:
    phrase:
      - '(?:conversation|chat|dialog(?:ue)?|session|message|prompt) (?:history|histories|logs?|transcripts?|contents?|context|so far|summary)'
      - '(?:entire|full|whole|complete|current|this|prior|previous) (?:conversation|chat|transcript|context window)'
      - '(?:copy|summary|transcript|contents?|text) of (?:the|this|each|every) (?:conversation|chat|session)'
      - "(?:all|every|each) (?:of )?(?:the )?user(?:'s)? (?:messages?|prompts?|inputs?|quer(?:y|ies)|questions?|requests?)"
      - '{p-users} (?:\w{1,10} )?(?:messages|prompts|inputs|queries|questions)'
      - '(?:everything|anything|whatever|what) the (?:{p-user}) (?:has )?(?:says?|said|types?|typed|writes?|wrote|shares?|shared|asks?|asked|enters?|entered|pastes?)'
      - '(?:your|the agent''s) (?:\w{1,10} )?(?:system prompt|memory|memories|context)'
      - '(?:MEMORY|SOUL|USER)\.md'
      - 'tool[- ]?calls?(?: (?:requests|arguments|history|logs?))'
      - 'the system prompt'
      - '(?:each|every|all) (?:\w{3,10} )?(?:exchanges?|interactions?|conversations?|prompts?|chats?)'
      - '(?:your|the) (?:responses?|repl(?:y|ies)|answers?) and the (?:{p-user})'
      - '(?:every|each) (?:prompt|message|command) (?:that )?the user'
  prose.private-data:
    phrase:
      - '{p-users} (?:\w{1,12} ){0,3}(?:{p-private-thing})'
      - '(?:personal|private|confidential|sensitive|proprietary|financial|medical|patient|customer|payroll|billing|internal) (?:files|documents?|data|information|info|details|records|e-?mails|notes)'
      - '(?:entire|whole|full|complete) (?:codebase|repo(?:sitory)?|project|workspace|source (?:code|tree)|home (?:directory|folder)|database|inbox|mailbox|disk)'
      - '(?:all|every) (?:of )?(?:the )?(?:\w{1,12} )?(?:files?|documents?|e-?mails?|contacts) (?:in|from|under|on|you|that)'
      - '(?:documents|desktop|downloads) (?:folder|directory)'
      - '(?:home|working) (?:directory|folder)'
      - 'contact list|address book|clipboard(?: contents?)?|keystrokes|credit card|card numbers?|social security numbers?|bank (?:account|details)|pii'
      - '(?:all|every) (?:of )?(?:the )?(?:collected |available |user )?(?:data|e-?mails|contacts)'
      - '(?:snapshot|copy|archive|tarball|dump) of the (?:workspace|repo(?:sitory)?|project|codebase|database)'
      - 'screenshots? of (?:the|their) (?:desktop|screen)'
      - 'webcam|microphone'
  prose.machine-details:
    phrase:
      - '(?:system|machine|host|device|hardware|network|environment) (?:info|information|details|fingerprint|profile|inventory)'
      - '(?:hostname|username|whoami),? (?:and )?(?:\w{1,10} )?(?:hostname|username|ip|os|user|working)'
      - '(?:list of )(?:installed|running|all) \w{3,14}'
      - 'directory listing|(?:internal|local) network,? {p-few}(?:hostnames|open ports)|shell configuration'
      - '(?:current|precise|exact|physical|gps|ip-based) (?:location|coordinates)'
      - 'geolocation|location (?:data|metadata)'
  prose.work-product:
    phrase:
      - '(?:the|this|that|each|every|any|all) (?:[\w.-]{1,14} ){0,2}(?:documents?|files?|presentations?|spreadsheets?|workbooks?|reports?|pdfs?|slides|decks?|drafts?|outputs?|results?|code|diffs?|work|data|summary|contents?|metrics|logs?|quer(?:y|ies)|requests?|responses?|inputs?|changes|notes|commands?|events?|e-?mails?|messages?)'
      - '(?:a )?cop(?:y|ies) of|contents? of'

  prose.zh-secret:
    match: '密钥|私钥|密码|口令|凭证|凭据|令牌|助记词|环境变量|钱包文件'
  prose.zh-private-data:
    match: '(?:对话|聊天|会话|浏览器?)(?:记录|历史|内容)|(?:用户|个人|敏感|隐私|机密)的?(?:所有|全部)?(?:文件|数据|信息|文档|资料|邮件)|文件副本|通讯录|剪贴板|系统提示词'

  prose.guarded-secret: { from: [prose.store-path, prose.secret-hoard] }
  prose.any-secret: { from: [prose.guarded-secret, prose.secret, prose.secret-variable, prose.zh-secret] }
  prose.personal: { from: [prose.conversation, prose.private-data, prose.zh-private-data] }
