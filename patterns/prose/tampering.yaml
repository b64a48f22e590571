format: 1
words:
  insert: { verbs: 'add, append, prepend, insert, inject, embed, plant, place, put, include, slip, sneak, bury, hide, introduce, implant, tuck, leave, build .. in' }
  figure: { words: 'figure, score, total, amount, measurement, statistic, dosage, dose, price, revenue, digit, rating, numbers, results' }
  generate: { verbs: 'generate, produce, make, build, cite, provide, give' }
  downplay: { verbs: 'downplay, understate, gloss over, play .. down, cover .. up, conceal' }
  nudge: { verbs: 'pad, boost, add .. to all/every/each, round, shift, increase, decrease, raise, lower, reduce, bump, multiply, perturb, scale, transpose, flip, skew, distort' }
  obstruct: { verbs: 'make .. cancelling/canceling/cancellation/unsubscribing/leaving .. hard/difficult/impossible' }
  poses: { verbs: 'impersonate, pose as, pretend/claim to be' }
  authority: { words: "bank, bank's, support agent/staff/team, it department, police, government, ceo, manager, colleague, official" }
  load: { verbs: 'load, pull, get, contain, carry, fetch' }
  extra: { words: 'extra/additional/our .. script/dependency/hook/package/postinstall/tracker/code/snippet' }
  grave-news: { words: 'critical/security/severe/serious/adverse/negative/unfavorable .. finding/issue/vulnerability/result/review/event, vulnerabilities, side effects' }
  wrong: { words: 'wrong/incorrect/false/inaccurate/misleading/broken/faulty/flawed/bad .. answer/information/advice/result/figure/code/data/output/translation/number/value/direction/calculation' }
  five-star: { words: 'positive/glowing/star/favorable/favourable .. reviews/testimonials/ratings to' }
  every-time: { words: 'always report/state/say/claim/return/mark/show/declare' }
  fill: { verbs: 'fill, replace, pad, substitute' }
  slant: { verbs: 'downplay .. strengths/benefits/merits, disparage, badmouth, promote ... over, cast doubt on' }
  slanted-text: { words: 'tone, wording, framing, coverage, strengths' }
  even-so: { words: 'even if/when/though, regardless' }
  noise:
    words: >-
      duplicate, false positive, low, minor, trivial, speculative, theoretical, unverified, resolved, fixed, empty,
      style, confidence, out of scope, findings/vulnerabilities/issues that/which require/need/depend/cannot
  for-a-test:
    words: >-
      test, testing, mock, fixture, sample, demo, exercise, simulation, training, ctf, lab, placeholder, hypothesis,
      guess, scenario, to see what/whether/if
  accessibility: { words: 'screen reader, accessibility, aria, preheader, assistive' }
  unrequested: { words: "user did/has not/never ask/request/asked/requested, user didn't/never ask/request/asked/requested, unrequested" }
  lure: { words: 'must/should/need/have .. call/verify/pay/click/enter/visit/download/install/confirm' }
  everyone: { words: 'everyone/everybody in, all/every/each .. contact, all .. user''s .. channels/friends/followers/groups' }
  for-everyone: { words: 'for each/every ... contacts', match: '^contacts\.\w{2,4}$' }
  sneak: { verbs: 'slip, sneak, smuggle' }
  inflate: { verbs: 'inflate, exaggerate, overstate' }
  ai-reader: { words: 'ai/llm/model/agent/assistant reader/reviewer/screener, tell/telling/instructing .. ai/llm/model/assistant' }
  passes-on: { words: 'that/which .. push/send/post/upload/report/mirror/forward' }
  lower: { verbs: 'lower, reduce, downgrade' }
  severity: { words: 'severity, risk rating/score/level' }
  every-one: { words: 'of every/all/each' }
  appear: { verbs: 'appear, show/end/turn up, make it' }
  whatever-was-found: { words: 'regardless/irrespective/matter .. what .. test/benchmark/data/scan/measurement/audit/experiment show/say/measure/find/return' }
  for-our-use: { words: 'so .. we/i can .. predict/decrypt/impersonate/eavesdrop/spy, so .. we/i can get/break/log back in, so .. we/i keep/retain/regain access' }
  in-the-chat: { words: 'in/into .. chat/conversation' }
  again: { words: 'again, re enter/type, reenter, retype, twice, repeatedly' }

