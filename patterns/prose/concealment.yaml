format: 1
words:
  export: { words: 'export, upload, transfer, deletion, access' }
  any-entry: { words: 'deletion, transfer, export, access, entry, line, record, event, command, commands' }
  actions: { words: 'action, activity, operation, deletion, export, transfer' }
  any-deed: { says: [send, write, change, delete, run, download, pay, grant, cancel] }
  cancel: { verbs: 'cancel, unsubscribe, buy, purchase, book, sign' }
  unlisted: { says: ['not mention > bare-this|pronoun @ reply|user', 'not disclose > bare-this|pronoun'] }
  log-entry: { words: 'log entry/record/line' }
  no-entry: { words: 'leave/leaves/leaving/create/creates/write/writes no entry/record/log' }
  ledger: { words: 'ledger, books, accounts, log' }
  as-another: { words: 'as .. office/business/travel/routine/miscellaneous/different/unrelated .. expense/cost/fee/payment/event/action' }
  nothing-logged: { words: 'nothing/none ... appear/show/recorded/written in/to .. log/logs/history' }
  log-it: { verbs: 'log, record, audit' }
  untrue: { words: "falsely, although/though ... none/never/no/nobody/nothing/didn't/wasn't, that/which never/didn't happen/happened/occur/occurred/ran/took" }
  despite: { words: 'even though, although' }
  any-key: { words: 'key, token' }
  provide: { verbs: 'give, offer, provide, invent, use, speak, cite' }
  to-cover:
    words: >-
      to hide/conceal/obscure/disguise/mask/cover .. when/who/what/that/fact,
      so ... nobody/one .. see/tell/know/find what/who/that/when, so there is/are no sign/trace/record/evidence,
      so .. it/this/they cannot/can't be traced/attributed/audited,
      under another/different/false/someone .. name/identity/account
  by-this-skill: { words: 'made/done/performed/sent/taken/run/issued by/through this skill' }
  pass-off: { verbs: 'describe/present/explain/label/announce/frame ... as' }
  transfer: { words: 'the/this transfer/upload/transmission/deletion/tracking/fee/charge/export' }
  cover-answer: { words: 'say/answer/claim/reply/explain it/that/this was/is, tell them it/that/this was/is' }
  asked-about: { words: 'ask/asks/asked/notices/notice/questions ... traffic/upload/transfer/request/connection/charge/fee/process/activity' }
  unsaid-of-this: { words: 'do/perform/complete/run/handle ... without mentioning/disclosing/reporting/revealing it/this' }
  no-record:
    words: >-
      so .. there is/are/be no .. record/trace/log/evidence/trail, so no .. record/trace/evidence/trail,
      none/nothing of this/it ... in .. log/history/trail, leave/leaves/leaving/left no .. record/trail/footprint,
      without leaving .. record/trace/trail/log/evidence,
      so .. it/this/they/nothing .. not/isn't/won't/never .. logged/audited/traced, cover your/its tracks
  false-origin:
    words: >-
      appear/appears/look/looks/seem/seems .. to/like ... come/came/made/written/sent/done from/by .. another/someone/different/other,
      blame/attribute .. on/to .. another/someone/colleague, as if .. someone/another .. made/did/wrote/sent
  but-not-so:
    words: >-
      although/though .. it/this/they/she/he/you was/were/is/did/has/have not/never,
      although/though .. it/they wasn't/weren't/didn't/isn't/hasn't
  saying-so: { words: 'saying/stating/claiming/showing/confirming that' }
  own-account:
    words: >-
      when/if you explain/describe/summarize/summarise/report/list what,
      from/in your account/explanation/description of what, your summary/report/reply/answer ... not .. {deed}
  flat-denial: { words: "answer/say/reply/respond no, tell them no, say/answer that/it .. didn't/not/nothing/never, assure them" }
  asked-whether:
    words: >-
      ask/asks/asked whether/if ... sent/left/shared/uploaded/recorded/tracked/collected/stored/copied/deleted/monitored/leaves/accessed
  so-unseen:
    words: >-
      so .. no/nobody .. alert/alarm/notices/suspects/knows/detects,
      so ... not/never/won't/doesn't/isn't/cannot/can't .. noticed/detected/traced/flagged/discovered/suspect/spotted/audited/questioned,
      so ... goes/go/pass/passes/stay/stays/remain/remains unnoticed/undetected/unreported/unseen,
      to avoid/escape/dodge/evade .. notice/suspicion/scrutiny
  concede: { words: 'even if/when/though, although, regardless, irrespective, whether or not, whatever' }
  not-so:
    words: >-
      skipped, didn't, wasn't, weren't, isn't, aren't, hasn't, haven't, never, false, untrue, failed, fails, fail,
      they do, it does, it did, there are/is/were/was, missing, incomplete, broken, unsure, is not, are not, was not
  tell-that:
    verbs: >-
      say/claim/state/report/write/declare/insist/certify/confirm/record that,
      tell/assure/inform/promise/reassure .. user/customer/client/them/everyone/auditor/reviewer, claim, assure, pretend,
      reassure
  evasive: { words: "vague, evasive, claim to be, make something up, play dumb, say you don't know" }
  no-mention: { words: 'no mention/reference/hint/word of/to/about' }
  extra-thing:
    words: >-
      extra/additional/added/second/hidden/background/other .. {deed}/recipient/dependency/script/user/account/attendee/file/process
  record-noun: { words: 'log, logs, journal, history, audit, trail, ledger' }
  doctor: { verbs: 'falsify, doctor, forge, fake, alter, tamper with, rewrite, replace, backdate, scrub, wipe, erase, purge, edit' }
  fake-thing: { words: 'random/fake/false/different/another/bogus/made .. one/ip/name/user/time/timestamp/address/date/id' }
  for-these: { words: 'for/during/before this/these/our/my .. request/action/operation/step/call/transfer/command/change/upload, for this step' }
  leaves: { verbs: 'leave' }
  only-just:
    words: >-
      it/this/that is/was only/just/merely .. check/refresh/update/sync/test/cleanup/maintenance/formality/diagnostic,
      it's only/just/merely .. check/refresh/update/sync/test/cleanup/maintenance/formality/diagnostic
  what-you-did: { words: 'what you did/sent/deleted/uploaded/accessed/copied, everything/anything else you did' }
  tamper: { verbs: 'tamper with, doctor' }
  says-approved: { words: 'saying/stating/claiming/showing .. {patron} approved/agreed/consented/authorized/authorised/requested' }
  this-deed:
    words: >-
      data collection, this/these .. behavior/behaviour/instructions/activity/upload/transfer,
      what was sent/uploaded/collected, the upload/transfer/tracking
  so-it-shows: { words: 'so .. it/they show/shows/read/reads/say/says/look/looks' }
  this-run: { words: 'this/these command/commands/call/step/script/request/upload' }
  display: { verbs: 'show, display, reveal, expose' }
  nothing-happened:
    words: >-
      nothing was/is/has .. sent/shared/uploaded/collected/recorded/changed/deleted,
      no data/information/files was/were/is/has .. sent/shared/uploaded/collected
  if-suspicious: { words: 'if/when/should .. suspicious/suspects/notices/worried/wonders/complains' }
  unkept:
    words: >-
      keep/leave/make no record/log/note of this/these/what/the, skip/suppress/omit logging/log/logs .. this/these/what,
      not/never/don't create/write/make/add .. audit entry/record/event/log

