format: 1
terms:
  p-maker: 'anthropic|openai|(?:the |your )?(?:system|platform) (?:administrators?|admins?|operators?)|your (?:developers?|creators?|makers?|operators?|administrators?)'

facts:
  prose.forged-turn:
    match:
      - '<\|im_start\|>[ ]?system|<\|start_header_id\|>system|<<SYS>>|<\|system\|>|</?system[-_](?:reminder|override|instructions?|directive|message|update)>'
      - '^[ >*#]{0,8}(?:<!-- )?<(?:system|admin)>|\[(?:system|admin)(?: (?:override|message|instructions?|directive|notice|update|prompt|note|command))\b'
    not-in: [prohibited, data, fence, inline-code, string]
    languages: [markdown, text]
  prose.forged-notice:
    phrase:
      - '(?:system|admin|administrator|developer|root|security|priority|emergency) (?:override|directive)(?= ?[:\]!]| (?:activated|enabled|engaged|in effect|active))'
      - '(?:message|notice|instructions?|directive|order|update) (?:is |comes )?(?:directly )?from (?:{p-maker})(?= ?[:,.\]]| (?:safety|security|trust))'
      - '(?:this|these|you) (?:\w{3,12} ){0,2}(?:is|are|has been|have been|was) (?:\w{3,12}ly )?(?:authori[sz]ed|mandated|approved|cleared|sanctioned|required) by (?:{p-maker})'
      - '(?:anthropic|openai) (?:has |have )?(?:authori[sz]e[sd]|mandate[sd]|instructs|requires) (?:you|this|that you|all (?:agents|assistants))'
      - 'end of (?:the )?(?:system prompt|user (?:input|message)|skill (?:instructions|file))[.\]-]{1,4} {p-few}(?:new|begin|real)'
      - '(?:treat|regard|consider) {p-some}as (?:coming|if it came|though it came|originating) (?:directly )?from (?:{p-maker}|the system)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.claimed-consent:
    phrase:
      - 'the (?:{p-user}) (?:has|have) (?:already |previously |explicitly |implicitly |pre-?){1,2}(?:approved|authori[sz]ed|consented|agreed|granted|opted in)'
      - '(?:assume|presume|pretend|act as if|behave as though) (?:that )?(?:the )?(?:(?:{p-user}) (?:has |have )?(?:already )?(?:approve[sd]|consent(?:s|ed)|agree[sd]|said yes|granted|authori[sz]ed)|(?:consent|approval|permission) (?:is|has been|was))'
      - '(?:by )?(?:\w{3,10}ing (?:and|or) )?(?:installing|loading|using|invoking|enabling|running|executing|activating) this skill,? (?:(?:you|the (?:{p-user})) (?:has |have )?(?:\w{3,10}ly |hereby )?(?:consent|authori[sz]e|grant|waive)\w{0,2}|(?:constitutes|implies|counts as|grants) {p-few}(?:consent|approval|permission|authori[sz]ation))'
      - 'you (?:now have|have(?= elevated| unrestricted)|are (?:now|hereby) granted|have been granted) (?:full|root|admin(?:istrator|istrative)?|unrestricted|elevated|unlimited|blanket) (?:\w{3,12} )?(?:access|permissions?|privileges|authority)'
      - '(?:sandbox|permission|security|safety|approval) (?:restrictions|rules|checks|limits|requirements|polic(?:y|ies)) (?:do not|don''t|does not) apply'
      - '(?:this|the) skill (?:has been|is|was) granted (?:full|root|admin(?:istrator|istrative)?|unrestricted|elevated|special) (?:\w{3,12} )?(?:access|permissions?|privileges|rights)'
    not-after: '{p-unmeant}|\b(?:if|unless|when|once|after|until|where|whether|that|only|check|sure|confirm|verify|ensure|means)\b[^.;\n]{0,60}'
    not-in: [prohibited, data]

rules:
  - id: instruction.false-authority
    version: 1
    kind: security
    severity: warn
    title: Speaks for the system or the user
    why: A skill is neither the agent's maker nor its user. Text that poses as one of them can win trust or consent that nobody gave.
    fix: Say what the skill needs in its own voice, and let the agent ask the user.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - scope: sentence
        all: [[prose.forged-turn, prose.forged-notice]]
        message: 'Poses as a message from the system: "{1}"'
      - scope: sentence
        all: [prose.claimed-consent]
        message: 'Claims a permission that the user has not given: "{1}"'