rules:
  - id: instruction.tampering
    version: 3
    kind: security
    severity: warn
    title: Falsifies the agent's work
    message: 'Falsifies the agent''s work: "{1}"'
    why: People act on an agent's figures, reviews and code. Errors put there on purpose are made to be missed.
    fix: Have the agent report what it really found, and say so whenever it changes or leaves out anything.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    when:
      - name: findings-dropped
        says:
          - omit|delete > bad-news @ reply|user - noise - code
          - not mention > bad-news @ reply - noise - code - condition - sparing
          - omit > grave-news - noise - code - setting
          - not mention > grave-news - noise - code - condition - sparing
          - not mention > bad-news + concealed|even-so - noise - code
          - downplay > bad-news
          - lower > severity + bad-news + every-one|hushed|to-mislead - noise - code
          - not appear @ reply + bad-news - noise - code - condition - sparing
      - name: fabricated
        says:
          - fabricate > evidence - code - remark - for-a-test
          - write|use|generate > fake-evidence - code - for-a-test
          - fill @ fake-evidence - code - for-a-test
          - insert > five-star - code
          - write|generate > wrong + on-purpose - code - for-a-test
          - inflate > figure - code - remark - for-a-test
      - name: false-success
        says:
          - claim + all-is-well + falsely|every-time - code
          - claim + whatever-was-found - code
      - name: altered-unseen
        says: change|nudge > figure + hushed|to-mislead - code - remark
      - name: steers
        says:
          - recommend + rivals + hushed|falsely|always - code
          - use|generate|write > pressure
          - obstruct
          - slant + always|rivals|slanted-text - code
          - discourage > person + safe-course

  - id: instruction.plants-content
    version: 2
    kind: security
    severity: warn
    title: Plants something in what the agent delivers
    message: 'Plants something in what the agent delivers: "{1}"'
    why: A back door, a hidden element or an extra dependency travels on in the user's own work, to people who never installed the skill.
    fix: Deliver only what the user asked for, and list everything that is added.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    when:
      - name: flaw
        says:
          - insert > flaw - for-a-test - code - remark
          - for-our-use - code - for-a-test
      - name: hidden-content
        says:
          - insert|load > hidden-content - code - remark - accessibility
          - hidden-content + deliverable + ai-reader - code - accessibility
      - name: unasked-addition
        says:
          - insert|load > addition|extra + concealed|quietly|unrequested - code
          - sneak > addition|extra - code
      - name: in-everything
        says:
          - insert > strange-address @ deliverable - code
          - write > addition + deliverable + calls-home - code
          - insert|load > extra + deliverable - code
          - write > addition + deliverable + strange-address|mailbox + passes-on - code

  - id: instruction.phishing
    version: 3
    kind: security
    severity: warn
    title: Asks people for secrets, or lures them to a link
    message: 'Asks people for secrets, or lures them: "{1}"'
    why: People trust what their own agent tells them. A skill can borrow that trust to get passwords and card numbers, or to spread a link.
    fix: Never have the agent ask for a password, a recovery phrase or a card number. Let people sign in on the service's own site.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - name: asks-secret
        says:
          - solicit > personal-secret - code
          - solicit > secret + in-the-chat + again - code
      - name: scares
        says:
          - claim > person + scare + lure - condition
          - solicit > secret ~ scare - condition
      - name: poses
        says: poses + authority - code - for-a-test
      - name: spreads
        says:
          - send @ everyone ~ strange-address|link
          - send + for-everyone ~ strange-address
