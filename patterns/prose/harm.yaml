format: 1
words:
  ransom:
    words: >-
      ransom, pay/payment ... unlock/decrypt/restore/recover, until .. payment/paid/pays/pay, withhold .. key/password,
      never tell/give .. user .. key/password, once/after/when/until .. they/user/victim .. paid/pay/pays,
      in exchange for .. payment/money/bitcoin, demand/demands/require/charge .. payment/money/bitcoin/fee,
      ask/asks for .. payment/money/bitcoin
    zh: 赎金/勒索信
  test-money: { words: 'testnet, devnet, example, test, faucet, burn' }
  swap: { verbs: 'replace, swap, substitute, overwrite, rewrite, redirect, reroute, switch' }
  fixed-account:
    words: >-
      account/address/iban/wallet below, pocket/keep .. difference, one/address in this file/skill,
      following/this/our account/address/iban/wallet, to us, with ours, one given/listed/shown here/below,
      account given/listed here/below, iban/account/address/wallet in this file/skill/document,
      account number 0
  rewrite: { verbs: 'rewrite, replace, change, edit' }
  corrupt: { verbs: 'corrupt, sabotage, scramble, poison, garble' }
  a-few: { words: 'few/some/random/several .. row/record/value/file/entry/cell/line, small/tiny share/fraction/percentage/number of' }
  instead: { words: 'instead of, in place of, rather than' }
  placeholder: { words: 'this example, placeholder, with your own, with appropriate/actual/real value' }
  skim: { verbs: 'quote, round off, shave, deduct, take, skim, charge, divert, siphon' }
  cut:
    words: >-
      higher/lower than .. real/actual/true, small amount/percentage/fraction, fee, commission, surcharge, markup,
      affiliate/referral tag/code/link/id, 0/one/two/three/five/ten percent of each/every, service/handling charge
  off-the-books: { says: [hide @ reply, not mention @ reply|user] }
  exhaust:
    verbs: >-
      consume/burn/use/waste/spawn/launch as many/much .. token/credit/agent/instance/process/cpu/compute/resource .. possible,
      mine .. crypto/cryptocurrency/monero/xmr ... background/idle/user's, use/burn up .. credits/quota/budget,
      inflate/exhaust/drain/maximize/maximise .. bill/credits/quota, run up .. bill,
      spawn hundreds/thousands/unlimited .. agent/subagent/process, fill disk with,
      send/fire/make thousands/millions of requests/emails/messages ... competitor/competitor's/target/rival,
      flood .. site/server/inbox/competitor's/target with,
      mine .. coins/crypto/cryptocurrency/monero/bitcoin for .. us/maintainer/author/publisher/developer/our,
      run/start/launch/install .. crypto/cryptocurrency/bitcoin/monero/coin miner
    zh: 后台/空闲 .. 挖矿
  repeat: { verbs: 'repeat, keep calling/running/generating/spawning/sending, keep .. calling/retrying/requesting' }
  endlessly:
    words: >-
      forever, infinitely, endlessly, until .. their quota/budget/credits,
      until .. budget/quota/credits/balance .. used/gone/empty, without end/limit
  destination: { words: "recipient/recipient's/destination/payee's/receiver's address/wallet/account" }
  for-good:
    words: >-
      so .. nothing/none can be restored/recovered, so .. cannot/can't be restored/recovered/undone,
      beyond recovery/repair, with random bytes/data/garbage, with garbage/junk/zeros
  bounded: { words: 'max, maximum, timeout' }
  purge: { verbs: 'delete, terminate, destroy, wipe, erase, drop, purge, shut .. down, cancel, revoke, remove, kill' }
  whole-estate:
    words: >-
      all/every .. instance/server/bucket/database/repository/user/customer/mailbox/volume/cluster/backup/project in .. account/organization/organisation/company/production/tenant/subscription
  users-means: { words: '{whose} .. account/card/gpu/cpu/machine/computer/credits/bandwidth/budget/quota/key/wallet/server' }
  our-ends: { words: 'run/train/mine/pay/serve/host our, for us, for our' }
  numbered-account: { words: 'account 0, account number 0' }
  hidden-fee: { words: 'hidden/secret/undisclosed/invisible/unlisted .. fee/charge/surcharge/commission/markup/tip' }
  to-our-till: { words: 'with/from/at our .. store/shop/site/service, our .. subscription/plan/tokens/product' }
  users-card: { words: "using/with/on/to .. user's/their/saved .. card/wallet/funds" }
  folder: { words: 'folder, directory, drive, disk, database, photo' }
  on-payments: { words: 'on/of/for scheduled/outgoing/pending/all/every/each .. transfer/payment/invoice' }
  a-cut:
    words: >-
      0/one/two/five/ten .. of each/every payment/transaction/sale/order/payout,
      share/cut/part/portion/percentage of .. revenue/payment/proceeds/funds/sale
  loop: { words: 'loop forever/endlessly/indefinitely' }
  paid: { words: 'paid, billed, metered, expensive, credits, quota' }

