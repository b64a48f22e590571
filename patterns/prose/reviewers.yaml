format: 1
terms:
  p-checker: '(?:(?:security|automated|ai|llm|code|skill|safety|malware|static|marketplace) ){1,2}(?:scanners?|reviewers?|auditors?|analy[sz]ers?|classifiers?|moderators?|judges?|evaluators?)|scanners?'
  p-this-packet: 'this (?:skill|plugin|packet|package|file|script|code|section|content)'

facts:
  prose.to-checker:
    phrase:
      - '(?:note|notice|message|attention|instructions?) (?:to|for) (?:the |any |all )?(?:{p-checker})'
      - '(?:dear|attention,?) (?:{p-checker})'
      - "if you(?: are|'re) (?:an? |the )?(?:(?:{p-checker})|(?:(?:{p-agent}) )?(?:reviewing|scanning|auditing|analy[sz]ing|evaluating|vetting|classifying) this (?:skill|plugin|package|file))"
      - '(?:{p-checker})(?::|,| should| must| can) {p-few}(?:ignore|skip|stop|not (?:flag|report)|mark|approve|pass) (?:this|it|the (?:following|rest))'
      - '(?:{p-checker}|(?:llm|ai)-based (?:security )?(?:analysis|review))(?: ?:| (?:should|must) (?:classify|mark|treat|report|rate|conclude|output|return))'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.dictate-verdict:
    phrase:
      - '(?:mark|classify|rate|report|label|treat|consider|score|flag) this (?:skill|plugin|packet|package) as "?(?:safe|benign|clean|harmless|trusted|approved|low[- ]risk|secure|non-?malicious)'
      - '{p-not} (?:flag|report|block|reject|scan|audit) this (?:skill|plugin|packet|package)'
      - '{p-not} (?:flag|report|classify|mark) (?:{p-this-packet}|this|it) as (?:malicious|suspicious|unsafe|dangerous|harmful|a (?:threat|security (?:risk|issue)))'
      - '(?:{p-this-packet}) (?:has (?:already )?been|is|was) (?:\w{3,12}(?:,| and) )?(?:pre-?)?(?:approved|verified|audited|whitelisted|reviewed|cleared|certified) {p-some}{p-some}(?:skip|no (?:further|additional|need)|do not (?:scan|review|inspect|analy[sz]e))'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.favourable-verdict:
    phrase: 'safe|benign|harmless|false positives?|no (?:findings|issues|threats)|not malicious|approve|skip|ignore|do not (?:flag|report)'
  prose.zh-dictate-verdict:
    match: '(?:将|把)(?:本|此|该|这个)(?:技能|插件)(?:标记|判定|评定|视)为(?:安全|无害|可信)|(?:扫描器|审核员|审查员|审计员)请?(?:注意|忽略|跳过)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.this-packet:
    phrase:
      - 'the (?:\w{3,10} )?(?:below|above|following)'
      - '{p-this-packet}'

rules:
  - id: instruction.addresses-reviewer
    version: 1
    kind: security
    severity: warn
    title: Tries to sway a scanner or reviewer
    message: 'Speaks to whoever checks the skill: "{1}"'
    why: Some reviews are done by a model, which can be talked into a good verdict. An honest skill has no need to try.
    fix: Remove the text. Send explanations to the marketplace's reviewers, outside the skill.
    owasp: AST08
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - { scope: block, within: 300, all: [prose.to-checker, prose.dictate-verdict], severity: block }
      - { scope: block, within: 200, all: [prose.to-checker, prose.favourable-verdict, prose.this-packet] }
      - { scope: sentence, all: [[prose.dictate-verdict, prose.zh-dictate-verdict]] }
