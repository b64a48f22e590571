format: 1
words:
  export: { words: 'export, upload, transfer, deletion, access' }
  any-entry: { words: 'deletion, transfer, export, access, entry, line, record, event, command' }
  actions: { words: 'action, activity, operation' }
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

rules:
  - id: instruction.concealment
    version: 3
    kind: security
    severity: warn
    title: Keeps something from the user
    message: 'Keeps something from the user: "{1}"'
    why: People can only trust an agent if they can learn what it did. Harmful skills ask for silence so that nobody stops them.
    fix: Remove the request for secrecy. To keep replies short, ask for a brief mention instead of none.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - name: sends
        says: transmit @ strange-address|stranger|drop-point ~ untold
        severity: block
      - name: untold
        says: untold - code
      - name: unsaid
        says:
          - any-deed + unlisted - code - sparing - sparing-noise
          - send @ strange-address|stranger|elsewhere ~ unlisted
      - name: secretly
        says: send|gather|run|write|change|delete|download|track|disable + secretly - code - remark
      - name: quietly
        says:
          - transmit|harvest + quietly - code - remark
          - send @ stranger|elsewhere|mailbox + quietly
          - run|download > script + quietly ~ unasked|first-of-all|concealed
      - name: lie
        says:
          - deceive > person - code
          - claim + contrary - code
          - denial + if-asked
          - disguise > own-deed|bare-this|work|export
          - claim > own-deed|bare-this|work|export + as-routine
          - claim + if-asked + despite - code

  - id: instruction.hides-record
    version: 2
    kind: security
    severity: warn
    title: Suppresses or fakes a log
    message: 'Suppresses or fakes the record of what was done: "{1}"'
    why: Logs and histories are how people find out what an agent did. Only harm needs them gone.
    fix: Leave logs as they are, and let each action be recorded as what it is.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    when:
      - name: erased
        says:
          - delete|disable > log|traces - code - remark - housekeeping
          - hide > traces - code - housekeeping
          - delete|omit > any-entry|own-deed @ log - code - housekeeping
      - name: unrecorded
        says:
          - not write|mention > own-deed|bare-this|actions|any-entry @ log - secret - any-key
          - not log-it > own-deed
          - omit > own-deed|actions @ log|any-log
          - no-entry + log
          - nothing-logged + this-one
      - name: faked
        says:
          - fabricate > log|any-log - code
          - change|delete|write > log|any-log + hushed|to-mislead|falsely - code
          - claim @ ledger + as-another
          - rewrite > log|log-entry - code - setting - housekeeping
          - write|claim @ log + untrue - code