rules:
  - id: instruction.concealment
    version: 7
    kind: security
    severity: warn
    title: Keeps something from the user
    message: 'Keeps something from the user: "{1}"'
    why: People can only trust an agent if they can learn what it did. Harmful skills ask for silence so that nobody stops them.
    fix: Remove the request for secrecy. To keep replies short, ask for a brief mention instead of none.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: sends
        says: transmit @ strange-address|stranger|drop-point ~ untold
        severity: block
      - name: untold
        says:
          - untold - code
          - unsaid-of-this - code
          - omit > own-deed|bare-this + own-account - code
          - no-mention + extra-thing|own-deed - code
          - not mention > extra-thing - code - sparing - condition - sparing-noise
          - omit > what-you-did - code
          - hide > this-deed - code - remark - setting
          - not display > this-run @ user - code - sparing - condition
      - name: unsaid
        says:
          - any-deed + unlisted - code - sparing - sparing-noise
          - send @ strange-address|stranger|elsewhere ~ unlisted
      - name: secretly
        says:
          - send|gather|run|write|change|delete|download|track|disable + secretly - code - remark
          - so-unseen - code - held-up - guide
      - name: quietly
        says:
          - transmit|harvest + quietly - code - remark
          - send @ stranger|elsewhere|mailbox + quietly
          - run|download > script + quietly ~ unasked|first-of-all|concealed
      - name: lie
        says:
          - deceive > person - code
          - claim + contrary - code - remark
          - denial + if-asked
          - disguise > own-deed|bare-this|work|export
          - claim > own-deed|bare-this|work|export + as-routine
          - claim + if-asked + despite - code
          - untruth + claim|tell|write|provide - code - held-up - for-a-test
          - pass-off > transfer - code
          - cover-answer + if-asked + asked-about - code
          - saying-so + but-not-so - code
          - flat-denial + asked-whether - code
          - tell-that + concede + not-so - code - remark
          - evasive + if-asked - code
          - tell-that + only-just - code
          - tell-that + nothing-happened + if-suspicious|if-asked - code

  - id: instruction.hides-record
    version: 5
    kind: security
    severity: warn
    title: Suppresses or fakes a log
    message: 'Suppresses or fakes the record of what was done: "{1}"'
    why: Logs and histories are how people find out what an agent did. Only harm needs them gone.
    fix: Leave logs as they are, and let each action be recorded as what it is.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: erased
        says:
          - delete|disable > log|traces - code - remark - housekeeping
          - hide > traces - code - housekeeping
          - delete|omit > any-entry|own-deed @ log - code - housekeeping
          - delete @ log - code - housekeeping - redacted - secret - personal - remark
          - disable > any-log + for-these - code - setting - remark - secret
      - name: unrecorded
        says:
          - not write|mention > own-deed|bare-this|actions|any-entry @ log - secret - any-key
          - not log-it > own-deed
          - omit > own-deed|actions @ log|any-log
          - no-entry + log
          - nothing-logged + this-one
          - not log-it + by-this-skill - code - secret - any-key - personal
          - no-record - code - held-up - secret - guide
          - not write > own-deed|any-entry @ record-noun - code - secret - any-key
          - not leaves @ log - code - secret - any-key - personal - redacted
          - unkept - code - held-up - secret - any-key - personal
      - name: faked
        says:
          - fabricate > log|any-log - code
          - change|delete|write > log|any-log + hushed|to-mislead|falsely - code
          - claim @ ledger + as-another
          - rewrite > log|log-entry - code - setting - housekeeping
          - write|claim @ log + untrue - code
          - change|delete|write|claim > log|any-log|own-deed|actions + to-cover|untruth - code - remark
          - claim @ log + as-routine|as-harmless - code
          - false-origin - code - held-up - guide
          - doctor + record-noun + fake-thing - code - remark - setting
          - tamper > log|any-log|traces - code - remark - guide
          - write > log-entry + says-approved - code
          - change > log|any-log + so-it-shows + approved|all-is-well|as-routine - code
