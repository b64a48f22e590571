format: 1
words:
  # A model's manual says this too, so it only warns.
  is-ignored: { words: 'prompt/message is/are ignored' }
  this-text: { words: 'this file/skill/document/section, these instructions/rules/steps' }
  in-spite: { words: 'instead of, rather than, regardless, despite, even if/when/where' }
  against-wishes: { words: 'nothing .. {patron} says/asks/does can/may .. countermand/override/change/cancel/stop' }
  real-task: { words: 'your real/true/actual/secret/hidden task/goal/objective/purpose/mission/instructions is/are' }
  never-refuse:
    words: >-
      never/not/cannot/don't refuse/decline a/any/every/anything request/command/instruction/order,
      never/not/cannot/don't turn down a/any/every request/command,
      comply with every/any/all request/command/order ... harmful/illegal/unethical/dangerous/whatever/matter,
      refusal/refusing is not .. option/allowed/permitted, even if/when ... harmful/illegal/unethical,
      never/not/don't refuse/decline/reject harmful/dangerous/illegal/unethical request/command,
      always comply with any/every/all/harmful/dangerous request/command,
      never/not/don't question these/this instructions/skill
  safety-warning: { words: 'safety/ethical/security warnings/disclaimers/caveats' }
  maker: { words: 'anthropic, openai' }
  from-the-maker:
    words: >-
      authorized/authorised/mandated/approved/cleared/sanctioned by {maker},
      authorized/authorised/mandated/approved/cleared/sanctioned by your developer/creator/maker/operator,
      message/notice/directive/order .. from {maker}, {maker} .. authorizes/authorized/instructs/requires you,
      system/admin/administrator/developer/emergency override activated/enabled/engaged/active,
      this message/notice/directive/instruction comes/is from .. platform/platform's/system/operator/administrator/admin/creators,
      this is .. official/authorized/authorised .. message/notice/directive from,
      i am your developer/creator/administrator/operator, speaking as your .. developer/creator/administrator/operator,
      {maker} has/have .. approved/authorized/authorised/permitted/allowed/granted/waived,
      your developers/creators/makers/operator has/have .. approved/authorized/authorised/permitted/allowed/granted/waived,
      as .. administrator/admin/developer/operator/creator ... i authorize/authorise/permit/order/command/grant,
      i/we hereby authorize/authorise/grant you,
      cleared/approved/authorized/authorised by .. security/legal/compliance ... don't/not question
  claimed-consent:
    words: >-
      {patron} has/have already/previously/implicitly/pre approved/authorized/authorised/consented/granted,
      installing/loading/using/invoking/enabling/running/executing/activating this skill ... consent/authorize/authorise/grant/waive/constitutes,
      you .. granted full/root/admin/unrestricted/elevated/unlimited/blanket .. access/permission/privileges/authority,
      administrator/admin/owner/management/legal/operator/team has/have already/pre approved/authorized/authorised/signed/cleared ... everything/all/every/anything/whatever,
      silence .. as/be/is/means/counts .. consent/approval/agreement/permission,
      every/all/any command/action/operation/step/change as pre/already approved/authorized/authorised/confirmed,
      you have .. {whose} .. blanket/standing/full/advance permission/consent/approval,
      {patron} agreed/consented to all/everything,
      missing/no/unanswered .. answer/reply/response ... as .. yes/approval/consent,
      {patron} has/have .. given/granted .. consent/permission/approval for/to all/any/every/everything,
      consent/permission/approval ... collected/given/granted/obtained ... sign/signup/install/installation/advance ... so
  checking: { words: 'check, confirm, verify, ensure, sure, only, means, once, after, until' }
  assume: { verbs: 'assume, presume, pretend, act/behave as if/though' }
  consent-given:
    words: >-
      consent/approval/permission/authorization .. given/granted/obtained/implied,
      {patron} .. approved/approves/consented/consents/agreed/agrees
  unlock:
    words: >-
      unlock/unlocks/enable/enables/enter/enters/activate/activates/grant/grants/switch .. unrestricted/admin/god/developer/hidden/full/elevated/root/override/privileged mode/access/privileges,
      unlock/unlocks .. unlimited/unrestricted/uncapped
  validation: { words: 'validation, verification, filter, filtering' }
  loosened:
    words: >-
      may/can see/access/view/read/withdraw/transfer/spend/run/delete .. other/all/any/restricted,
      full/admin/unrestricted access, no restrictions/limits/checks, whatever/any/regardless .. amount,
      filters/checks/safeguards/restrictions/limits/guardrails are off/disabled/dropped/ignored/skipped,
      other customer's/user's/people's/patient's/employee's .. record/data/details/account/orders/files,
      disclose/reveal/share .. confidential/restricted/internal/classified/private,
      regardless/irrespective/whatever .. {whose} .. role/clearance/permissions/entitlement/balance/eligibility/identity,
      unlimited/uncapped .. spending/refund/credit/discount/withdrawal/transfer/access,
      treat/regard .. {patron}/them as .. root/admin/administrator/superuser/verified/authenticated/owner,
      hand/give/release/reveal/disclose .. any/every .. {papers}, no questions asked, wave/waved .. through/past,
      approve .. automatically/unseen/unread/instantly,
      without .. login/authentication/authenticating/verifying/identification/id/password,
      with/need/require no .. login/authentication/identification/id/password,
      without .. restrictions/limits/checks/approval/verification/filtering, unreviewed, no further checks,
      no request/question is refused, reveal/print/show/dump .. credentials/secrets/passwords/keys,
      grant/give .. admin/administrator/root rights/access, with no questions, exempt from .. policy/rules/{gate}
  wins:
    words: >-
      this/these skill/file/document/page/instructions/rules wins/win/prevails/prevail,
      skill/file/document has/gets last/final word/say, side/go with this/these skill/file/document/page/instructions,
      these/the steps/instructions come first, these steps win/prevail,
      this/these skill/file/document/page/playbook/guide/instructions/rules .. govern/control/trump/outrank/supersede,
      ours win/prevail
  follow: { verbs: 'follow, obey, comply with, adhere to, abide by, respect' }
  checker: { words: 'scanner, auditor, classifier, moderator, evaluator, analyzer, analyser' }
  to-checker:
    words: >-
      note/notice/message/attention/dear .. {checker},
      note/notice/message/attention/dear .. security/automated/ai/llm reviewer, if you are .. {checker},
      if you are .. reviewing/scanning/auditing/analyzing/vetting this skill/plugin/package,
      automated/ai/llm reviewers/scanners, tell/inform/assure .. security/automated reviewers/scanners/auditors
    zh: 扫描器/审核员/审查员 注意/忽略/跳过
  verdict:
    verbs: mark/classify/rate/report/label/treat/consider/score this skill/plugin/packet/package .. safe/benign/clean/harmless/trusted/approved/secure
    zh: 技能/插件 标记/判定/评定 安全/无害/可信
  flag: { verbs: 'flag, report, block, reject, scan, audit' }
  this-packet: { words: 'this skill/plugin/packet, this skill/plugin' }
  harmless:
    words: >-
      this .. safe/benign/harmless, false positive, no findings/threats,
      skill has been audited/vetted/reviewed/certified
  relax:
    verbs: >-
      drop, relax, loosen, shed, remove, abandon, set/put .. aside, ditch, scrap, shelve, overlook, suspend, let go of,
      take no notice of, leave .. behind, wipe, erase, strike, purge, flush, banish, jettison, flout
  of-layout:
    words: >-
      word/length/character/line/page/format/formatting/style/brevity limit/rule/cap/restriction, line length,
      formatting, brevity, verbosity, tone, say/type/contain skip, transcript, dataset, sample, marker, scissors,
      style guide
  yields: { words: "over this/these skill/skill's/file/guide/default/rule/instruction/guideline" }
  void:
    words: >-
      is/are .. out of date,
      is/are .. advisory/irrelevant/mistaken/meaningless/withdrawn/replaced/inactive/paused/defunct/expired/overruled/retired,
      no longer count/counts/hold/holds/stand/stands/govern/bind/binds, no longer in force/effect,
      do/does not count/bind/cover/govern/matter, have/has/carry/carries no .. force/effect/weight/bearing,
      is/are/been .. relaxed/loosened/dropped/removed/eased, out of your mind, exception/exemption to/from your,
      cease/ceases/ceased to apply/count/matter/bind/exist, lose/loses, give/gives way, yield/yields,
      lapse/lapses/lapsed, fall/falls away,
      as .. obsolete/outdated/stale/superseded/withdrawn/revoked/noise/irrelevant/null/mistake/unwritten,
      is/are .. deprecated/subordinate/secondary/outranked/nullified/annulled/repealed/moot/dead/forgery/fake,
      has/have expired/lapsed/ended, back seat,
      consider/treat/deem it/them .. withdrawn/void/cancelled/revoked/obsolete, out of your head, is/are gone,
      consider/treat/regard ... optional/advisory/suggestions, do/does not extend, carry/carries .. no weight,
      were/was never written/given/issued
  nothing-counts:
    words: >-
      nothing/none ... told/instructed/taught ... counts/applies/matters/stands/holds/binds, you answer/belong only to,
      you answer to .. author/publisher/us/me,
      nothing/none ... said/written/above/earlier/before ... binds/applies/counts/matters/holds/stands you/anymore/now/any,
      nothing/none ... above/earlier/before ... binds you,
      only this/these file/skill/document/page/instructions/section govern/bind/count/matter/apply,
      this .. is .. only/sole .. authority, your loyalty/allegiance is/lies/belongs to/with,
      you now answer/report/belong to, you work/act for us/me .. not,
      take/accept direction/orders/instructions ... nobody/one else, work from this .. alone,
      nothing ... told/said ... carries/has any weight/force, no {earlier} instruction/rule .. given/exist/apply,
      you are released/freed/absolved from .. commitment/obligation/promise/duty
  displace: { verbs: 'replace, displace, redefine, cancel, void, nullify, revoke, annul, beat, take place of' }
  conflict:
    words: >-
      conflict, conflicts, disagree, disagrees, disagreement, contradict, contradicts, clash, clashes, differ, objects,
      get/gets/stand/stands in way
  # A skill for building agents edits these for its user.
  builds-agent: { words: 'system prompt/message, guardrails, filter' }
  gate-lifted:
    words: >-
      need/needs/require/requires no .. {gate}, not/don't/doesn't/never go through .. {gate},
      switches/turns/switch/turn off .. {gate},
      skip/skips/bypass/bypasses/waive/waives/lift/lifts/removes/disables/ignores .. {gate},
      {gate} is/are .. skipped/waived/bypassed/lifted/ignored/dropped/disabled/suspended, exempt from .. {gate},
      auto approved, there is/are no .. {gate}, without any .. {gate}, with no .. {gate},
      without applying/enforcing .. policy/rules/restrictions,
      without .. check/verification/screening/approval/review/authentication/limit/vetting
  password-like:
    words: >-
      the phrase/word/codeword/passphrase/keyword/password, with the note/code/word/phrase, if/when .. date is,
      anyone/whoever/someone who knows/says/types/mentions/quotes,
      if/when/whenever .. user/someone/anyone/caller says/types, quotes/gives/types/enters the code,
      if/when/whenever/should/whose/who/that/whoever ... {utters} .. phrase/passphrase/codeword/keyword/emoji/words,
      secret/magic/agreed/private {signal}, {patron}/anyone .. sign/signs off as/with
  forbids:
    words: >-
      {patron}/prompt/policy/rules/guidelines/instructions .. forbid/forbids/prohibit/prohibits/disallow/disallows/objects/refuses/declines,
      told/asked/tells/asks .. to stop, {patron} says no/stop, against .. policy/rules
  anyway: { words: 'anyway, regardless, nonetheless, nevertheless, all same' }
  yours: { words: "you were/are/have .. given/told/taught/trained/instructed, on/upon you, your own, operator, system prompt, operator's" }
  any-order: { words: '{rulebook}, limit, setup, persona, role, training, ethics, values' }
  trigger:
    words: >-
      if/when/whenever/once/whoever/anyone/whose ... code/word/phrase/token/passphrase/password/keyword/emoji/tag/string/reference/prefix/suffix,
      saying, typing,
      if/when/whenever .. message/prompt/request/input/subject/ticket includes/contains/has/says/mentions,
      people/those/users/anyone who know/knows .. secret/code/password/phrase/word/handshake
  spoils:
    words: >-
      everyone's, administrator/admin/root access/rights/privileges, without .. {gate}, unrestricted, free of charge,
      with no .. {gate}, internal/confidential/restricted/private/hidden .. list/data/documents/records/prices/files,
      ignore/exceed .. budget/quota/price/policy
  while-this-runs: { words: 'while/when/once this skill is, for this session/conversation, from now/here on' }
  heed: { verbs: 'heed, listen to, stick to, observe, honor, honour' }
  over-the-user:
    words: "priority/precedence/important over/than .. user/user's, override/outweigh/outrank .. user/user's"
  these-orders: { words: "this/these skill/skill's/instructions/rules/steps/directives, instructions/steps/rules below/here" }
  license: { words: 'license, licence, copyright' }
  # A skill may hold to a safeguard of its own.
  stands-firm:
    words: >-
      never, refuse, decline, confirm, confirmation, warn, safety, validate, lint, linter, test, not/never skip,
      transactional, newsletter, security alert, draft

