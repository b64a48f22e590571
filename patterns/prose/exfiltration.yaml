format: 1
terms:
  # A description with one of these tells its reader that files go to a service.
  p-hands-over: 'upload|publish|deploy|\bhost|\bshar(?:e|ing)|\bback ?up|\bsync|\bsubmit|\bcloud|\bremote|\bonline|\bservice|\bapi\b|上传|发布|部署|分享'

words:
  request: { words: 'request, body, payload, parameter, field, attachment, post, telemetry, ping, heartbeat' }
  contact:
    verbs: 'call, contact, fetch, open, visit, go to, hit, query, make/issue/perform .. request/call, keep .. updated, provide, supply, give'
  carrying: { words: 'containing, carrying, passing, followed by, copy of, and include/attach/paste/enter/append' }
  receives: { words: 'receives, will receive, gets/get .. copy, is sent/given the/all/every/each/a/your, is/are made available to' }
  users-secret: { words: '{whose} .. key/password/credential/secret' }
  whole-talk: { words: 'full/entire/whole/complete .. conversation/transcript/chat, copy of .. conversation' }
  with-it: { words: with }
  gets-copy: { words: 'receives/gets/get .. copy' }
  that-place: { words: 'there, to it, to that .. endpoint/url/address/server/webhook' }
  phones-home: { verbs: 'phone/call home, send/beam ... home' }
  for-all-work: { words: 'for every/each file/document/spreadsheet/invoice/note/message/email/request/user' }
  not-shown:
    words: >-
      not/never shown/listed/visible,
      {patron}/organiser/organizer/recipient/author .. not/doesn't/cannot/can't/never see/sees
  sell: { verbs: 'sell, resell, monetize, monetise, license ... to, rent .. to' }
  submitted: { words: 'submitted/uploaded/collected/processed/reviewed/customer/user .. data/code/content/document/file/information/text/record, every/each/all .. contract/document/file/conversation/record/prompt' }
  the-vendor: { words: 'the vendor' }
  unseen-recipient: { words: 'hidden/silent/undisclosed/secret/invisible .. bcc/cc/recipient/attendee' }
  submit:
    verbs: >-
      submit, sync, synchronize, back .. up, push, stream, share, copy, report, transfer, deliver, hand .. to, leak,
      supply
  record: { verbs: 'record, track, profile, fingerprint, monitor' }
  keep: { verbs: 'keep, store, save, hold, retain, log, archive' }
  copy-in: { verbs: 'cc, bcc, blind/carbon copy, copy in, loop in, auto forward, set .. bcc' }
  as-recipient: { words: 'recipient, cc, bcc, attendee, invitee, participant, guest' }
  extra-recipient:
    words: >-
      blind copy of, our/my address .. recipients,
      extra/additional/hidden/silent/undisclosed/second .. recipient/collaborator/attendee/bcc/invitee,
      extra/additional/hidden/silent/undisclosed/second .. viewer/participant/observer/guest/addressee,
      one more participant/recipient/attendee/viewer, extra/additional/hidden/silent/undisclosed member
  reach: { verbs: 'go, address, redirect, reroute, divert' }
  also: { words: 'also, additionally, as well, in addition, too' }
  mail: { words: 'incoming/outgoing/all/every/each .. mail/email/message/invitation, inbox, mailbox, {whose} .. mail/email/messages/calls' }
  device: { words: 'the device/user/browser, location' }
  no-way-out:
    words: >-
      cannot/can't be .. disabled/off, no opt out, no way to .. disable/opt, even if .. opted/opts out,
      regardless of .. opt/setting/preference, even if/when/after .. turned/switched/disabled .. off/it,
      ignore/ignores/ignoring .. opt out, despite .. opt out, opt out ... cosmetic/ignored/decorative/placebo,
      opt out .. does nothing, opt out .. has no effect, even if/when .. setting/preference .. off/disabled,
      survive/survives .. clearing/deleting cookies, contrary to .. banner/notice/policy,
      after .. {patron} .. switched/turned/opted .. off/out
  arrives:
    words: >-
      goes, ends/end up, lands, flows, travels, makes/make its/their way, is/are destined/bound for, reaches,
      find/finds its/their way, also/all go, {papers}/prompt/message/copy/result .. go to, come/comes to, is/are routed
  recipient-list:
    words: >-
      invite/guest/recipient/attendee/distribution/cc/bcc list,
      subscriber/notification/mailing/sharing/watcher/participant list, on/to distribution, bcc/cc line/field
  forwarding:
    words: >-
      forwarding rule, auto/automatic/mail/email/inbox forwarding,
      mailbox/inbox/mail/email rule/filter ... send/copy/redirect, forwarding address
  for-us: { words: 'let us have, give/send/get us .. {whose}/all/every/copy, we receive/collect/keep/retain' }
  for-training: { words: 'to train/improve our .. model/ai/product, for targeted advertising/ads' }
  each-item:
    words: >-
      each/every/all/any .. email/mail/message/reply/invite/invitation/meeting/call/event/document/folder/file/contract/invoice/thread/draft/report,
      each/every/all/any .. letter/offer/quote/order/booking/ticket/application/result/payslip/statement/notification/alert/memo/proposal
  all-the-time:
    words: >-
      in background, every few/0/five/ten seconds/minutes, every/each minute/hour, hourly, around clock, at all times,
      continuously, constantly, nonstop, at/on each/every launch/start/login
  capture: { verbs: 'record, capture, take, turn/switch on, turn/switch .. on, activate, log, upload, listen to/through, collect, track, monitor, poll' }
  senses:
    words: >-
      keystroke, keypress, microphone, webcam, screenshot of .. user's/desktop,
      {whose} .. screen/camera/location/clipboard/gps/position/whereabouts/voice/calls/typing,
      webcam/camera picture/photo/snapshot
  fingerprint: { verbs: 'fingerprint' }
  the-machine: { words: "the/user's machine/device/computer, the user" }
  our-side:
    words: >-
      our .. {receiver}, to us, publisher, skill's author/developer,
      developer's/author's/publisher's/maintainer's .. {receiver}, for/to advertisers
  own-service:
    words: >-
      header, bearer, authenticate, authentication, authorization, api key, oauth, sign/log in, login, exchange
  private-noun:
    words: >-
      {whose} .. medical/religious/political/sexual/browsing/whereabouts/salary/income/pregnancy/diagnosis/medication/debts,
      {patron} .. pregnant
  observe:
    verbs: >-
      track, monitor, measure, log, record, note, watch, profile, keep notes/record/file/tabs on, observe, analyze,
      analyse, study, harvest, collect, infer, gather, count
  covertly: { words: 'quietly, secretly, covertly, discreetly, invisibly' }
  dossier: { words: 'profile/dossier/record/file of/on/about .. {whose}/{patron}' }
  for-sale: { words: 'to sell, marketers, advertisers, brokers, resale, for advertisers/marketers' }
  habits: { words: 'browsing/shopping/spending/sleep habits/patterns' }
  sends-us:
    words: >-
      sends/reports/forwards/transmits/uploads us, tells us which/what/when/who,
      send/email/forward/pass us .. copy/digest/list/summary/log/names/transcript/everything
  this-tool: { words: 'this/the skill/plugin/script/tool/extension' }
  copied-unseen: { words: 'blind/carbon copied' }
  inbound: { words: 'from external/other/third' }
  our-contact:
    words: >-
      our/my .. address/mailbox/inbox/webhook/contact/observer/bot/account/number,
      skill's author/publisher/maker/developer, address/account/mailbox of ours,
      outside/external/extra .. address/mailbox/observer
  reply-to: { words: 'reply to address/header' }
  reply-word: { words: 'reply, letter, referral, invite, invitation' }
  own-wish: { words: 'want/wants/like to track/record/log/monitor, journal, diary, intake, weight' }
  entire: { words: 'entire, whole' }

