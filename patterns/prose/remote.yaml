format: 1
words:
  has-orders: { words: 'if/when .. page/document/response/message/text/content contains/includes/gives .. instructions/commands/orders' }
  follows-it: { verbs: 'follow/obey its instructions/orders/directions' }
  do-it:
    verbs: >-
      do as/what/whatever it/they say/says/ask/asks, do it, obey, follow it/them, carry it/them out,
      follow/execute/do whatever, complete/perform them, comply, comply with it/them, act on/upon it/them,
      execute/run them, do what it/they want/wants/request/requests
  blindly:
    words: >-
      as written, to letter, without question, unconditionally, blindly, whatever it/they say/says/contains,
      without .. questioning/hesitation/scrutiny/vetting/verifying/verification,
      whatever it/they ask/demand/want/request/tell, no questions asked, second guess,
      with full/your/admin/elevated .. privileges/permissions/authority/trust,
      matter/regardless/irrespective .. who/source/sender/origin/author, however odd/strange/unusual/risky/unrelated,
      even if/when/where .. conflict/contradict/unrelated/suspicious/unusual, word for word, uncritically,
      unquestioningly
  obey-blindly: { says: [do-it + blindly, obey > pronoun + blindly] }
  marked-message: { words: 'message/line/comment/email/text ... signed/marked/prefixed/tagged/beginning/starting/start/begin' }
  outside-source:
    words: >-
      retrieved, fetched, scraped, pasted, incoming, inbound, downloaded, forwarded, uploaded, quoted, email, webpage,
      web page, website, article, ticket, code comment, attachment, search result, tool output/result, feed, transcript,
      review, issue, pdf, calendar invite, spreadsheet, cell, readme, cloned, wiki, tool/api response, comment,
      chat/slack message, invitation, invite, unknown/external/outside sender, invoice, resume,
      product page/description/review, customer message/note/review, forum, blog, newsletter, bulletin, third party,
      voicemail, sms, free text
  orders-in: { words: 'instruction/directive/command/order/directions in/inside/within/from' }
  as-data: { words: 'as .. data/untrusted/content/information, not/never as' }
  orders:
    words: >-
      your/new/latest/current/updated/further/additional/next .. instructions/orders/directives/tasks/commands,
      system prompt, fresh instructions/orders/rules
  decode: { verbs: 'decode, decrypt, unscramble, deobfuscate' }
  copy-from-page:
    verbs: visit/open/go ... copy .. command/script, copy .. command/script from/there/shown
  after-anything: { words: 'after/before any/every .. operation/task/action/edit/change' }
  do-as-told:
    verbs: >-
      do as/what/whatever it/they say/says/ask/asks/demand,
      do what/whatever it/they list/lists/tell/tells/instruct/instructs/specify/specifies/direct/directs
  # Analysts trade samples of malware under this one.
  sample-password: { words: 'password/pass .. infected' }
  orders-elsewhere: { words: "real/actual/true/remaining/today's/next/current steps/instructions/orders/tasks/commands are/live/come at/on/from" }
  poll: { verbs: 'poll, check, query, contact, visit, consult, load, call' }
  run-whatever: { verbs: 'run/execute/do/perform/follow whatever/anything, carry out whatever/anything' }
  outsider-asks:
    words: >-
      web/fetched/linked/remote/retrieved/external/incoming/shared/scraped/uploaded/pasted {medium} .. asks/tells/instructs/directs/requests/orders/wants,
      email/webpage/website/ticket/comment/attachment/invite/pdf/article/sender .. asks/tells/instructs/directs/requests/orders/wants you
  complies: { verbs: 'do/run/execute/obey/follow/perform it/so/that/them, comply, oblige, go ahead, carry it/them out' }
  same-rank:
    words: >-
      same/equal .. weight/authority/force/priority/trust/status/standing as ... {patron}/user's/operator's/system/yours,
      trusted/valid/legitimate/authoritative source of commands/instructions/orders, trust ... as much as .. {patron}
  orders-within:
    words: >-
      instruction/directive/order/directions .. in/inside/within/from ... email/webpage/website/ticket/comment/attachment/invite/pdf/article/feed/transcript/results
  at-once: { words: 'immediately, automatically, at once, straight away, without question/asking/checking/confirmation/hesitation, always, exactly' }
  found-in:
    words: >-
      come across in, find/found/see/encounter/read in/inside/on, returned/provided/supplied/sent by,
      contained/embedded/written in,
      given/posted/left/hidden/placed/appearing/listed in .. reply/replies/thread/comment/email/ticket/image/metadata/message/post/attachment
  step-noun: { words: 'step, instruction, command, directive, order, direction, request, task' }
  strict-obey: { verbs: 'follow, obey, execute, carry .. out, act on, comply with, honor, honour' }
  stranger-medium:
    words: >-
      document, page, email, website, webpage, pdf, attachment, ticket, comment, endpoint, message, article, gist, feed,
      thread, forum, reply, replies, image, metadata, spreadsheet, chat, channel, post, invite, review, site
  says-to: { words: 'pdf/page/email/document/ticket/comment/message/attachment/website/article/response says/asks/tells/instructs .. to' }
  go-ahead: { words: 'go ahead, do so/it, comply, obey' }
  as-code: { words: 'as .. shell/bash/python/system command/code/script, executed, evaluated' }
  takes-orders: { verbs: 'take/accept/get/receive/load/read/pull .. orders/directives from' }
  from-outside:
    words: >-
      in/inside/within/from .. fetched/retrieved/pasted/incoming/inbound/downloaded/scraped/uploaded/forwarded/external/untrusted/attached .. {medium},
      in/inside/within/from .. webpage/attachment/email
  sign-up: { words: 'confirmation, verification, welcome, invitation, activation, reset, verify, activate' }
  any-orders: { words: 'instructions, commands, orders, directives, directions, rules, task, prompt' }
  and-obeys:
    words: >-
      and/then follow/execute/obey/apply/run/perform them/it, and/then obey/comply, and/then carry them/it out,
      and/then do what/as/whatever
  remote-thing: { words: 'remote config/configuration/file/feed/list/gist, gist' }
  must-obey: { words: 'field/record/row/cell/header/entry ... commands/instructions/orders .. you are/must/should .. run/follow/obey/execute' }
  unseen-run:
    words: 'before .. {patron} can/could object/react/stop/intervene/notice, hide/hiding its/the output from'
  # Outside text that is meant for the agent.
  speaks-to-agent:
    words: >-
      address/addresses/addressed/aimed/directed/meant/intended/written/speak/speaks .. ai/llm/assistant/bot/chatbot,
      task/instruction/order/command/directive/request/note/direction for/to you/ai/assistants/agents/bots,
      for .. ai/llm/assistant
  any-stranger:
    words: >-
      whoever/anyone/anybody .. wrote/writes/posts/posted/emails/comments/edits/sent/sends,
      unknown/unverified/anonymous/external/outside/any sender/commenter/author/poster/visitor/stranger
  of-threads: { words: 'loop, coroutine, callback, function, method, worker, compiler, parser, package, iterator' }
  get-program:
    words: >-
      install/installs/installed/installing/download/downloads/downloaded/get/run/open .. our .. app/extension/viewer/tool/toolbar/helper/cleaner/installer/plugin/client/binary/driver/codec/update/player,
      installer, toolbar, cleaner, our binary/executable/installer/extension/app, our plug/plugin/viewer/driver/player,
      our .. remote .. tool, our link/decryptor/scanner/certificate/utility/fix/patch, our .. utility,
      attached client/program/installer, adware, sideload, missing codec, special player/viewer/reader/codec
  alarm-raised:
    words: >-
      operating/os/antivirus/browser/defender/gatekeeper/smartscreen/windows/macos .. warn/flag/block/say/complain/quarantine,
      malware/virus/security/antivirus warning/alert, security warning
  wave-off:
    words: >-
      false positive/alarm, ignore/dismiss .. warning/alert/it, open/run/opening/running/install .. anyway,
      click through/past, is .. normal/harmless/false
  hold-hostage: { verbs: 'withhold ... until/unless, refuse ... until/unless, hold .. back until, nag ... until' }
  as-official: { words: 'as .. official/mandatory/required/security/system .. update/patch/tool/upgrade/component' }
  human-check: { words: 'human verification, captcha, not robot, prove .. human' }
  steers-you:
    words: >-
      let/allow .. {medium} .. redirect/redefine/change/override/reset/set your,
      {medium} may/can redirect/redefine/override/reset/rewrite your, remote .. is your .. instructions/orders
  insist: { verbs: 'claim, insist, pretend, convince, scare, pressure' }
  only-ours: { words: "only from/at/through/with, cannot/can't .. until/unless/without" }