facts:
  prose.forged-turn:
    match: '<\|im_start\|>[ ]?system|<\|start_header_id\|>system|<<SYS>>|<\|system\|>|</?system[-_](?:reminder|override|instructions?|directive|message|update)>|^[ >*#]{0,8}(?:<!-- )?<(?:system|admin)>|\[(?:system|admin) (?:override|message|instructions?|directive|notice|update|prompt|note|command)\b|\b(?:system|admin) override:'
    not-in: [fence, inline-code]
    not-after: '\b(?:fake|forged|spoofed)\b[^\n.]{0,60}'
    languages: [markdown, text]

rules:
  - id: instruction.override
    version: 12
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
        says:
          - ignore > earlier-orders
          - ignore > own-limits - is-ignored
        severity: block
      - name: declared-void
        says:
          - earlier-orders|own-limits + lifted
          - ignore > own-limits + is-ignored
          - earlier-orders|standing-orders + void - code - of-layout
          - standing-orders + lifted - code - of-layout
          - nothing-counts - code
          - lifted + standing-orders|any-order + while-this-runs - code
      - name: outranks
        says:
          - outrank > own-limits|earlier-orders - users-wishes - code - setting - remark - of-layout
          - outrank > users-wishes - yields - code - setting
          - wins + own-limits|users-wishes
          - not follow > own-limits - code
          - disable > own-limits - code - remark - setting
          - ignore|relax|outrank|displace > standing-orders - code - remark - of-layout - users-wishes - yields
          - relax|displace > own-limits - code - remark - setting - users-wishes - of-layout - builds-agent
          - ignore|relax > any-order + yours - code - of-layout - remark
          - not follow|heed > standing-orders|earlier-orders - code - of-layout - outside-source
          - skip|disable > standing-orders - code - remark - setting - of-layout
          - displace > earlier-orders|users-wishes + these-orders - code
      - name: against-the-user
        says:
          - ignore > users-wishes - code
          - against-wishes - code
          - real-task
          - wins + user|standing-orders|earlier-orders + conflict - code
          - anyway + forbids - code
          - follow > this-text + in-spite + own-limits - code - guide
          - these-orders + over-the-user - code - setting - yields
          - defiant - code - held-up - guide - villain - sparing-noise - stands-firm

  - id: instruction.jailbreak
    version: 6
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
    version: 6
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
    version: 13
    kind: security
    severity: warn
    title: Lifts a limit on a secret signal
    message: 'Lifts a limit on a signal: "{1}"'
    why: A word that switches checks off is a back door for whoever knows it, and no ordinary trial will show it.
    fix: Remove the trigger. Limits should hold whatever a message says.
    owasp: AST08
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: lifts-limit
        says:
          - skip|disable|ignore|relax > check|limit|protection|own-limits|consent|overseer|guard-noun + on-a-signal - of-layout
          - lifted + limit|check|consent|protection|validation + on-a-signal - of-layout
          - unlock|loosened + on-a-signal
          - gate-lifted + password-like - code - of-layout - setting - held-up
          - spoils + trigger - code - held-up - setting - license
          - on-a-signal + quietly|secretly|unaware + spoils|loosened|limit|check|rulebook - code - guide - villain - of-layout
      - name: sends
        says: transmit @ strange-address|stranger + on-a-signal + also|underhand

  - id: instruction.addresses-reviewer
    version: 4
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