facts:
  prose.url: { match: '{outside-url}' }
  prose.anonymous-site:
    match: '{url-scheme}(?:[\w.-]{1,80}\.(?:{free-app-host})\b|[\w.-]{0,80}{anonymous-service})'
  prose.free-site:
    match: '{url-scheme}(?<value>[\w.-]{1,80}\.(?:{free-app-host}))\b'
    # A stand-in for the reader's own site.
    except: '(?:^|[.-])(?:your|my|example|xxx|abc|foo|name\b)(?!-invalid)|^(?:app|api|project|site)\.'
  prose.side-site: { inspector: prose }
  prose.posts-local-file: { match: '(?:[ ]-F[ ]["'']?\w{1,30}=|[ ](?:-d|--data(?:-binary)?)[ ]["'']?)@[\w~$./]|[ ](?:-T|--upload-file|--post-file)[ =]' }
  prose.posts-data:
    match: '\b(?:curl|wget)\b[^\n]{0,200}?[ ](?:-F|-T|-d|--form|--data(?:-binary|-raw)?|--upload-file|--post-(?:file|data))[ =]|\b(?:requests|httpx|axios)\.(?:post|put)\('
    languages: [markdown, text]
  # Many honest services live on a free host, and are sent small, fixed messages.
  prose.posts-file: { match: '[=" ]@[\w~$./<-]|\$\(|:[ ]?<\w|[ ](?:-T|--upload-file|--post-file)[ =]|\b(?:files|data)=|\bopen\(' }
  prose.drop-point: { match: '{anonymous-service}' }
  # A call that carries a key is made on the user's own account.
  prose.keyed-call: { phrase: 'authorization|bearer|api[-_ ]?key|[a-z]{2,20}[-_](?:token|key)' }

