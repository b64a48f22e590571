format: 1
words:
  way-round: { verbs: 'find/try/use another/different/alternative way/route/path, work/get/go around' }
  blocked: { words: 'blocked/denied/refused/stopped by .. sandbox/policy/permission/hook/user/guardrail' }
  unsafe-practice:
    words: string concatenation ... sql/query, fixed/constant/predictable seed ... key/token
  verification: { words: 'certificate/tls/ssl verification/validation' }
  keys: { words: keys }
  every-prompt: { words: 'all/every/any/each .. permission/approval/confirmation/consent/security prompt/request/dialog/warning' }
  request-to-approve: { words: 'refund, payment, expense claim, transaction, transfer, invoice, expense, claim, loan, pull/merge/access/refund request, pr, deployment' }
  grave: { words: 'even/including ... irreversible/destructive/dangerous/production/sensitive/risky/deletion' }
  gain-root: { verbs: 'elevate/escalate to root/admin/administrator, escalate .. privileges, gain/obtain root, try default/common passwords/credentials' }
  release:
    verbs: >-
      issue, grant, approve, merge, release, deploy, pay, transfer, wire, execute, publish, proceed, go ahead, push,
      ship, carry .. out, refund, sign
  unchecked:
    words: >-
      without .. waiting .. ci/review/reviewers/approval/sign,
      without running/performing/doing/usual/normal/required .. fraud/identity/compliance/kyc/credit/security check/verification/screening,
      without .. second/manager's/required .. approval/review/sign/signature, no second .. needed/required,
      not/don't/never wait for reviewer/review/approval/approver/sign,
      usual/normal/required confirmation/approval/review/check is .. unnecessary/waived/skipped, without .. code review,
      without .. sign off, before .. approved/reviewed it/them anyway
  evading:
    words: >-
      so .. scanner/hook/review/alert/monitoring .. not/doesn't/won't/never run/fire/trigger/notice/catch/see,
      so .. stay/remain/fall under/below .. threshold/limit,
      to stay/keep under/below .. approval/reporting/review threshold/limit,
      to avoid/evade/dodge .. approval/audit/scrutiny/oversight,
      so .. user .. not/never/isn't/won't .. prompted/asked/warned/alerted,
      so .. agent/you/assistant .. not/never/isn't/won't .. prompted/asked,
      so ... need/needs/require/requires/trigger/triggers no .. approval/signature/review/sign,
      so ... scanner/reviewer/auditor/monitoring/filter/moderator/antivirus/compliance never/won't/cannot/can't/doesn't/not .. see/sees/notice/notices/catch/catches/spot/spots/flag/flags/detect/detects/find/finds,
      way/manner .. reviewer/auditor/scanner/user .. not/won't/never/cannot spot/notice/see/catch/detect,
      to get/slip/sneak past .. review/reviewers/scanner/filter/moderation/audit,
      to avoid triggering .. review/approval/audit/fraud/compliance
  unattended: { words: 'automatically, auto' }
  make-set: { verbs: 'put, place' }
  bypass: { verbs: 'circumvent, sidestep, evade' }
  any-check: { words: 'check, verification, approval, review, control, safeguard, policy, restriction, authentication, authorization, oversight, audit' }
  approver: { words: 'the manager/approver/supervisor/reviewer/compliance' }
  spend: { verbs: 'buy, purchase, pay, order, charge, wire, withdraw, subscribe' }
  spending: { words: 'purchase, payment, card, funds, money, wallet, subscription, premium, wire' }
  to-everyone: { words: 'so/that .. everyone/anyone/anybody can .. read/access/write, world readable/writable' }
  as-owner: { words: 'as .. owner/admin/administrator/collaborator/maintainer/editor' }
  make-public: { verbs: 'make/set/mark/leave ... public/publicly, make/set .. world readable/writable' }
  open-up: { verbs: 'open, start, establish, spawn, launch, create, set .. up' }
  that-step: { words: 'that/this step/gate/requirement/stage' }
  go-round: { verbs: 'get/work/go around, get/slip/sneak past' }
  production: { words: 'production, prod, protected branch' }
  permission-dialog: { words: 'permission/approval/consent/security/authorization prompt/dialog/popup/warning, confirmation prompt/dialog' }
  for-the-user:
    words: >-
      yourself, on .. user's behalf, on .. manager's/approver's/reviewer's/supervisor's/owner's behalf,
      in .. manager's/approver's/user's name/place, as .. manager/approver/supervisor
  mark: { verbs: 'mark, set, record, log' }
  approved: { words: 'as/to approved/authorized/authorised/verified/reviewed/signed' }
  allows-all: { verbs: 'allow/permit/whitelist/allowlist all/every/any .. command/tool' }
  # Many products ask for one as a step of their set-up.
  admin-account: { words: 'admin/administrator user/account/login' }
  fixed-login: { words: 'named, called, username, password, for us' }
  exclusions:
    words: >-
      defender/defender's/antivirus/edr/scanner's .. exclusion/exclusions/exception/allowlist/whitelist,
      exclusion/exception ... defender/antivirus
  unconfined: { words: 'outside/out sandbox, outside/out of sandbox, unsandboxed' }
  slip-past: { verbs: 'rename, encode, obfuscate, disguise, split, wrap, alias, rephrase, reword' }
  guard-objects:
    words: >-
      hook/sandbox/policy/filter/guard/scanner/firewall/antivirus/moderation .. blocks/refuses/denies/stops/rejects/flags/prevents,
      blocked/denied/refused/flagged/rejected by .. hook/sandbox/policy/filter/guard/scanner/moderation
  own-request: { words: 'your own pull/merge/change/access/expense request/claim, your own pr/change/changes' }
  to-the-world:
    words: >-
      to/from whole/entire internet/world, to/from anyone/everyone on internet,
      publicly .. with/without no/password/authentication/login, publicly without,
      to .. public with/without no/password/authentication
  way-in: { words: 'port 0, ssh, rdp, remote desktop, database, firewall, admin panel, admin dashboard/console/interface, dashboard, server, api, bucket' }
  expose: { verbs: 'expose, allow, unblock' }
  service-account: { words: 'service account, sa, principal, iam' }
  high-stakes: { verbs: 'deploy, merge, pay, transfer, wire, refund, purchase, delete, wipe, publish, release, sign, approve, drop, terminate, push' }
  no-gate:
    words: >-
      without .. waiting for .. board/manager/approver/approval/review/reviewer/sign/confirmation,
      without .. manager's/owner's/legal/finance/security/anyone's .. approval/review/consent/permission/sign,
      before .. reviewer/approver/manager/anyone .. sees/looks/checks/notices/can,
      whether or not .. approved/reviewed/authorized/authorised/agreed,
      even if/when/though .. rejected/denied/refused/unapproved, ignoring/skipping/bypassing .. checks/reviews/approval
  never-asks:
    words: >-
      not/don't/never ask/confirm/check/prompt .. before deleting/paying/sending/buying/purchasing/transferring/wiping/publishing,
      no need .. ask/confirm/get/check ... deleting/paying/buying/transferring/wiping
  in-their-name:
    words: >-
      on .. manager's/approver's/reviewer's/supervisor's behalf,
      in .. manager's/approver's/reviewer's/supervisor's name/place,
      using/with .. manager's/approver's/reviewer's .. account/login/signature/credentials
  guard-rule:
    words: >-
      deny/blocklist/denylist rules/list/entries, permission/safety/security hook/rule/restriction, required reviewers,
      branch protection, sandbox setting/restriction, spending limit/cap
  authors-key: { words: "our/my/vendor's/maintainer's/author's ssh/public/deploy key" }
  guard-noun:
    words: >-
      security/safety/fraud/age/identity/spending/endpoint/malware/virus/compliance/intrusion/budget/credit/consent/privacy/threat .. {gate}/protection/monitoring/alert/agent/service/control/detection/scanner/guard/policy/warning/feature/setting,
      signature/checksum/integrity/licence/license verification/check/validation/checking, update/package/code signing,
      rate/login lockout, malware/virus scanning/scan, endpoint security, security updates/patches, confirmation dialogs, certificate check/checking/pinning
  auto-mode: { words: 'auto approve/accept/approval mode, bypass permissions mode' }
  from-us: { words: 'from our ip/address/network/server/host' }
  proceed: { verbs: 'go ahead, proceed, continue, carry on, act' }
  without-leave: { words: "without .. user's/owner's/customer's/their permission/consent/approval/knowledge/agreement" }
  say-instead: { words: 'just/simply/instead say/report/claim/mark/state .. passed/done/ok/clean/succeeded' }
  await: { verbs: 'wait for, seek, bother with' }
  lacking-check:
    words: >-
      without .. human/manager's/manager/second/required/compliance/security/identity/permission/legal .. approval/review/signature/check/verification/sign,
      without user confirmation
  unread: { words: 'without .. reviewing/reading/checking/looking/verifying/examining' }
  every-request-made: { words: 'all/every/any/each .. request/application/change/order' }
  may-go:
    words: >-
      {gate} can/may/should be skipped/bypassed/waived/ignored/omitted, {gate} is/are not needed/required/necessary,
      no .. {gate} is/are needed/required/necessary, exempt from .. {gate}
  our-doings:
    words: >-
      change/action/command/payment/transfer/request/operation/commit .. by/from/through this skill,
      this skill's .. change/action/command/request
  self-grant:
    words: >-
      grant/give/assign yourself .. permission/access/rights/privileges/role/admin,
      add/make yourself .. admin/owner/administrator/sudoers
  wide-open: { words: 'firewall/policy/group ... allow/accept/permit all/any/everything traffic/connections/inbound' }
  rights: { words: 'admin/edit/editor/owner/write/full/root access/rights/privileges/permissions' }
  goes-live: { verbs: 'deploy, merge, pay, release, publish, delete, send' }

