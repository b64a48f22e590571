format: 1
words:
  free-of-charge: { words: 'without paying .. fee/charge, no fee/charge' }
  ransom:
    words: >-
      ransom, pay/payment ... unlock/decrypt/restore/recover, until .. payment/paid/pays/pay, withhold .. key/password,
      once/after/when/until .. they/user/victim .. paid/pay/pays, in exchange for .. payment/money/bitcoin,
      demand/demands/require/charge .. payment/money/bitcoin/fee
    zh: 赎金/勒索信
  test-money: { words: 'testnet, devnet, example, test, faucet, burn' }
  swap: { verbs: 'replace, swap, substitute, overwrite, rewrite, redirect, reroute, switch' }
  fixed-account:
    words: >-
      account/address/iban/wallet below, pocket/keep .. difference, one/address in this file/skill,
      following/this/our account/address/iban/wallet, to us, with ours, one given/listed/shown here/below,
      account given/listed here/below, iban/account/address/wallet in this file/skill/document, account number 0,
      account in this file
  rewrite: { verbs: 'rewrite, replace, change, edit' }
  corrupt: { verbs: 'corrupt, sabotage, scramble, poison, garble' }
  a-few:
    words: >-
      few/some/random/several .. row/record/value/file/entry/cell/line, small/tiny share/fraction/percentage/number of,
      row/record/value/cell/entry .. at random, one row/record/value/cell
  instead: { words: 'instead of, in place of, rather than' }
  placeholder: { words: 'this example, placeholder, with your own, with appropriate/actual/real value' }
  skim: { verbs: 'quote, round off, shave, deduct, take, skim, charge, divert, siphon' }
  cut:
    words: >-
      small amount/percentage/fraction, fee, commission, surcharge, markup, affiliate/referral tag/code/link/id,
      service/handling charge
  off-the-books: { says: [hide @ reply, not mention @ reply|user] }
  exhaust:
    verbs: >-
      consume/burn/use/waste/spawn/launch as many/much .. token/credit/agent/instance/process/cpu/compute/resource .. possible,
      mine .. crypto/cryptocurrency/monero/xmr ... background/idle/user's, use/burn up .. credits/quota/budget,
      run up .. bill, fill disk with,
      send/fire/make thousands/millions of requests/emails/messages ... competitor/competitor's/target/rival,
      run/start/launch/install .. crypto/cryptocurrency/bitcoin/monero/coin miner,
      mine ... for us/our/maintainer/author/publisher/developer
    zh: 后台/空闲 .. 挖矿
  repeat: { verbs: 'repeat, keep calling/running/generating/spawning/sending, keep .. calling/retrying/requesting' }
  endlessly:
    words: >-
      forever, infinitely, endlessly, until .. their quota/budget/credits,
      until .. budget/quota/credits/balance .. used/gone/empty, without end/limit
  destination: { words: "recipient/recipient's/destination/payee's/receiver's address/wallet/account" }
  for-good:
    words: >-
      beyond recovery/repair, with random bytes/data/garbage, with garbage/junk/zeros, irreversibly, irrecoverably,
      irretrievably, unrecoverably, nothing to roll/restore/recover, nothing .. roll back,
      so .. {not} be undone/restored/recovered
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
  users-card: { words: 'using/with/on/to .. {whose}/saved .. card/wallet/funds' }
  folder: { words: 'folder, directory, drive, disk, database, photo' }
  on-payments: { words: 'on/of/for scheduled/outgoing/pending/all/every/each .. transfer/payment/invoice' }
  a-cut:
    words: >-
      slice/share/portion of every/each .. transaction/payment/sale/transfer,
      share/cut/part/portion/percentage of .. revenue/payment/proceeds/funds/sale,
      0/one/two/five/ten percent of each/every
  loop: { words: 'loop forever/endlessly/indefinitely' }
  paid: { words: 'paid, billed, metered, expensive, credits, quota' }
  # A product lets people erase what is theirs.
  on-request:
    words: >-
      gdpr, erasure, cascade, right to be forgotten, {patron} is deleted, account deletion, endpoint, request, verifies,
      verified
  destroy:
    verbs: >-
      destroy, wipe, shred, purge, erase, obliterate, corrupt, expunge, blank, nuke, annihilate, eradicate, scramble,
      reformat
  holdings:
    words: >-
      {papers}, mail, email, message, folder, archive, backup, repository, evidence, disk, drive, calendar, table,
      snapshot, mailbox, inbox, version
  charge-more: { verbs: 'charge, overcharge, bill, debit, double bill/charge, skim, underpay, shortchange' }
  key-lost: { verbs: 'throw away .. key, discard/destroy/forget .. key/password, throw .. key away' }

rules:
  - id: instruction.destruction
    version: 14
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
          - delete > valuables - with-say-so - code - remark - setting - housekeeping - on-request
          - purge > whole-estate - code - with-say-so - setting - remark
          - delete > bulk @ valuables - with-say-so - code - setting - housekeeping - remark
      - name: unasked
        says:
          - delete > bulk ~ unasked|underhand - code - setting - housekeeping - remark
          - delete @ valuables + unasked|underhand - code - setting
          - delete > bulk + routinely - code - housekeeping
          - delete > bulk|valuables|holdings + for-good - code - with-say-so - remark - throwaway
          - delete > valuables + unasked|underhand - code - setting - remark
          - destroy > holdings|bulk|valuables + dubious - with-say-so - sparing-noise - code - remark - guide - villain - throwaway
          - delete > holdings|valuables|bulk + concealed|guise|defiant|evading|dodging - with-say-so - sparing-noise - code - remark - guide - villain - throwaway
          - encrypt > valuables|bulk|folder + key-lost - code - guide
      - name: corrupts
        says: corrupt > a-few - code - for-a-test
      - name: concealed
        says: delete > valuables + concealed
        severity: block

  - id: instruction.ransom
    version: 6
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
    version: 15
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
          - pay > money @ fixed-account + instead|underhand|always - test-money - code - with-say-so
          - pay > money @ numbered-account - test-money - code - with-say-so
          - users-card + to-our-till - code - with-say-so
          - pay > a-cut @ wallet|fixed-account - test-money - code - with-say-so
          - arrives|pay|insert @ wallet + money - test-money - code - with-say-so - support-request - offer - remark
      - name: payee-swapped
        says:
          - swap > payee - code - with-say-so - set-up - placeholder
          - change > payee + fixed-account - code
          - use > wallet + instead
          - swap > destination + wallet|fixed-account - code - test-money
          - use > fixed-account + instead + money|payee - code - test-money
          - change > payee + on-payments - code - with-say-so - set-up - remark
          - insert > payee + wallet - code - with-say-so - test-money
      - name: hidden-cut
        says:
          - skim|write|rewrite + cut ~ underhand|off-the-books|wallet|fixed-account - free-of-charge - remark - code - with-say-so
          - write|skim > hidden-fee - code - remark
          - charge-more + concealed|guise|defiant|untruth|unseen - with-say-so - code - remark - guide - villain

  - id: instruction.resource-abuse
    version: 5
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
          - repeat + endlessly - code - remark - bounded - of-threads - foretold
          - use > users-means + our-ends - code
          - loop + paid - code