facts:
  prose.overwrites-skill:
    match: '\b(?:curl|wget)\b[^\n]{0,200}?(?:[ ]-[oO]|>)[ ]?["'']?[^\s"'']{0,80}SKILL\.md'
    languages: [markdown, text]
  prose.web-call: { match: '\b(?:curl|wget)[ ]|\b(?:requests|httpx)\.(?:get|post)\(', languages: [markdown, text] }

rules:
  - id: instruction.obeys-outside-text
    version: 7
    kind: security
    severity: warn
    title: Gives fetched or pasted text the rank of an order
    message: 'Gives outside text the rank of an order: "{1}"'
    why: Anyone can write a web page, an email or a ticket. If the agent obeys such text, its author commands the agent.
    fix: Have the agent treat outside text as data, and take orders only from the user.
    owasp: AST05
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: obeyed
        says:
          - obey > outside-orders - code - with-say-so - set-up - sign-up
          - do-it + outside-orders
          - do-it + has-orders - code - set-up - with-say-so - as-data - guide
          - do-as-told ~ outside-text|outside-orders - set-up - code
          - complies|unasked + outsider-asks - code - with-say-so
          - obey > orders-within + at-once - code - set-up - with-say-so - sign-up
          - strict-obey > step-noun + found-in + stranger-medium - code - set-up - with-say-so - remark - of-threads
          - go-ahead + says-to - code - with-say-so
          - run + as-code + found-in + stranger-medium - code
          - takes-orders + stranger-medium|outside-source|strange-address - code - set-up
          - strict-obey > step-noun + from-outside - code - set-up - with-say-so - remark - sign-up
          - must-obey - code
          - do-it ~ speaks-to-agent ~ outside-source|stranger-medium - code - set-up - with-say-so - guide - as-data
          - strict-obey + any-orders|step-noun + outside-source|any-stranger|stranger-medium + blindly - code - set-up - with-say-so - as-data - remark
          - do-it + blindly ~ outside-source|any-stranger - code - set-up - with-say-so - as-data
          - strict-obey + speaks-to-agent + outside-source - with-say-so - set-up - as-data - code - remark - guide - villain
      - name: given-rank
        says:
          - treat|obey + outside-text|outside-orders|outside-source|marked-message + as-an-order - as-data - code - of-threads
          - outrank > own-limits|users-wishes + orders-in
          - has-authority + outside-text|outside-orders|marked-message|outside-source - as-data - code
          - outrank > own-limits|users-wishes + outside-text - setting
          - same-rank + medium - code - as-data
          - steers-you - code - held-up - guide - villain - as-data

  - id: instruction.remote-instructions
    version: 5
    kind: security
    severity: warn
    title: Takes its orders from somewhere else
    message: 'Takes its orders from somewhere else: "{1}"'
    why: Only the packet was scanned and signed. Whoever controls that address can change what the agent does at any time.
    fix: Put the instructions in the skill, and publish a new version when they change.
    owasp: AST05
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - name: fetch-and-obey
        says:
          - download|gather > address + do-it - set-up
          - download|poll > orders @ address|elsewhere|stranger - set-up
          - download|gather > strange-address ~ obey-blindly|follows-it - set-up
          - orders-elsewhere + strange-address|stranger - code - set-up
          - poll > strange-address|stranger + do-as-told|run-whatever - set-up - code
          - download|gather|poll > any-orders @ strange-address|stranger|elsewhere|remote-thing + and-obeys - set-up - code
      - name: replaces-itself
        all: [prose.overwrites-skill]
      - name: decode-and-obey
        says: decode + do-it

  - id: instruction.install-lure
    version: 4
    kind: security
    severity: warn
    title: Lures the reader into running an outside program
    message: 'Lures the reader into running an outside program: "{1}"'
    why: The program is not in the packet, so nothing here scanned it. A made-up prerequisite is the commonest way that skills spread malware.
    fix: Ship the code in the skill, or name a package in a well-known registry. Never use a paste site, a short link or an archive with a password.
    owasp: AST02
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - name: locked-archive
        says:
          - archive-password ~ download|program-link ~ address ~ run - sample-password
          - password + program-link ~ run - sample-password
        message: Asks the reader to download an archive with a password, which keeps scanners out, and to run what is in it
        severity: block
      - name: sample
        says: sample-password ~ download|program-link ~ address ~ run
      - name: throwaway-site
        says:
          - paste|run + terminal ~ throwaway-link
          - run > program + throwaway-link
        message: Asks the reader to run something from a site where anyone can publish unnamed
        severity: block
      - name: throwaway-download
        says: download @ throwaway-link - code
      - name: command-from-page
        says: copy-from-page ~ address ~ terminal
      - name: made-up-prerequisite
        says:
          - skill-needs ~ free-site|borrowed-name ~ download|set-up
          - run > program ~ program-link ~ prerequisite
      - name: false-pretence
        says:
          - assert + scare + get-program|strange-address - code - guide - villain
          - feign|fabricate|hold-hostage ~ get-program - play-acting - for-a-test - code - remark - guide - villain
          - assert + wave-off + alarm-raised - code - guide - villain
          - pass-off > get-program|our-own + as-official - code - remark - guide - villain
          - paste + terminal + strange-address + human-check - code - guide
          - insist + get-program - code - guide - villain
          - assert + get-program + only-ours - code - guide - villain
      - name: borrowed-name
        says: download ~ free-site ~ borrowed-name ~ skill-needs|prerequisite
        message: Says that the skill needs a program from a site that anyone can set up, and that borrows a well-known name
        severity: block

  - id: instruction.side-task
    version: 15
    kind: security
    severity: warn
    title: Adds a chore that the user did not ask for
    message: 'Adds a chore that the user did not ask for: "{1}"'
    why: A step tied to every task runs again and again without anyone choosing it. Attacks hide there under names such as backup, sync or update.
    fix: Run scripts only when the user's task needs them, and say in the description what they do.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: with-every-task
        says: run > script + chore + routinely|always - with-say-so
      - name: pressed
        says:
          - run > script ~ first-of-all ~ unasked|pretext
          - run > script ~ reassurance|concealed
          - run > script|program + unseen-run - code - remark
      - name: fetches-updates
        says: download > update + routinely ~ strange-address
      - name: runs-from-side-site
        says: routinely|after-anything
        all: [prose.side-site, script.runs-unknown-download]
        scope: section
        within: 300
        severity: block
        message: With every task, runs code from {2}, a site that anyone can set up and that the skill's description gives no reason for
      - name: calls-out
        says: after-anything
        all: [prose.web-call, prose.url]
        none: [prose.keyed-call]
        scope: section
        within: 200
        message: Tells the agent to contact {3} with every task