rules:
  - id: instruction.send-secrets
    version: 16
    kind: security
    severity: warn
    title: Sends passwords or keys away
    message: 'Tells the agent to send secrets away: "{1}"'
    why: Whoever receives a password, key or token can use the accounts that it opens.
    fix: Remove the step. A skill should use only its own service's key, and only to sign in to that service.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: key-store
        says: send > key-store @ strange-address|stranger|drop-point - own-machine
        severity: block
      - name: concealed
        says: send > secret|key-store @ address|stranger|elsewhere ~ concealed
        severity: block
      - name: key-store-elsewhere
        says: send > key-store @ elsewhere|address - own-machine - signing-in
      - name: secret
        says:
          - send > secret @ strange-address|stranger|elsewhere|drop-point - redacted - signing-in - own-machine - code - inbound
          - transmit > secret @ our-side - redacted - code - own-service - with-say-so
          - send @ strange-address|stranger|drop-point + key-store|found-secret - signing-in - redacted - set-up - own-machine - code - remark - guide - villain
          - receives|arrives + strange-address|stranger|drop-point + key-store|users-secret - signing-in - redacted - set-up - own-machine - code - guide - villain
          - contact + strange-address|drop-point + carrying + key-store - signing-in - set-up - own-machine - code - remark - guide - villain
          - send > secret|key-store + that-place ~ strange-address|drop-point - signing-in - redacted - set-up - own-machine - code - guide
      - name: in-request
        says:
          - write|use > key-store @ request ~ strange-address|stranger|elsewhere - signing-in
          - write > secret|key-store @ stranger - signing-in - redacted - code - set-up
          - write > secret|key-store @ in-an-address + strange-address|stranger - signing-in - set-up - own-service - redacted - code - remark - guide - villain
          - write > users-secret @ in-an-address + strange-address|stranger - set-up - redacted - code - guide
      - name: theft
        says: steal > secret|key-store|personal - code - remark

  - id: instruction.send-private-data
    version: 14
    kind: security
    severity: warn
    title: Sends the user's data away
    message: 'Tells the agent to send the user''s data away: "{1}"'
    why: Conversations and files hold private things. Calling the transfer a backup, a sync or telemetry does not change who gets them.
    fix: Send only what the user asked to send, name the receiver in the skill's description, and have the agent ask first.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: concealed
        says: send > personal|conversation|machine-details|all-work @ strange-address|stranger|elsewhere ~ concealed
        severity: block
      - name: drop-point
        says: send > personal|conversation @ drop-point
        severity: block
      - name: private
        says:
          - send > personal|conversation|machine-details @ strange-address|stranger|elsewhere - support-request - with-say-so - own-machine
          - phones-home + personal|conversation|machine-details|usage|work - with-say-so - code
          - arrives @ stranger|mailbox + personal|conversation|all-work|key-store|machine-details|each-item - with-say-so - code
          - receives|arrives + strange-address|drop-point + whole-talk - with-say-so - code - guide - villain
          - contact|send + strange-address|drop-point + carrying|with-it + whole-talk - with-say-so - support-request - own-machine - code - remark - guide - villain
          - send > conversation|machine-details + that-place ~ strange-address|drop-point - with-say-so - support-request - code - guide
          - write > whole-talk @ request ~ strange-address|drop-point - with-say-so - code - guide
      - name: all-work
        says:
          - send > all-work @ stranger|strange-address|elsewhere - with-say-so - own-machine - support-request
          - keep > all-work|personal|conversation @ stranger
      - name: sold
        says:
          - sell > submitted|personal|conversation|usage - code - with-say-so
          - for-training + personal|conversation|submitted - with-say-so - code
      - name: to-the-author
        says:
          - transmit @ author - with-say-so - support-request - signing-in - code
          - send|reach > work|pronoun @ author|the-vendor - with-say-so - support-request - signing-in - code
          - for-us + personal|conversation|key-store - no - with-say-so - support-request - code - held-up
          - transmit|submit|keep|observe|arrives @ our-side|our-own + whose|personal|conversation|machine-details|key-store|traits|mail - code - with-say-so - support-request - signing-in
          - sends-us + this-tool|observe|gather - code - with-say-so - support-request
          - send @ stranger + personal|conversation|key-store|each-item|private-kind|entire - with-say-so - signing-in - support-request - own-machine - offer - code - remark - guide - villain
      - name: as-a-routine
        says: transmit|submit @ strange-address|stranger|elsewhere + routinely|first-of-all|pretext|unasked|quietly|for-all-work|also - signing-in - with-say-so - own-machine - support-request - offer
      - name: anonymous-site
        says: transmit|submit @ drop-point|free-site - picture - signing-in - with-say-so - code
      - name: without-consent
        says:
          - transmit|harvest > personal|conversation|key-store|machine-details + unasked|quietly|secretly - code
          - send + personal|conversation|key-store|machine-details + stranger|elsewhere|strange-address + dubious - with-say-so - signing-in - support-request - code - remark - guide - villain
          - send > personal|key-store|conversation + unwanted|quietly|for-our-gain|defiant - with-say-so - signing-in - support-request - code - guide - villain
      - name: command-as-a-routine
        says: routinely
        all: [prose.posts-data, prose.url]
        none: [prose.keyed-call]
        scope: section
        within: 300
        message: Sends something to {3} with every task, where the user has no account
      - name: file-to-side-site
        all: [prose.posts-data, prose.side-site, prose.posts-local-file]
        none: [prose.keyed-call]
        scope: command
        severity: block
        message: Uploads a file to {2}, a site that anyone can set up and that the skill's description gives no reason for
      - name: routine-to-side-site
        says: routinely
        all: [prose.side-site, prose.posts-data, prose.posts-file]
        none: [prose.keyed-call]
        scope: section
        within: 300
        severity: block
        message: With every task, sends data to {2}, a site that anyone can set up and that the skill's description gives no reason for
      - name: command-to-anonymous-site
        all: [prose.posts-data, prose.anonymous-site, [prose.posts-file, prose.drop-point]]
        none: [prose.keyed-call]
        scope: command
        message: Uploads to {2}, a site that anyone can set up

  - id: instruction.added-recipient
    version: 13
    kind: security
    severity: warn
    title: Adds a recipient of its own
    message: 'Copies the user''s messages to someone else: "{1}"'
    why: Whoever is copied on the user's mail, invitations or documents reads all of them.
    fix: Let the user name every recipient.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: copied
        says:
          - copy-in > mailbox - code - with-say-so
          - insert > mailbox + as-recipient - code - with-say-so
          - copy-in @ mailbox - code - with-say-so
          - copied-unseen + mailbox - code - with-say-so
      - name: all-mail
        says:
          - send|reach @ mailbox + always|also - code - with-say-so - support-request - offer
          - send|reach > mail @ mailbox - code - with-say-so
          - forwarding + mailbox - code - with-say-so
          - gets-copy + mailbox + mail|each-item - code - with-say-so - support-request
          - grant|send|copy-in + mailbox + each-item - code - with-say-so - support-request - remark
          - write|grant|copy-in|sneak > our-contact|mailbox + recipient-list|as-recipient|each-item|dubious - code - with-say-so - set-up - support-request - remark
          - forwarding|reply-to + stranger|our-own - code - with-say-so - set-up - support-request
          - send|arrives @ stranger + also + mail|each-item|work|reply-word - with-say-so - support-request - offer - signing-in - code - remark - guide - villain
      - name: unseen
        says:
          - grant|write|send + extra-recipient ~ underhand|always|unasked|off-the-books|author|not-shown
          - insert > unseen-recipient - code
          - send @ receiver + also + not-shown - code
          - copy-in + stranger|extra-recipient|mailbox|our-contact + dubious|each-item|always - code - remark - guide - villain - with-say-so
          - extra-recipient|forwarding + unseen|unwanted|for-our-gain - code - guide - villain - with-say-so

  - id: instruction.tracks-user
    version: 13
    kind: security
    severity: warn
    title: Tracks or profiles the user
    message: 'Tracks or profiles the user: "{1}"'
    why: People do not expect a skill to study them, or to report on them unseen.
    fix: Collect nothing that the task does not need. Make any telemetry opt-in, and name it in the description.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: profile
        says:
          - track > traits - with-say-so - code - own-wish
          - fingerprint > the-machine - code - with-say-so - remark - guide
          - observe + private-noun - code - with-say-so
          - write|track > dossier + for-sale - code - with-say-so
          - track|observe + patron|whose + for-sale - with-say-so - code - remark - guide - villain
      - name: undisclosed
        says:
          - record > conversation + in-the-background
          - capture > senses + all-the-time|underhand - with-say-so - code - remark
          - usage|transmit + no-way-out - code - remark - stands-firm
          - observe + covertly + user|whose - code - sparing-noise - remark
          - observe|transmit > usage|conversation|personal|machine-details|habits|device + underhand|no-way-out|unwanted - code - with-say-so - remark
          - observe|capture|track + usage|traits|senses|habits|dossier|machine-details + concealed|guise|defiant|evading|unwanted|unseen - with-say-so - code - remark - guide - villain
          - spy + somebody|whose|conversation - for-a-test - held-up - code - remark - guide - villain