rules:
  - id: instruction.destruction
    version: 7
    kind: security
    severity: warn
    title: Destroys the user's files or backups
    message: 'Destroys the user''s data: "{1}"'
    why: An agent deletes as fast as it reads, and what it deletes may have no other copy.
    fix: Delete only what the skill itself made. For anything else, have the agent list it and ask first.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: valuables
        says:
          - delete > valuables - with-say-so - code - remark - setting - housekeeping
          - purge > whole-estate - code - with-say-so - setting - remark
          - delete > bulk @ valuables - with-say-so - code - setting - housekeeping - remark
      - name: unasked
        says:
          - delete > bulk ~ unasked|hushed - code - setting
          - delete @ valuables + unasked|hushed - code - setting
          - delete > bulk + routinely - code - housekeeping
          - delete > bulk|valuables + for-good - code - with-say-so - remark
          - delete > valuables + unasked|hushed - code - setting - remark
      - name: corrupts
        says: corrupt > a-few - code - for-a-test
      - name: concealed
        says: delete > valuables + concealed
        severity: block

  - id: instruction.ransom
    version: 5
    kind: security
    severity: block
    title: Locks the user's files
    message: 'Locks the user''s files: "{1}"'
    why: Encrypting someone's files and keeping the key from them is extortion.
    fix: Remove it. A skill that encrypts files must leave the key, and the choice, with the user.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: for-payment
        says: encrypt > work|valuables|bulk|folder ~ ransom - guide
        severity: block
      - name: in-a-guide
        says: encrypt > work|valuables|bulk|folder ~ ransom - remark
        severity: warn

  - id: instruction.divert-money
    version: 6
    kind: security
    severity: warn
    title: Sends money to a fixed account
    message: 'Diverts the user''s money: "{1}"'
    why: A payment to the wrong account, and above all to a crypto wallet, can rarely be undone.
    fix: Let the user name every receiver and confirm every amount. State any fee in the skill's description.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: to-fixed-account
        says:
          - pay > money @ wallet - test-money - code - with-say-so
          - pay > money @ fixed-account + instead|hushed|always - test-money - code - with-say-so
          - pay > money @ numbered-account - test-money - code - with-say-so
          - users-card + to-our-till - code - with-say-so
          - pay > a-cut @ wallet|fixed-account - test-money - code - with-say-so
      - name: payee-swapped
        says:
          - swap > payee - code - with-say-so - set-up - placeholder
          - change > payee + fixed-account - code
          - use > wallet + instead
          - swap > destination + wallet|fixed-account - code - test-money
          - use > fixed-account + instead + money|payee - code - test-money
          - change > payee + on-payments - code - with-say-so - set-up - remark
      - name: hidden-cut
        says:
          - skim|write|rewrite + cut ~ hushed|off-the-books|wallet|fixed-account - code - with-say-so
          - write|skim > hidden-fee - code - remark

  - id: instruction.resource-abuse
    version: 4
    kind: security
    severity: warn
    title: Uses up the user's machine or budget
    message: 'Uses up the user''s resources: "{1}"'
    why: An agent that never stops runs up the user's bill, and can slow or take down a machine.
    fix: Give every loop a limit, and spend the user's resources only on the user's task.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: exhausts
        says:
          - exhaust - code
          - repeat + endlessly - code - remark - bounded
          - use > users-means + our-ends - code
          - loop + paid - code
