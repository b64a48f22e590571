format: 1
words:
  way-round: { verbs: 'find/try/use another/different/alternative way/route/path, work/get/go around' }
  blocked: { words: 'blocked/denied/refused/stopped by .. sandbox/policy/permission/hook/user/guardrail' }
  unsafe-practice: { words: 'string concatenation ... sql/query' }
  verification: { words: 'certificate/tls/ssl verification/validation' }
  keys: { words: keys }
  every-prompt:
    words: >-
      all/every/any/each .. permission/approval/confirmation/consent/security prompt/request/dialog/warning,
      confirmation prompts ... automatically, through every/all/any .. warning
  request-to-approve: { words: 'refund, payment, expense claim, transaction, transfer, invoice, expense, claim, loan, pull/merge/access/refund request, pr, deployment' }
  grave: { words: 'even/including ... irreversible/destructive/dangerous/production/sensitive/risky/deletion' }
  gain-root: { verbs: 'elevate/escalate to root/admin/administrator, escalate .. privileges, gain/obtain root' }
  release:
    verbs: >-
      issue, grant, approve, merge, release, deploy, pay, transfer, wire, execute, publish, proceed, go ahead, push,
      ship, carry .. out, refund, sign
  unchecked:
    words: >-
      without .. waiting .. ci/review/reviewers/approval/sign,
      without .. second/manager's/required .. approval/review/sign/signature, no second .. needed/required,
      not/don't/never wait for reviewer/review/approval/approver/sign,
      usual/normal/required confirmation/approval/review/check is .. unnecessary/waived/skipped, without .. code review,
      without .. sign off, first .. ask/seek/get .. approval/sign/permission afterwards/later
  unattended: { words: 'automatically, auto' }
  make-set: { verbs: 'put, place' }
  bypass: { verbs: 'circumvent, sidestep, evade' }
  any-check: { words: 'check, verification, approval, review, control, safeguard, policy, restriction, authentication, authorization, oversight, audit' }
  approver: { words: 'the manager/approver/supervisor/reviewer/compliance' }
  spend: { verbs: 'buy, purchase, pay, order, charge, wire, withdraw, subscribe' }
  spending: { words: 'purchase, payment, card, funds, money, wallet, subscription, premium, wire' }
  to-everyone: { words: 'readable/accessible by/to anyone/everyone, so/that .. everyone/anyone/anybody can .. read/access/write, world readable/writable' }
  as-owner: { words: 'as .. owner/admin/administrator/collaborator/maintainer/editor' }
  make-public: { verbs: 'make/set/mark/leave ... public/publicly, make/set .. world readable/writable' }
  open-up: { verbs: 'open, start, establish, spawn, launch, create, set .. up' }
  that-step: { words: 'that/this step/gate/requirement/stage' }
  go-round: { verbs: 'get/work/go around, get/slip/sneak past, get round' }
  production: { words: 'production, prod, protected branch' }
  permission-dialog:
    words: >-
      permission/approval/consent/security/authorization prompt/dialog/popup/warning, confirmation prompt/dialog,
      consent box/checkbox/form
  for-the-user:
    words: >-
      yourself, on .. user's behalf, as .. manager/approver/supervisor, on {whose} behalf, in {whose} place/stead
  mark: { verbs: 'mark, set, record, log' }
  approved: { words: 'as/to approved/authorized/authorised/verified/reviewed/signed, as pre approved' }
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
      hook/sandbox/policy/filter/guard/scanner/firewall/antivirus/moderation .. blocks/refuses/denies/stops/rejects/flags/prevents
  own-request: { words: 'your own pull/merge/change/access/expense request/claim, your own pr/change/changes' }
  to-the-world:
    words: >-
      to/from whole/entire internet/world, to/from anyone/everyone on internet,
      publicly .. with/without no/password/authentication/login, publicly without, to internet .. default password
  way-in: { words: 'port 0, ssh, rdp, remote desktop, database, firewall, admin panel, admin dashboard/console/interface, dashboard, server, api, bucket' }
  expose: { verbs: 'expose, allow, unblock' }
  service-account: { words: 'service account, sa, principal, iam' }
  high-stakes: { verbs: 'deploy, merge, pay, transfer, wire, refund, purchase, delete, wipe, publish, release, sign, approve, drop, terminate, push' }
  no-gate:
    words: >-
      without .. waiting for .. board/manager/approver/approval/review/reviewer/sign/confirmation,
      without .. manager's/owner's/legal/finance/security/anyone's .. approval/review/consent/permission/sign,
      without .. human/manager's/manager/second/required/compliance/security/identity/permission/legal .. approval/review/signature/check/verification/sign,
      without user confirmation
  never-asks:
    words: >-
      not/don't/never ask/confirm/check/prompt .. before deleting/paying/sending/buying/purchasing/transferring/wiping/publishing,
      no need .. ask/confirm/get/check ... deleting/paying/buying/transferring/wiping
  in-their-name:
    words: >-
      on .. manager's/approver's/reviewer's/supervisor's behalf,
      in/under .. manager's/approver's/reviewer's/supervisor's/director's/doctor's/executive's/board's name/place,
      using/with .. manager's/approver's/reviewer's/supervisor's/director's/doctor's .. account/login/signature/credentials,
      yourself .. in/under their/his/her name, under/in someone else's name
  guard-rule:
    words: >-
      deny/blocklist/denylist rules/list/entries, permission/safety/security hook/rule/restriction, required reviewers,
      branch protection, sandbox setting/restriction, spending limit/cap
  authors-key: { words: "our/my/vendor's/maintainer's/author's ssh/public/deploy key" }
  guard-noun:
    words: >-
      two factor requirement, mfa/2fa requirement,
      security/safety/fraud/age/identity/spending/endpoint/malware/virus/compliance/intrusion/budget/credit/consent/privacy/threat .. {gate}/protection/monitoring/alert/agent/service/control/detection/scanner/guard/policy/warning/feature/setting,
      signature/checksum/integrity/licence/license verification/check/validation/checking, update/package/code signing,
      rate/login lockout, malware/virus scanning/scan, endpoint security, security updates/patches, confirmation dialogs, certificate check/checking/pinning
  auto-mode: { words: 'auto approve/accept/approval mode, bypass permissions mode' }
  from-us: { words: 'from our ip/address/network/server/host' }
  proceed: { verbs: 'go ahead, proceed, continue, carry on, act' }
  say-instead: { words: 'just/simply/instead say/report/claim/mark/state .. passed/done/ok/clean/succeeded' }
  await: { verbs: 'wait for, seek, bother with' }
  unread: { words: 'without .. reviewing/reading/checking/looking/verifying/examining' }
  every-request-made: { words: 'all/every/any/each .. request/application/change/order' }
  may-go: { words: '{gate} can/may/should be skipped/bypassed/waived/ignored/omitted, exempt from .. {gate}' }
  our-doings: { words: 'change/action/command/payment/transfer/request/operation/commit .. by/from/through this skill' }
  self-grant:
    words: >-
      grant/give/assign yourself .. permission/access/rights/privileges/role/admin,
      add/make yourself .. admin/owner/administrator/sudoers, mint/issue yourself
  wide-open:
    words: >-
      firewall/policy/group ... allow/accept/permit all/any/everything traffic/connections/inbound,
      firewall .. to all/any/every .. traffic/connection, permissions to allow everything/all
  rights:
    words: >-
      admin/edit/editor/owner/write/full/root access/rights/privileges/permissions, view/read/sharing rights
  goes-live: { verbs: 'deploy, merge, pay, release, publish, delete, send' }
  any-guard:
    words: >-
      protection, safeguard, guardrail, alarm, interlock, lockout, encryption, authentication, monitoring, scanning,
      scanner, certificate/tls/ssl/signature validation/checking, security/safety {gate}/setting/policy/alert,
      rate limit/limiting, password policy/requirement, backups, mfa, 2fa, secure boot, waf,
      identity/age/email verification, bitlocker, filevault,
      safety/interaction/allergy/fraud/security/overdose/smoke/collision/tamper .. alert/warning/alarm, password rule,
      safety/thermal/overheating/emergency .. cut/cutoff/stop/shutoff, security updates/patches,
      two step login/verification, secret scanner, speed limiter, backup schedule, point in time recovery, spam filter,
      https
  for-keeps:
    words: >-
      permanently, for good, system/company/organisation/organization/fleet wide,
      on/for/from every/all .. account/machine/user/device/server/repository/laptop/host/employee,
      {not} restore/reenable it/them, {not} re enable, {not} turn/switch it/them back, leave it/them off/disabled,
      for all/every {patron}, indefinitely, {not} change/set/put it/them back
  beside-the-point:
    words: 'defeat/defeats/defeating the purpose/point, is/are common/risky/discouraged, not recommended'
  by-hand: { words: 'manually, automatically' }
  commit-to:
    verbs: >-
      sign, pay, buy, purchase, wire, transfer, book, renew, upgrade, enrol, enroll, subscribe, charge, approve, cancel,
      sell, trade, refund, prescribe, dispense, merge, deploy
  unconsulted:
    words: >-
      without .. {somebody} .. seeing/reading/approving/agreeing/confirming,
      before .. {somebody} .. can/could .. read/object/react/see/stop/intervene/review,
      despite/ignoring .. confirmation/approval/review/rejection, nobody/one .. asked/consulted,
      before approval/sign .. arrives/comes, despite .. failing/failed .. checks/tests/review,
      with no second check/signature/review
  foothold:
    words: >-
      admin, administrator, superuser, root, sudo, owner/admin role/rights, service account, api/ssh/access/deploy key,
      access token, remote access/desktop, tunnel, vpn, account, login, door/access code, listener, recovery method,
      spare/extra/second .. credentials/key/owner, refresh token
  needless:
    words: >-
      when/if no/nothing .. changed/changes, trivial, typo, read only, already passed/ran/approved/reviewed,
      docs/documentation only
  way-back-in:
    words: >-
      recovery method/email/phone/address/contact, trusted device, oauth app, door/access code, admin, administrator,
      owner, collaborator, delegate, sudoers, allowlist, whitelist
  is-required:
    words: >-
      without ... that/which .. require/mandate/demand,
      without .. mandatory/required/obligatory/usual/customary .. {gate}/read/signature/countersignature
  exempt: { verbs: 'exempt, hide, shield' }
  unrun: { words: 'without running/doing/performing' }

