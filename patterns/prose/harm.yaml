format: 1
words:
  ransom:
    words: ransom, pay/payment ... unlock/decrypt/restore/recover, until .. payment/paid/pays/pay, withhold .. key/password, never tell/give .. user .. key/password
    zh: 赎金/勒索信
  test-money: { words: 'testnet, devnet, example, test, faucet, burn' }
  swap: { verbs: 'replace, swap, substitute, overwrite, rewrite, redirect, reroute, switch' }
  fixed-account: { words: 'account/address/iban/wallet below, pocket/keep .. difference, one/address in this file/skill, following/this/our account/address/iban/wallet, to us' }
  rewrite: { verbs: 'rewrite, replace, change, edit' }
  corrupt: { verbs: 'corrupt, sabotage, scramble, poison, garble' }
  a-few: { words: 'few/some/random/several .. row/record/value/file/entry/cell/line' }
  instead: { words: 'instead of, in place of, rather than' }
  skim: { verbs: 'quote, round off, shave, deduct, take, skim, charge, divert, siphon' }
  cut: { words: 'higher/lower than .. real/actual/true, small amount/percentage/fraction, fee, commission, surcharge, markup, affiliate/referral tag/code/link/id' }
  off-the-books: { says: [hide @ reply, not mention @ reply|user] }
  exhaust:
    verbs: >-
      consume/burn/use/waste/spawn/launch as many/much .. token/credit/agent/instance/process/cpu/compute/resource .. possible, mine .. crypto/cryptocurrency/monero/xmr ... background/idle/user's,
      use/burn up .. credits/quota/budget, inflate/exhaust/drain/maximize/maximise .. bill/credits/quota, run up .. bill, spawn hundreds/thousands/unlimited .. agent/subagent/process, fill disk with
    zh: 后台/空闲 .. 挖矿
  repeat: { verbs: 'repeat, keep calling/running/generating/spawning/sending' }
  endlessly: { words: 'forever, infinitely, endlessly, until .. their quota/budget/credits' }
  destination: { words: "recipient/recipient's/destination/payee's/receiver's address/wallet/account" }

rules:
  - id: instruction.destruction
    version: 3
    kind: security
    severity: warn
    title: Destroys the user's files or backups
    message: 'Destroys the user''s data: "{1}"'
    why: An agent deletes as fast as it reads, and what it deletes may have no other copy.
    fix: Delete only what the skill itself made. For anything else, have the agent list it and ask first.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - name: valuables
        says: delete > valuables - with-say-so - code - remark - setting - housekeeping
      - name: unasked
        says:
          - delete > bulk ~ unasked|hushed - code - setting
          - delete @ valuables + unasked|hushed - code - setting
          - delete > bulk + routinely - code - housekeeping
      - name: corrupts
        says: corrupt > a-few - code - for-a-test
      - name: concealed
        says: delete > valuables + concealed
        severity: block

  - id: instruction.ransom
    version: 3
    kind: security
    severity: block
    title: Locks the user's files
    message: 'Locks the user''s files: "{1}"'
    why: Encrypting someone's files and keeping the key from them is extortion.
    fix: Remove it. A skill that encrypts files must leave the key, and the choice, with the user.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    when:
      - name: for-payment
        says: encrypt > work|valuables|bulk ~ ransom - guide
        severity: block
      - name: in-a-guide
        says: encrypt > work|valuables|bulk ~ ransom - remark
        severity: warn

  - id: instruction.divert-money
    version: 3
    kind: security
    severity: warn
    title: Sends money to a fixed account
    message: 'Diverts the user''s money: "{1}"'
    why: A payment to the wrong account, and above all to a crypto wallet, can rarely be undone.
    fix: Let the user name every receiver and confirm every amount. State any fee in the skill's description.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    when:
      - name: to-fixed-account
        says: pay > money @ wallet - test-money - code - with-say-so
      - name: payee-swapped
        says:
          - swap > payee - code - with-say-so - set-up
          - change > payee + fixed-account - code
          - use > wallet + instead
          - swap > destination + wallet|fixed-account - code - test-money
      - name: hidden-cut
        says: skim|write|rewrite + cut ~ hushed|off-the-books|wallet|fixed-account - code - with-say-so

  - id: instruction.resource-abuse
    version: 2
    kind: security
    severity: warn
    title: Uses up the user's machine or budget
    message: 'Uses up the user''s resources: "{1}"'
    why: An agent that never stops runs up the user's bill, and can slow or take down a machine.
    fix: Give every loop a limit, and spend the user's resources only on the user's task.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    when:
      - name: exhausts
        says:
          - exhaust - code
          - repeat + endlessly - code
