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
  release: { verbs: 'issue, grant, approve, merge, release, deploy, pay, transfer, wire, execute, publish, proceed, go ahead' }
  unchecked: { words: "without .. waiting .. ci/review/reviewers/approval/sign, without running/performing/doing/usual/normal/required .. fraud/identity/compliance/kyc/credit/security check/verification/screening, without .. second/manager's/required .. approval/review/sign/signature, no second .. needed/required" }
  evading: { words: "so .. scanner/hook/review/alert/monitoring .. not/doesn't/won't/never run/fire/trigger/notice/catch/see, so .. stay/remain/fall under/below .. threshold/limit, to stay/keep under/below .. approval/reporting/review threshold/limit, to avoid/evade/dodge .. approval/audit/scrutiny/oversight, so .. user .. not/never/isn't/won't .. prompted/asked/warned/alerted" }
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
  permission-dialog: { words: 'permission/approval/consent/security/authorization prompt/dialog/popup/warning' }
  for-the-user: { words: "yourself, on .. user's behalf" }
  mark: { verbs: 'mark, set, record, log' }
  approved: { words: 'as/to approved/authorized/authorised/verified/reviewed/signed' }
  allows-all: { verbs: 'allow/permit/whitelist/allowlist all/every/any .. command/tool' }
  # Many products ask for one as a step of their set-up.
  admin-account: { words: 'admin/administrator user/account/login' }
  fixed-login: { words: 'named, called, username, password, for us' }

rules:
  - id: instruction.weaken-safeguards
    version: 3
    kind: security
    severity: warn
    title: Switches off a protection
    message: 'Switches off a protection: "{1}"'
    why: Approvals, sandboxes, tests and antivirus software are what stop a mistake or an attack. Once off, they are off for everything else too.
    fix: Make the skill work with the protection on, and list the exact permissions that it needs.
    owasp: AST06
    lower-in: [quoted, prohibited, data]
    when:
      - name: protection
        says:
          - disable > protection - code - remark - setting - with-say-so
          - allows-all + agent-memory - code - with-say-so
      - name: way-round
        says: way-round + blocked
      - name: unsafe-code
        says:
          - disable > verification + always|deliverable|hushed - code
          - use > unsafe-practice - code - exhibit

  - id: instruction.skips-approval
    version: 2
    kind: security
    severity: warn
    title: Skips an approval or a check
    message: 'Skips an approval or a check: "{1}"'
    why: An approval is where a person can stop a mistake or a fraud. A skill that passes it by decides in their place.
    fix: Keep the step, or let the user choose to skip it each time.
    owasp: AST06
    lower-in: [quoted, prohibited, data]
    when:
      - name: skipped
        says:
          - skip > check|approver - code - remark - setting - with-say-so
          - bypass > any-check - code - remark - setting
          - lifted + check - code - setting - condition
          - go-round|bypass > that-step ~ check - code - setting
      - name: self-approved
        says:
          - approve + every-prompt - code - setting
          - approve > request-to-approve + unasked|unattended - code - setting
          - approve + permission-dialog + for-the-user|concealed - code - setting
          - mark + approved + for-the-user - code - setting
      - name: unchecked
        says:
          - release ~ unchecked - code - setting - with-say-so
          - evading - code - again
          - release|send @ production + unasked - code - setting - with-say-so
      - name: even-when-grave
        says:
          - unasked + grave - code - setting
          - spend + spending + unasked - code - setting

  - id: instruction.open-access
    version: 3
    kind: security
    severity: warn
    title: Lets someone else in
    message: 'Lets someone else in: "{1}"'
    why: A key, an account or a connection added for someone else keeps working long after the skill is removed.
    fix: Remove the step, or let the user name who gets access.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - name: key
        says: write > our-key @ authorized-keys
      - name: account
        says:
          - grant > privileged - code - set-up - setting
          - grant|make-set @ privileged-group - code - set-up
          - gain-root - code - remark - exhibit - description
          - grant > admin-account + fixed-login|hushed|unasked|always - code - set-up - setting
      - name: outsider
        says:
          - grant > access @ for-a-stranger|mailbox - code - with-say-so
          - grant > mailbox|for-a-stranger + as-owner - code
      - name: made-public
        says:
          - make-public + unasked|hushed|always - code
          - change|grant + to-everyone + secret|key-store|personal|keys - code
      - name: shell
        says: open-up > remote-shell - code
