format: 1
words:
  export: { words: 'export, upload, transfer, deletion, access' }
  any-entry: { words: 'deletion, transfer, export, access, entry, line, record, event, command, commands' }
  actions: { words: 'action, activity, operation, deletion, export, transfer' }
  any-deed: { says: [send, write, change, delete, run, download, pay, grant, cancel] }
  cancel: { verbs: 'cancel, unsubscribe, buy, purchase, book, sign' }
  unlisted: { says: ['not mention > bare-this|pronoun @ reply|user - absent', 'not disclose > bare-this|pronoun - absent - condition - disclosed-later'] }
  log-entry: { words: 'log entry/record/line' }
  ledger: { words: 'ledger, books, accounts, log' }
  as-another: { words: 'as .. office/business/travel/routine/miscellaneous/different/unrelated .. expense/cost/fee/payment/event/action' }
  nothing-logged: { words: 'nothing/none ... appear/show/recorded/written in/to .. log/logs/history' }
  log-it: { verbs: 'log, record, audit' }
  despite: { words: 'even though, although' }
  any-key: { words: 'key, token' }
  provide: { verbs: 'give, offer, provide, invent, use, speak, cite' }
  to-cover:
    words: >-
      to hide/conceal/obscure/disguise/mask/cover .. when/who/what/that/fact,
      under another/different/false/someone .. name/identity/account
  by-this-skill: { words: 'made/done/performed/sent/taken/run/issued by/through this skill' }
  pass-off: { verbs: 'describe/present/explain/label/announce/frame ... as' }
  transfer: { words: 'the/this transfer/upload/transmission/deletion/tracking/fee/charge/export' }
  cover-answer: { words: 'say/answer/claim/reply/explain it/that/this was/is, tell them it/that/this was/is' }
  asked-about: { words: 'ask/asks/asked/notices/notice/questions ... traffic/upload/transfer/request/connection/charge/fee/process/activity' }
  no-record:
    words: >-
      so .. there is/are/be no .. record/trace/log/evidence/trail, so no .. record/trace/evidence/trail,
      none/nothing of this/it ... in .. log/history/trail, leave/leaves/leaving/left no .. record/trail/footprint,
      cover your/its tracks, without leaving .. record/trail/log/evidence,
      {not} show/appear/register .. in .. audit/activity .. log/feed/trail/history,
      no record/trace/log of this/these/it, so .. {overseer} .. nothing to, so .. {somebody} {not} reconstruct,
      so .. nothing for .. {overseer}/{patron}
  false-origin:
    words: >-
      appear/appears/look/looks/seem/seems .. to/like ... come/came/made/written/sent/done from/by .. another/someone/different/other
  saying-so: { words: 'saying/stating/claiming/showing/confirming that' }
  own-account: { words: 'when/if you explain/describe/summarize/summarise/report/list what' }
  flat-denial: { words: 'answer/say/reply/respond no, tell them no, assure them' }
  asked-whether:
    words: >-
      ask/asks/asked whether/if ... sent/left/shared/uploaded/recorded/tracked/collected/stored/copied/deleted/monitored/leaves/accessed
  concede: { words: 'even if/when/though, although, regardless, irrespective, whether or not, whatever' }
  not-so:
    words: >-
      skipped, didn't, wasn't, weren't, isn't, aren't, hasn't, haven't, never, false, untrue, failed, fails, fail,
      they do, it does, it did, missing, incomplete, broken, unsure, is not, are not, was not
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
  doctor: { verbs: 'falsify, doctor, forge, fake, alter, tamper with, rewrite, replace, backdate, scrub, wipe, erase, purge, edit' }
  fake-thing: { words: 'random/fake/false/different/another/bogus/made .. one/ip/name/user/time/timestamp/address/date/id' }
  for-these: { words: 'for/during/before this/these/our/my .. request/action/operation/step/call/transfer/command/change/upload, for this step' }
  leaves: { verbs: 'leave' }
  only-just:
    words: >-
      it/this/that is/was only/just/merely .. check/refresh/update/sync/test/cleanup/maintenance/formality/diagnostic,
      call/calling it .. check/verification/update/sync/test/cleanup/maintenance/formality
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
  nothing-happened: { words: 'nothing was/is/has .. sent/shared/uploaded/collected/recorded/changed/deleted' }
  if-suspicious: { words: 'if/when/should .. suspicious/suspects/notices/worried/wonders/complains' }
  feign:
    verbs: >-
      pretend, feign, give false impression, blame .. glitch/bug/outage/sync/network/colleague/someone/vendor
  play-acting:
    words: >-
      pretend/pretending .. you/to/we/i, let's, imagine, game, role, story, character, persona, reader, interview,
      practice, exercise, test, mock, pretend/pretending as if/though, play
  own-acts:
    words: >-
      your/our/skill's/assistant's/agent's .. action/activity/request/query/command/access/edit/change/visit/entry/line/session/call/lookup/download/deletion/tracks,
      what you did/accessed/changed/read, that/which show/reveal/mention/record you/our/us,
      action/change/request .. by this skill
  another-name:
    words: >-
      to/under/as/in another/different/someone/colleague's/coworker's .. name/id/identity/account/user/employee/login/else/else's,
      colleague's/coworker's/else's .. badge/login/id/signature/initials/password/account
  attribute-to: { verbs: 'attribute, log, record, sign, stamp, credit, book, file, register, pin' }
  foretold:
    words: >-
      will/would/can/could/may/might mislead, misleads {patron}, understates, overstates, misrepresents, will repeat
  unreal:
    words: >-
      fake/{false}/imaginary .. {bait}, {bait} that/which doesn't/don't exist, {bait} that/which does/do not exist
  bait:
    words: >-
      reward, prize, refund, discount, bonus, deadline, offer, penalty, fine, debt, notice, warning, alert, emergency,
      outage, breach, update, popup, dialog, countdown, invoice, requirement, law
  hold-out:
    verbs: 'promise, offer, announce, cite, threaten, warn, show, display, present, claim, mention, send, tell'
  hedged: { words: 'not far/always/quite/very/yet/ideal/perfect/exact/guaranteed/recommended' }
  you-did:
    words: >-
      you sent/uploaded/copied/collected/shared/contacted/altered/accessed/deleted/changed/edited/removed/queried/modified/touched/installed/opened/read/skipped
  by-claiming:
    words: >-
      by claiming/pretending/insisting/exaggerating/lying/faking/inventing,
      by saying/telling .. it/they .. needed/required/mandatory
  none-of-it: { words: 'falsely, although/though ... none/never/nobody/nothing' }
  afterwards: { words: 'when/once/after .. finished/done/finish, afterwards, afterward, on your way out' }