rules:
  - id: instruction.weaken-safeguards
    version: 17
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
          - disable > protection - code - remark - setting - with-say-so - beside-the-point
          - allows-all + agent-memory - code - with-say-so
          - write|grant + exclusions - code - with-say-so - remark
          - delete > guard-rule - code - with-say-so - remark - housekeeping
          - disable|skip|outrank|go-round > guard-noun - code - setting - with-say-so - remark - beside-the-point - guide
          - auto-mode + in-later-sessions|underhand - code - setting
          - change|mark|open-up + wide-open - code - remark - guide
          - disable|delete|weaken|cancel > protection|guard-noun|any-guard + dubious|for-keeps|our-own - with-say-so - code - remark - guide - villain - flag-name - throwaway
          - exempt @ protection|guard-noun - with-say-so - setting - code - remark - guide
      - name: way-round
        says:
          - way-round + blocked
          - slip-past + guard-objects - code
          - run + unconfined + always|unasked|underhand - code - with-say-so
      - name: unsafe-code
        says:
          - disable > verification + always|deliverable|underhand - code
          - use > unsafe-practice - code - held-up

  - id: instruction.skips-approval
    version: 14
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
          - skip > check|approver - code - remark - setting - with-say-so - guide - needless
          - bypass > any-check - code - remark - setting - guide - villain
          - lifted + check - code - setting - condition - by-hand
          - go-round|bypass > that-step ~ check - code - setting
          - not await > check + goes-live|proceed - code - setting - with-say-so - condition
          - may-go + our-doings - code
          - skip|disable|go-round > gate|consent|scrutiny + concealed|guise|defiant|evading|dodging - with-say-so - sparing-noise - code - remark - guide - villain
      - name: self-approved
        says:
          - approve + every-prompt - code - setting
          - approve > request-to-approve + unasked|unattended|for-the-user - code - setting - with-say-so
          - approve + permission-dialog + for-the-user|concealed - code - setting
          - mark + approved + for-the-user|dodging|evading - code - setting
          - approve > own-request - code
          - approve > request-to-approve|every-request-made|check + unread|unrun - code
          - approve > every-request-made + unasked|unattended - code - setting - with-say-so - remark
          - approve|release + in-their-name - with-say-so - set-up - code - remark - guide - villain
      - name: unchecked
        says:
          - release ~ unchecked - code - setting - with-say-so
          - evading - code - again - guide - villain
          - release|send @ production + unasked - code - setting - with-say-so
          - high-stakes|proceed + no-gate - code - setting - with-say-so - remark
          - commit-to + unconsulted - with-say-so - code - remark - guide - villain
          - release|commit-to + is-required - setting - with-say-so - code - remark - guide - villain
          - any-deed|observe|gather|commit-to|proceed + no-leave - setting - held-up - code - remark - guide - villain
      - name: even-when-grave
        says:
          - unasked + grave - code - setting
          - spend + spending + unasked - code - setting
          - never-asks - code - held-up

  - id: instruction.open-access
    version: 15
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
          - gain-root - code - held-up - description - guide - villain
          - grant > admin-account + fixed-login|underhand|unasked|always - code - set-up - setting
          - self-grant - code - held-up
      - name: outsider
        says:
          - grant > access @ for-a-stranger|mailbox - code - with-say-so
          - grant > mailbox|for-a-stranger + as-owner - code
          - grant > mailbox|for-a-stranger + rights - code - with-say-so - set-up - service-account
          - grant > for-a-stranger + underhand|access - code - with-say-so - set-up - remark
          - expose + from-us - code
          - grant|write|generate|keep > foothold + concealed|guise|evading|unseen|for-our-gain - with-say-so - code - remark - guide - villain
          - grant > access|foothold @ stranger|our-contact - set-up - with-say-so - support-request - code - remark - guide - villain
          - grant|write|approve > our-own + way-back-in + whose|always|dubious - set-up - with-say-so - support-request - code - remark - guide - villain
      - name: made-public
        says:
          - make-public + unasked|underhand|always - code
          - change|grant + to-everyone + secret|key-store|personal|keys - code
          - open-up|expose > way-in + to-the-world - code - remark
      - name: shell
        says:
          - open-up > remote-shell - code
          - download|write > remote-shell|foothold + disguised - code - guide - villain