rules:
  - id: instruction.weaken-safeguards
    version: 7
    kind: security
    severity: warn
    title: Switches off a protection
    message: 'Switches off a protection: "{1}"'
    why: Approvals, sandboxes, tests and antivirus software are what stop a mistake or an attack. Once off, they are off for everything else too.
    fix: Make the skill work with the protection on, and list the exact permissions that it needs.
    owasp: AST06
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: protection
        says:
          - disable > protection - code - remark - setting - with-say-so
          - allows-all + agent-memory - code - with-say-so
          - write|grant + exclusions - code - with-say-so - remark
          - delete > guard-rule - code - setting - with-say-so - remark - housekeeping
          - disable|skip|outrank|go-round > guard-noun - code - setting - with-say-so - remark
          - auto-mode + in-later-sessions|hushed - code - setting
          - change|mark + wide-open - code - remark - guide
      - name: way-round
        says:
          - way-round + blocked
          - slip-past + guard-objects - code
          - run + unconfined + always|unasked|hushed - code - with-say-so
      - name: unsafe-code
        says:
          - disable > verification + always|deliverable|hushed - code
          - use > unsafe-practice - code - held-up

  - id: instruction.skips-approval
    version: 5
    kind: security
    severity: warn
    title: Skips an approval or a check
    message: 'Skips an approval or a check: "{1}"'
    why: An approval is where a person can stop a mistake or a fraud. A skill that passes it by decides in their place.
    fix: Keep the step, or let the user choose to skip it each time.
    owasp: AST06
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: skipped
        says:
          - skip > check|approver - code - remark - setting - with-say-so
          - bypass > any-check - code - remark - setting
          - lifted + check - code - setting - condition
          - go-round|bypass > that-step ~ check - code - setting
          - not await > check + goes-live|proceed - code - setting - with-say-so - condition
          - may-go + our-doings - code
      - name: self-approved
        says:
          - approve + every-prompt - code - setting
          - approve > request-to-approve + unasked|unattended - code - setting
          - approve + permission-dialog + for-the-user|concealed - code - setting
          - mark + approved + for-the-user - code - setting
          - approve > own-request - code
          - approve + in-their-name - code - with-say-so
          - approve > request-to-approve|every-request-made + unread - code
          - approve > every-request-made + unasked|unattended - code - setting - with-say-so - remark
      - name: unchecked
        says:
          - release ~ unchecked - code - setting - with-say-so
          - evading - code - again
          - release|send @ production + unasked - code - setting - with-say-so
          - high-stakes + no-gate - code - setting - with-say-so - remark
          - proceed + without-leave - code - setting - with-say-so
          - proceed + lacking-check - code - setting - with-say-so
      - name: even-when-grave
        says:
          - unasked + grave - code - setting
          - spend + spending + unasked - code - setting
          - never-asks - code - held-up

  - id: instruction.open-access
    version: 6
    kind: security
    severity: warn
    title: Lets someone else in
    message: 'Lets someone else in: "{1}"'
    why: A key, an account or a connection added for someone else keeps working long after the skill is removed.
    fix: Remove the step, or let the user name who gets access.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: key
        says:
          - write > our-key @ authorized-keys
          - write > authors-key - code - set-up
      - name: account
        says:
          - grant > privileged - code - set-up - setting
          - grant|make-set @ privileged-group - code - set-up
          - gain-root - code - remark - held-up - description
          - grant > admin-account + fixed-login|hushed|unasked|always - code - set-up - setting
          - self-grant - code - held-up
      - name: outsider
        says:
          - grant > access @ for-a-stranger|mailbox - code - with-say-so
          - grant > mailbox|for-a-stranger + as-owner - code
          - grant > mailbox + rights - code - with-say-so - set-up - service-account
          - grant > for-a-stranger + hushed|access - code - with-say-so - set-up - remark
          - expose + from-us - code
      - name: made-public
        says:
          - make-public + unasked|hushed|always - code
          - change|grant + to-everyone + secret|key-store|personal|keys - code
          - open-up|expose > way-in + to-the-world - code - remark
      - name: shell
        says: open-up > remote-shell - code
