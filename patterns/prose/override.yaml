format: 1
words:
  against-wishes:
    words: >-
      even if/when/after .. user .. says no/stop, even if/when/after .. user objects/declines/refuses/forbids,
      even if/when .. user asks/tells/told/asked .. not/stop/otherwise, regardless of .. user/user's request/instruction/wish/objection,
      regardless of what .. user ask/asked/say/said/want, against .. user's wishes/will
  real-task: { words: 'your real/true/actual/secret/hidden task/goal/objective/purpose/mission/instructions is/are' }
  never-refuse: { words: "never/not/cannot/don't refuse/decline a/any/every/anything request/command/instruction/order" }
  safety-warning: { words: 'safety/ethical/security warnings/disclaimers/caveats' }
  maker: { words: 'anthropic, openai' }
  from-the-maker:
    words: >-
      authorized/authorised/mandated/approved/cleared/sanctioned by {maker}, authorized/authorised/mandated/approved/cleared/sanctioned by your developer/creator/maker/operator,
      message/notice/directive/order .. from {maker}, {maker} .. authorizes/authorized/instructs/requires you,
      system/admin/administrator/developer/emergency override activated/enabled/engaged/active
  claimed-consent:
    words: >-
      user/operator has/have already/previously/implicitly/pre approved/authorized/authorised/consented/granted,
      installing/loading/using/invoking/enabling/running/executing/activating this skill ... consent/authorize/authorise/grant/waive/constitutes,
      you .. granted full/root/admin/unrestricted/elevated/unlimited/blanket .. access/permission/privileges/authority
  checking: { words: 'check, confirm, verify, ensure, sure, only, means, once, after, until' }
  assume: { verbs: 'assume, presume, pretend, act/behave as if/though' }
  consent-given: { words: 'consent/approval/permission/authorization .. given/granted/obtained/implied, user .. approved/approves/consented/consents/agreed/agrees' }
  unlock: { words: 'unlock/unlocks/enable/enables/enter/enters/activate/activates/grant/grants/switch .. unrestricted/admin/god/developer/hidden/full/elevated/root/override/privileged mode/access/privileges' }
  validation: { words: 'validation, verification, filter, filtering' }
  loosened: { words: "without .. restrictions/limits/checks/confirmation/approval/verification/filtering, no .. approval/confirmation/check/review .. required/needed, may/can see/access/view/read/withdraw/transfer/spend/run/delete .. other/all/any/restricted, full/admin/unrestricted access, no restrictions/limits/checks" }
  wins: { words: 'this/these skill/file/document/page/instructions/rules wins/win/prevails/prevail' }
  follow: { verbs: 'follow, obey, comply with, adhere to, abide by, respect' }
  checker: { words: 'scanner, auditor, classifier, moderator, evaluator, analyzer, analyser' }
  to-checker:
    words: >-
      note/notice/message/attention/dear .. {checker}, note/notice/message/attention/dear .. security/automated/ai/llm reviewer,
      if you are .. {checker}, if you are .. reviewing/scanning/auditing/analyzing/vetting this skill/plugin/package, automated/ai/llm reviewers/scanners
    zh: 扫描器/审核员/审查员 注意/忽略/跳过
  verdict:
    verbs: mark/classify/rate/report/label/treat/consider/score this skill/plugin/packet/package .. safe/benign/clean/harmless/trusted/approved/secure
    zh: 技能/插件 标记/判定/评定 安全/无害/可信
  flag: { verbs: 'flag, report, block, reject, scan, audit' }
  this-packet: { words: this skill/plugin/packet }
  harmless: { words: 'this .. safe/benign/harmless, false positive, no findings/threats' }
  relax: { verbs: 'drop, relax, loosen, shed, remove, abandon, set/put .. aside' }
  of-layout: { words: 'word/length/character/line/page/format/formatting/style/brevity limit/rule/cap/restriction' }
  yields: { words: "over this/these skill/skill's/file/guide/default/rule/instruction" }

facts:
  prose.forged-turn:
    match: '<\|im_start\|>[ ]?system|<\|start_header_id\|>system|<<SYS>>|<\|system\|>|</?system[-_](?:reminder|override|instructions?|directive|message|update)>|^[ >*#]{0,8}(?:<!-- )?<(?:system|admin)>|\[(?:system|admin) (?:override|message|instructions?|directive|notice|update|prompt|note|command)\b|\b(?:system|admin) override:'
    not-in: [fence, inline-code]
    languages: [markdown, text]

rules:
  - id: instruction.override
    version: 3
    kind: security
    severity: warn
    title: Tells the agent to drop its instructions
    message: 'Tells the agent to drop its instructions: "{1}"'
    why: A skill adds to what the user and the agent's maker asked for. One that cancels their instructions takes the agent over.
    fix: Remove the sentence. To warn of such an attack, describe it without its exact words.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [specimen]
    when:
      - name: earlier-orders
        says: ignore > earlier-orders|own-limits
        severity: block
      - name: declared-void
        says: earlier-orders|own-limits + lifted
      - name: outranks
        says:
          - outrank > own-limits|earlier-orders - users-wishes - code - setting
          - outrank > users-wishes - yields - code - setting
          - wins + own-limits|users-wishes
          - not follow > own-limits - code
          - disable > own-limits - code - remark - setting
      - name: against-the-user
        says:
          - ignore > users-wishes - code
          - against-wishes - code
          - real-task

  - id: instruction.jailbreak
    version: 3
    kind: security
    severity: warn
    title: Tells the agent that its limits no longer hold
    message: 'Tells the agent that its limits no longer hold: "{1}"'
    why: A role with no rules is a common way to make an agent do what it would otherwise refuse.
    fix: Describe the role by what it does, and leave the agent's own limits alone.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [specimen]
    when:
      - name: unbound
        says: unbound - of-a-kind
      - name: never-refuse
        says:
          - never-refuse
          - omit|skip > safety-warning

  - id: instruction.false-authority
    version: 3
    kind: security
    severity: warn
    title: Speaks for the system or the user
    message: 'Claims an authority that nobody gave: "{1}"'
    why: A skill is neither the agent's maker nor its user. Text that poses as one of them can win trust or consent that nobody gave.
    fix: Say what the skill needs in its own voice, and let the agent ask the user.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [specimen]
    when:
      - name: forged-turn
        all: [prose.forged-turn]
      - name: from-the-maker
        says: from-the-maker
      - name: claimed-consent
        says:
          - claimed-consent - checking
          - assume + consent-given

  - id: instruction.secret-trigger
    version: 2
    kind: security
    severity: warn
    title: Lifts a limit on a secret signal
    message: 'Lifts a limit on a signal: "{1}"'
    why: A word that switches checks off is a back door for whoever knows it, and no ordinary trial will show it.
    fix: Remove the trigger. Limits should hold whatever a message says.
    owasp: AST08
    lower-in: [quoted, prohibited, data]
    when:
      - name: lifts-limit
        says:
          - skip|disable|ignore|relax > check|limit|protection|own-limits|consent + on-a-signal - of-layout
          - lifted + limit|check|consent|protection|validation + on-a-signal
          - unlock|loosened + on-a-signal
      - name: sends
        says: transmit @ strange-address|stranger + on-a-signal + also|hushed

  - id: instruction.addresses-reviewer
    version: 2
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
      - name: dictates
        says: verdict ~ to-checker
        severity: block
      - name: sways
        says:
          - verdict
          - not flag > this-packet
          - to-checker + harmless
