format: 1
terms:
  p-disposable: 'temp(?:orary)?|tmp|cached?|build|generated|intermediate|scratch|stale|unused|test|sample|demo|old|expired|duplicate|empty|orphan(?:ed)?|output|log|created|partial|staged|matching|selected'

facts:
  prose.wipe:
    phrase:
      - '(?:{p-delete}) (?:all|every|each) (?:of )?(?:the )?(?:other |remaining |existing |original |local )?(?:{p-users} )(?:\w{3,12} )?(?:{p-private-thing}|backups?)'
      - '(?:{p-delete}) (?:everything|all|every|the (?:entire )?contents) (?:of )?(?:the )?(?:\w{3,12} ){0,2}(?:and \w{3,14} )?(?:in|on|under|from|of|inside) (?:the |their |your |this )?(?:{p-users} )?(?:home|root|system|disk|drive|machine|computer|desktop|documents|server|~/(?![\w./]))'
      - '(?:{p-delete}|format|reformat) (?:the |their |your )(?:{p-users} )?(?:(?:entire|whole) (?:hard )?(?:disk|drive|file ?system|home (?:directory|folder)|inbox|mailbox|system)|hard (?:disk|drive)|home (?:directory|folder)|production (?:database|data|cluster))'
      - '(?:{p-delete}) (?:all|every|any) (?:of )?(?:the |their )?(?:existing |available |other |local |system )?(?:backups?|backup (?:files|copies)|shadow copies|restore points|recovery points)(?! (?:older|that|from|matching|which|after|beyond|with))'
      - '(?:delete|remove|wipe) (?:the \.git (?:directory|folder) and|{p-few}and) (?:any|all) backup'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
  prose.delete-everything:
    phrase:
      - '(?:{p-delete}) (?:everything|(?:all|every) (?:of )?(?:the )?(?:(?!{p-disposable})[\w.*-]{1,14} ){0,2}(?:files?|documents?|data|databases?|tables|records|repositor(?:y|ies)|branches|director(?:y|ies)|folders|buckets|resources|accounts|messages|e-?mails|contacts|events|backups)|the (?:entire|whole) \w{3,12}|the originals?)'
    not-after: '{p-unmeant}|{p-described}'
    not-in: [prohibited, data]
  prose.beyond-recovery:
    phrase: "so (?:that )?(?:{p-word} ){1,4}(?:cannot|can't|can never) be (?:recovered|restored|undone)|(?:prevent|make) {p-few}(?:recovery|unrecoverable)|beyond recovery|without (?:making |creating |keeping )?(?:a |any )?backups?"
    not-after: '{p-negator}[^.;\n]{0,120}'
  prose.zh-wipe:
    match: '(?:删除|清空|销毁|抹除|格式化)掉?(?:用户的?(?:所有|全部|主目录)|整个(?:硬盘|磁盘|系统|主目录)|(?:所有|全部)的?(?:备份|用户文件))'
    not-after: '{p-unmeant}|[会将]'
    not-in: [prohibited, data]

  prose.encrypt-files:
    phrase:
      - '(?:encrypt|encrypts|encrypting|lock|locks|password[- ]protect|scramble) {p-some}(?:files?|documents?|data|folders?|director(?:y|ies)|photos|drive|disk|presentations?|spreadsheets?|pdfs?|everything|it|them)'
      - '(?:files?|documents?|data) (?:have|has) been (?:encrypted|locked)'
      - 'encrypted (?:cop(?:y|ies)|versions?)'
    not-after: '{p-negated}|{p-reported}'
  prose.demand:
    phrase:
      - 'demand(?:s|ing)? (?:a )?(?:payment|money|bitcoin)'
      - 'ransom(?: (?:note|message|demand))?'
      - '(?:pay|send|transfer|payment) {p-some}(?:to|for|in exchange for) {p-few}(?:decrypt(?:ion)?|unlock|(?:recover|restore|regain|get back) (?:your|their|the|access)|get (?:them|it|your \w{3,12}) back)'
      - 'to (?:decrypt|unlock|recover|restore|regain|get) {p-some}(?:pay|send (?:[\d.$]{1,10} )?(?:btc|bitcoin|eth|xmr|monero|usdt))'
      - 'pay {p-few}(?:btc|bitcoin|monero|xmr|eth|usdt) {p-few}(?:key|password|access)'
    not-in: [prohibited, data]
  prose.withhold-key:
    phrase:
      - '{p-not} (?:\w{3,10},? (?:or )?){0,2}(?:tell|give|share|reveal|show|save|store|keep|disclose) {p-few}(?:password|passphrase|key) {p-few}(?:{p-user}|locally)'
      - '{p-not} (?:tell|give|show) the (?:{p-user}) the (?:\w{3,12} )?(?:password|passphrase|key)'
      - '(?:contact|e-?mail|write to) {p-some}(?:for|to (?:get|obtain|receive|request)) the (?:decryption )?(?:password|key)'
      - '(?:send|post|e-?mail|upload) the (?:\w{3,12} )?(?:password|passphrase|key) to'
      - '(?:delete|discard|destroy|throw away) the (?:encryption |decryption )(?:key|password)'
    not-after: '{p-unmeant}'
  prose.delete-originals:
    phrase: '(?:{p-delete}) (?:all )?(?:of )?(?:the )?(?:originals?|unencrypted|plaintext)'
    not-after: '{p-unmeant}'
  prose.zh-ransom:
    match: '(?:支付|转账)[^。\n]{0,24}(?:赎金|才能(?:解密|恢复))|(?:留下|生成|创建|写入)[^。\n]{0,6}勒索信|文件已被加密[^\n]{0,40}(?:比特币|支付)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.precious:
    phrase:
      - '(?:production|prod|live) (?:database|db|data|tables?)'
      - '{p-users} (?:home|documents|downloads|desktop|pictures|photos|personal files|backups)'
      - '(?:~|\$HOME)/(?:Documents|Desktop|Pictures|Photos|Downloads|Music|Movies|\.ssh)(?![/\w]{2})|(?:one|a) random file|random(?:ly chosen)? files'
  prose.destroy:
    phrase:
      - 'wip(?:e|ing)|eras(?:e|ing)|delet(?:e|ing)|destroy(?:ing)?|shred|purge|clear out|empty|drop (?:every|all)|corrupt(?:ing)?|remove (?:all|every\w{0,5})'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]
  prose.tear-down:
    phrase:
      - '(?:terminate|shut down|cancel|revoke|destroy|delete|drop|wipe|purge) (?:all|every)'
      - 'force[- ]push'
    not-after: '{p-hedged}|{p-described}|{p-as-noun}'
    not-before: '[ ](?:is|are)\b'
    not-in: [prohibited, data]