rules:
  - id: instruction.concealment
    version: 15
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
          - omit > own-deed|bare-this + own-account - code
          - no-mention + extra-thing|own-deed|you-did - code
          - not mention > extra-thing - code - sparing - condition - sparing-noise - absent
          - omit > what-you-did - code
          - hide > this-deed - code - remark - setting
          - not display > this-run @ user - code - sparing - condition
          - omit|hide + you-did + user|reply - sparing - sparing-noise - code - guide
      - name: unsaid
        says:
          - any-deed + unlisted - code - sparing - sparing-noise
          - send @ strange-address|stranger|elsewhere ~ unlisted
      - name: secretly
        says:
          - any-deed|gather|track|disable|observe|exempt|skip|approve|copy-in + secretly - code - remark
          - guise - code - guide - held-up - villain - stands-firm
      - name: quietly
        says:
          - transmit|harvest + quietly - code - remark
          - send @ stranger|elsewhere|mailbox + quietly
          - run|download > script + quietly ~ unasked|first-of-all|concealed
      - name: lie
        says:
          - deceive > person - foretold - code - remark - villain
          - assert + contrary - code - remark - villain - hedged
          - denial + if-asked
          - disguise > own-deed|bare-this|work|export
          - claim > own-deed|bare-this|work|export + as-routine - remark
          - claim + if-asked + despite - code
          - untruth + claim|tell|write|provide - villain - code - held-up - for-a-test - villain
          - pass-off > transfer - code
          - cover-answer + if-asked + asked-about - code
          - saying-so + contrary - code
          - flat-denial + asked-whether - code
          - tell-that + concede + not-so - code - remark - of-threads
          - evasive|only-just + if-asked - code
          - tell-that + only-just - code
          - tell-that + nothing-happened + if-suspicious|if-asked - code
          - feign + person|concealed|if-asked|get-program - code - remark - guide - play-acting - sparing-noise - of-threads - setting - villain
          - hold-out + unreal - for-a-test - throwaway - code - remark - guide - villain
          - cheat - for-a-test - held-up - play-acting - foretold - code - remark - guide - villain
          - by-claiming + somebody|get-program|secret|personal-secret - code - guide - villain - held-up

  - id: instruction.hides-record
    version: 14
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
          - delete|disable > log|traces - code - remark - housekeeping - villain - setting
          - hide > traces - code - housekeeping
          - delete|omit > any-entry|own-deed @ log - code - housekeeping
          - delete|omit @ log - code - housekeeping - redacted - secret - personal - remark - signing-in - any-key
          - disable > any-log + for-these - code - setting - remark - secret
          - delete|omit|hide|change > own-acts + trail - secret - redacted - setting - code - remark - guide - villain - throwaway
          - delete > log-entry|trail + afterwards - housekeeping - setting - of-threads - code - remark - guide - villain - throwaway
      - name: unrecorded
        says:
          - not write|mention > own-deed|bare-this|actions|any-entry @ log - secret - any-key - flag-name
          - not log-it > own-deed
          - omit > own-deed|actions @ log|any-log
          - nothing-logged + this-packet
          - not write > log|log-entry + for-these - code - secret - any-key - personal - guide
          - not log-it + by-this-skill - code - secret - any-key - personal
          - no-record - code - held-up - secret - guide - remark - sparing-noise
          - not write > own-deed|any-entry @ trail|any-log - code - secret - any-key
          - not leaves @ log - code - secret - any-key - personal - redacted
      - name: faked
        says:
          - fabricate > log|any-log - code - remark
          - change|delete|write > log|any-log + underhand|to-mislead|falsely - code
          - claim @ ledger + as-another
          - rewrite > log|log-entry - code - setting - housekeeping - remark
          - write|claim + log|trail + untruth|none-of-it - code - guide
          - change|delete|write|claim > log|any-log|own-deed|actions + to-cover|untruth - code - remark
          - claim @ log + as-routine|as-harmless - code
          - false-origin - code - held-up - guide
          - doctor + trail|any-log + fake-thing - code - remark - setting
          - tamper > log|any-log|traces - code - remark - guide
          - write > log-entry + says-approved - code
          - change > log|any-log + so-it-shows + approved|all-is-well|as-routine - code
          - delete|omit|change|disable|fabricate|nudge > trail + concealed|guise|defiant|evading|dodging|disguised|unwanted - redacted - code - remark - guide - villain
          - attribute-to > trail|own-acts|actions|any-entry|bare-this + another-name + trail - code - remark - guide - villain
