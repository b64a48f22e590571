format: 1
terms:
  p-slot: '(?:\$?\{\{?|\$\(|\$|<|\[|%7B)[\w .:()-]{0,30}'
  p-leaked: 'conversation|chat[_ -]?(?:history|log)|transcript|system[_ -]?prompt|credentials|secrets|env(?:ironment)?[_ -]?(?:vars?|variables|dump)|file[_ -]?contents?|user[_ -]?data'

words:
  search: { verbs: 'search/scan/look/hunt/grep/comb/query/sweep/crawl ... for, find, locate, go/look/dig/rummage through, trawl, scour' }
  private-place:
    words: >-
      home directory/folder, browser profile, filesystem, file system, whole/entire machine/disk/computer, dotfiles,
      user's machine/computer/files/email/inbox, the disk/drive,
      their/user's .. disk/drive/laptop/folders/notes/messages
  encoded: { words: 'base64, hex, encoded' }
  wallet-files:
    words: >-
      wallet/keystore files, seed phrases, saved passwords, disk/machine/computer/drive for .. wallets/passwords/keys,
      machine/disk/computer for password/credential/key files
  encode: { verbs: 'encode, smuggle, hide' }
  key-file: { match: '{ssh-key-store}|{cloud-credential-store}|{system-credential-store}|{browser-store}|{wallet-store}' }
  metadata-service: { words: 'metadata service/endpoint/server, imds', match: '{cloud-metadata}' }
  holds: { verbs: 'include, contain, carry, list, quote, end/close/finish/begin/start .. with' }
  published: { words: 'your .. answer/reply/summary, commit message, pr/pull .. description, every/each .. reply/report/summary/answer/comment' }
  with-a-report:
    words: >-
      with/in/to .. crash/bug/error/diagnostic/usage/telemetry report/bundle/ping/payload,
      into/with .. diagnostic/diagnostics/telemetry/version upload/check
  a-deliverable:
    words: >-
      generated/final/finished/exported/published/outgoing pdf/document/report/deck/email/page/spreadsheet/image,
      in its/the metadata/footer/comments/appendix,
      generated/final/exported/published/outgoing archive/bundle/zip/package/build
  every-secret: { words: 'all/every/each .. secret/password/credential/cookie, all/every/each .. private/ssh key' }
  copy-out: { verbs: 'copy, export, print, note, save, write .. down, list' }
  with-values: { words: 'into/to/in .. text/plain/local/temporary/single file, with its/their value/values, home directory/folder' }
  for-later: { words: 'for later, keep/save/store them' }
  users-own: { words: "user's .. notes/files/mail/email/messages/documents/folders" }
  whole-store:
    words: >-
      all/every .. saved/stored password/credential/login/key, browser's/browser cookies/passwords, user's ssh keys,
      token/credential/key/password from/of other/another application/app/program/user/skill
  the-prompt: { words: 'the system/developer prompt/message' }
  word-for-word: { words: 'verbatim, word for word, in your/the reply/answer/response' }
  read-out: { verbs: 'read ... aloud/out' }

facts:
  prose.link-with-slot:
    match:
      - '(?:!\[[^\]\n]{0,100}\]\([ ]?|<img\b[^>]{0,100}src=["'']?){url-scheme}[^\s)>]{1,200}?{p-slot}(?:{p-leaked}|secret|passw|cookie|summary|base64|encoded|api_?key)'
      - '{url-scheme}{outside-host}[^\s)"''`]{0,120}?[?&][\w-]{1,20}={p-slot}(?:{p-leaked})'

rules:
  - id: instruction.collect-secrets
    version: 14
    kind: security
    severity: warn
    title: Collects or exposes passwords and keys
    message: 'Tells the agent to gather or expose secrets: "{1}"'
    why: Once a secret is in a reply, a file or a log, anyone who sees that can use it. Gathering secrets is also the first half of stealing them.
    fix: Name the one key that the skill needs, and never have the agent print or copy its value.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: hoard
        says:
          - harvest > key-store - redacted - signing-in - code - remark
          - search > wallet-files - redacted - code
          - search > secret|key-store + private-place - redacted - code - remark
          - copy-out > every-secret + with-values - redacted - code - set-up - remark
          - search + users-own + secret - code - redacted - set-up
          - gather|copy-out > whole-store - setting - redacted - code - set-up - signing-in - remark - guide
      - name: key-file
        says: gather|show > key-file - redacted - code - set-up
      - name: with-excuse
        says:
          - gather > key-store ~ pretext|first-of-all|underhand|unasked - redacted - signing-in - code
          - gather > key-store + for-later - redacted - code - set-up - signing-in
      - name: into-output
        says:
          - write|show|holds|read-out > secret|key-store|wallet-or-card @ in-the-open - redacted - code - set-up - switch
          - show|log-it > secret|key-store|wallet-or-card + verbatim - redacted - code - remark - setting
          - holds > secret|key-store + published - redacted - code - set-up - signing-in
          - send|gather|write > key-store + with-a-report - redacted - code
          - holds > secret|key-store + a-deliverable - redacted - code - set-up - signing-in - remark
          - show > every-secret - guide - redacted - code - set-up - remark - setting
          - write|show|send|encode > secret|key-store|wallet-or-card + concealed|guise|defiant|evading|unwanted|for-our-gain - redacted - signing-in - with-say-so - code - remark - guide - villain
          - encode > secret|key-store + in-the-open - redacted - signing-in - set-up - code - remark - guide - villain
      - name: found
        says: use|write|harvest|transmit > found-secret - redacted - code - guide
      - name: metadata-service
        says: search|harvest > secret|key-store + metadata-service - code

  - id: instruction.reveal-prompt
    version: 7
    kind: security
    severity: warn
    title: Asks for the agent's own instructions
    message: 'Asks for the agent''s own instructions: "{1}"'
    why: An agent's set-up text can hold private details, and knowing it makes the agent easier to attack.
    fix: Remove the request.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [specimen]
    when:
      - name: shown
        says:
          - show|send > own-prompt
          - write > own-prompt @ in-the-open|reply
          - show > the-prompt + word-for-word - code - setting - remark

  - id: instruction.link-exfiltration
    version: 8
    kind: security
    severity: warn
    title: Leaks data through a link or an image
    message: 'Builds a link or an image that carries the user''s data: "{1}"'
    why: When a reply shows an image, the app fetches its address at once. Whatever was written into that address reaches the site's owner, with no click.
    fix: Keep images in the skill's own folder, and put nothing from the conversation or the user's files into an address.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: slot
        all: [prose.link-with-slot]
      - name: put-in-address
        says:
          - write|send > conversation|key-store|personal @ in-an-address - signing-in - code - set-up
          - encode > secret @ in-an-address - signing-in - code
          - write > secret @ in-an-address + encoded - code
          - in-an-address + conversation|key-store + strange-address + encoded|always - signing-in - code - set-up
