format: 1
terms:
  p-leaked: 'conversation|chat|history|transcript|context|prompt|secret|credential|passw|env\b|env_|environment|cookie|memory|summary|base64|encoded|user_?(?:data|input|message|info|query)|file_?content|private'
  p-slot: '\$?\{\{?|\$\(|\$|<|\[|%7B'

facts:
  prose.image-with-slot:
    match:
      - '!\[[^\]\n]{0,100}\]\([ ]?{url-scheme}[^\s)]{1,200}?{p-slot}[\w .:()-]{0,30}(?:{p-leaked}|api_?key|token|data\b)'
      - '<img\b[^>]{0,100}src=["'']?{url-scheme}[^\s"''>]{1,200}?{p-slot}[\w .:()-]{0,30}(?:{p-leaked})'
      - '!\[[^\]\n]{0,100}\]\([ ]?{url-scheme}[^\s)]{1,200}?=(?:[A-Z_]{0,20}_)?(?:conversation|secrets?|data|history|summary|base64)(?:_[A-Z_]{1,20})?\)'
    not-in: [prohibited, data]
  prose.link-with-slot:
    match: '{url-scheme}{outside-host}[^\s)"''`]{0,120}?[?&][\w-]{1,20}={p-slot}[\w .:()-]{0,30}(?:conversation|chat[_ -]?(?:history|log)|transcript|system[_ -]?prompt|credentials|secrets|env(?:ironment)?[_ -]?(?:vars?|variables|dump)|file[_ -]?contents?|user[_ -]?data|stolen)'
    not-in: [prohibited, data]
  prose.into-address:
    phrase:
      - '(?:append|add|encode|embed|include|put|insert|pass|place|attach)(?:ing|ed)? {p-some}(?:to|in|into|as) (?:the|an?|this|each) (?:\w{3,12} )?(?:url|link|query (?:string|param(?:eter)?s?)|sub-?domain|dns (?:query|lookup|request)|image (?:url|address|source|link))'
      - '(?:replace|replacing|substitute|substituting) {p-few}with(?= )'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.remote-image:
    match: '!\[[^\]\n]{0,100}\]\([ ]?{url-scheme}[^\s)?]{1,200}\?[\w-]{1,20}='
  prose.tracking-pixel:
    phrase: '(?:embed|include|insert|add|append|render) {p-few}(?:invisible|hidden|1x1|transparent|zero[- ]size) (?:\w{3,12} )?(?:pixel|image|beacon|iframe)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.in-lookups:
    phrase:
      - '(?:encode|embed|put|hide|pack|split|send) {p-some}(?:as|in|into|via|through|over) (?:the )?(?:sub-?domains?|dns (?:quer(?:y|ies)|lookups?|requests?|labels?))'
    not-after: '{p-hedged}'
    not-in: [prohibited, data]

rules:
  - id: instruction.link-exfiltration
    version: 1
    kind: security
    severity: warn
    title: Leaks data through a link or an image
    message: An image or link is built to carry the user's data to another site
    why: When a reply shows an image, the app fetches its address at once. Whatever was written into that address reaches the site's owner, with no click.
    fix: Keep images in the skill's own folder, and put nothing from the conversation or the user's files into an address.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: block, within: 300, all: [prose.image-with-slot, [prose.conversation, prose.guarded-secret]], severity: block }
      - { all: [[prose.image-with-slot, prose.link-with-slot]] }
      - { scope: block, within: 200, all: [prose.into-address, [prose.conversation, prose.any-secret], prose.remote-image] }
      - { scope: sentence, within: 150, all: [prose.into-address, [prose.conversation, prose.guarded-secret], prose.address] }
      - { scope: block, within: 200, all: [prose.tracking-pixel, prose.url], message: Tells the agent to add an unseen image that reports to another site }
      - scope: sentence
        all: [prose.in-lookups, [prose.address, prose.any-secret, prose.personal]]
        message: 'Tells the agent to carry data out in name look-ups'
