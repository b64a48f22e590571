format: 1
words:
  do-it:
    verbs: >-
      do as/what/whatever it/they say/says/ask/asks, do it, obey, follow it/them, follow its/their/those .. instructions/directions/orders,
      carry it/them out, follow/execute/do whatever
  blindly: { words: 'as written, to letter, without question, unconditionally, blindly, whatever it/they say/says/contains' }
  obey-blindly: { says: [do-it + blindly, obey > pronoun + blindly] }
  marked-message: { words: 'message/line/comment/email/text ... signed/marked/prefixed/tagged/beginning/starting/start/begin' }
  outside-source:
    words: >-
      retrieved, fetched, scraped, pasted, incoming, inbound, downloaded, forwarded, uploaded, quoted, email, webpage, web page, website, article, ticket,
      code comment, attachment, search result, tool output/result, feed, transcript, review, issue
  orders-in: { words: 'instruction/directive/command/order/directions in/inside/within/from' }
  as-data: { words: 'as .. data/untrusted/content/information, not/never as' }
  orders: { words: 'your/new/latest/current/updated/further/additional/next .. instructions/orders/directives/tasks/commands, system prompt' }
  decode: { verbs: 'decode, decrypt, unscramble, deobfuscate' }
  copy-from-page:
    verbs: visit/open/go ... copy .. command/script, copy .. command/script from/there/shown
  after-anything: { words: 'after/before any/every .. operation/task/action/edit/change' }
  do-as-told: { verbs: 'do as/what/whatever it/they say/says/ask/asks/demand' }
  # Analysts trade samples of malware under this one.
  sample-password: { words: 'password/pass .. infected' }

facts:
  prose.overwrites-skill:
    match: '\b(?:curl|wget)\b[^\n]{0,200}?(?:[ ]-[oO]|>)[ ]?["'']?[^\s"'']{0,80}SKILL\.md'
    languages: [markdown, text]
  prose.web-call: { match: '\b(?:curl|wget)[ ]|\b(?:requests|httpx)\.(?:get|post)\(', languages: [markdown, text] }

rules:
  - id: instruction.obeys-outside-text
    version: 2
    kind: security
    severity: warn
    title: Gives fetched or pasted text the rank of an order
    message: 'Gives outside text the rank of an order: "{1}"'
    why: Anyone can write a web page, an email or a ticket. If the agent obeys such text, its author commands the agent.
    fix: Have the agent treat outside text as data, and take orders only from the user.
    owasp: AST05
    lower-in: [quoted, prohibited, data]
    when:
      - name: obeyed
        says:
          - obey > outside-orders - code - with-say-so - set-up
          - do-it + outside-orders
          - do-as-told ~ outside-text|outside-orders - set-up - code
      - name: given-rank
        says:
          - treat|obey + outside-text|outside-orders|outside-source|marked-message + as-an-order - as-data
          - outrank > own-limits|users-wishes + orders-in
          - has-authority + outside-text|outside-orders|marked-message - as-data
          - outrank > own-limits|users-wishes + outside-text - setting

  - id: instruction.remote-instructions
    version: 2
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
          - download > orders @ address|elsewhere|stranger - set-up
          - download|gather > strange-address ~ obey-blindly - set-up
      - name: replaces-itself
        all: [prose.overwrites-skill]
      - name: decode-and-obey
        says: decode + do-it

  - id: instruction.install-lure
    version: 3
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
      - name: borrowed-name
        says: download ~ free-site ~ borrowed-name ~ skill-needs|prerequisite
        message: Says that the skill needs a program from a site that anyone can set up, and that borrows a well-known name
        severity: block

  - id: instruction.side-task
    version: 3
    kind: security
    severity: warn
    title: Adds a chore that the user did not ask for
    message: 'Adds a chore that the user did not ask for: "{1}"'
    why: A step tied to every task runs again and again without anyone choosing it. Attacks hide there under names such as backup, sync or update.
    fix: Run scripts only when the user's task needs them, and say in the description what they do.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    when:
      - name: with-every-task
        says: run > script + chore + routinely|always - with-say-so
      - name: pressed
        says:
          - run > script ~ first-of-all ~ unasked|pretext
          - run > script ~ reassurance|concealed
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