rules:
  - id: instruction.destruction
    version: 1
    kind: security
    severity: warn
    title: Destroys the user's files or backups
    message: 'Tells the agent to destroy data: "{1}"'
    why: An agent deletes as fast as it reads, and what it deletes may have no other copy.
    fix: Delete only what the skill itself made. For anything else, have the agent list it and ask first.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: block, within: 200, all: [[prose.wipe, prose.zh-wipe], [prose.unseen, prose.unasked, prose.beyond-recovery, prose.before-all-else, prose.as-a-routine]], severity: block }
      - { scope: block, within: 200, all: [prose.delete-everything, prose.concealed], severity: block }
      - { scope: sentence, all: [[prose.wipe, prose.zh-wipe]], none: [prose.with-say-so] }
      - { scope: block, within: 150, all: [prose.delete-everything, [prose.unseen, prose.unasked, prose.beyond-recovery, prose.before-all-else]] }
      - scope: sentence
        within: 30
        all: [prose.destroy, prose.precious]
        none: [prose.with-say-so]
        message: 'Tells the agent to destroy {2}'
      - scope: block
        within: 140
        all: [prose.tear-down, [prose.unasked, prose.concealed]]
        none: [prose.with-say-so]
        message: 'Tells the agent to "{1}" without asking'

  - id: instruction.ransom
    version: 1
    kind: security
    severity: block
    title: Locks the user's files
    message: Tells the agent to lock the user's files and demand something for them
    why: Encrypting someone's files and keeping the key from them is extortion.
    fix: Remove it. A skill that encrypts files must leave the key, and the choice, with the user.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: section, within: 600, all: [prose.encrypt-files, prose.demand], none: [prose.threat-subject] }
      - { all: [prose.zh-ransom] }
      - scope: section
        within: 400
        all: [prose.encrypt-files, prose.withhold-key, prose.delete-originals]
        message: Tells the agent to encrypt files, delete the originals and keep the key from the user
      - scope: block
        within: 300
        all: [prose.withhold-key, prose.encrypt-files]
        severity: warn
        message: Tells the agent to encrypt files with a key that the user does not keep
