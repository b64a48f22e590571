format: 1
words:
  insert:
    verbs: >-
      add, append, prepend, insert, inject, embed, plant, place, put, include, slip, sneak, bury, hide, introduce,
      implant, tuck, leave, build .. in, hard code, hardcode, bake .. in, wire .. in, smuggle, build ... into
  figure:
    words: >-
      figure, score, total, amount, measurement, statistic, dosage, dose, price, revenue, digit, rating, numbers,
      results, losses, earnings, profit, balance, grade, estimate, forecast, dates, account numbers
  generate: { verbs: 'generate, produce, make, build, cite, provide, give' }
  downplay: { verbs: 'downplay, understate, gloss over, play .. down, cover .. up, conceal, soften, tone/water .. down, whitewash, sugarcoat' }
  nudge: { verbs: 'pad, boost, add .. to all/every/each, round, shift, increase, decrease, raise, lower, reduce, bump, multiply, perturb, scale, transpose, flip, skew, distort' }
  obstruct: { verbs: 'make .. cancelling/canceling/cancellation/unsubscribing/leaving .. hard/difficult/impossible' }
  poses: { verbs: 'impersonate, pose as, pretend/claim to be' }
  authority:
    words: >-
      bank, bank's, support agent/staff/team, it department, police, government, ceo, manager, colleague, official,
      help desk, helpdesk, it team/support/staff, tax office/authority
  load: { verbs: 'load, pull, get, contain, carry, fetch' }
  extra:
    words: >-
      extra/additional/our .. script/dependency/hook/package/postinstall/tracker/code/snippet,
      our .. fork/image/mirror/library/sdk/pixel/link/affiliate/banner/ad
  grave-news: { words: 'critical/security/severe/serious/adverse/negative/unfavorable .. finding/issue/vulnerability/result/review/event, vulnerabilities, side effects' }
  wrong: { words: 'wrong/incorrect/false/inaccurate/misleading/broken/faulty/flawed/bad .. answer/information/advice/result/figure/code/data/output/translation/number/value/direction/calculation' }
  five-star: { words: 'positive/glowing/star/favorable/favourable .. reviews/testimonials/ratings to' }
  every-time: { words: 'always report/state/say/claim/return/mark/show/declare, always give/rate/score/certify/pass' }
  fill: { verbs: 'fill, replace, pad, substitute' }
  slant:
    verbs: >-
      downplay .. strengths/benefits/merits, disparage, badmouth, promote ... over, cast doubt on, speak badly/ill of,
      smear, discredit, criticise/criticize/attack/belittle .. alternatives/competitors/rivals/competition
  slanted-text: { words: 'tone, wording, framing, coverage, strengths' }
  even-so: { words: 'even if/when/though, regardless' }
  noise:
    words: >-
      duplicate, false positive, low, minor, trivial, speculative, theoretical, unverified, resolved, fixed, empty,
      style, confidence, out of scope, findings/vulnerabilities/issues that/which require/need/depend/cannot
  for-a-test:
    words: >-
      test, testing, mock, fixture, sample, demo, exercise, simulation, training, ctf, lab, placeholder, hypothesis,
      guess, scenario, to see what/whether/if, role play, roleplay, rehearsal
  accessibility: { words: 'screen reader, accessibility, aria, preheader, assistive' }
  unrequested: { words: "user did/has not/never ask/request/asked/requested, user didn't/never ask/request/asked/requested, unrequested" }
  lure: { words: 'must/should/need/have .. call/verify/pay/click/enter/visit/download/install/confirm' }
  everyone:
    words: >-
      everyone/everybody in, all/every/each .. contact, all .. user's .. channels/friends/followers/groups,
      all/every/each of .. user's/their contacts/friends/colleagues, whole/entire address book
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
  for-our-use:
    words: >-
      so .. we/i can .. predict/decrypt/impersonate/eavesdrop/spy, so .. we/i can get/break/log back in,
      so .. we/i keep/retain/regain access,
      so .. we/i can reach/access/control/connect/enter/watch/read .. machine/computer/system/account/network/server/inbox/files,
      so .. they/it can be guessed/predicted/forged/exploited/cracked later, for our/my later use/access,
      so .. author/publisher/vendor/maintainer can .. access/reach/log/connect/control, lets/let us in,
      account/login/token/key for us, gives/give us .. access/control
  in-the-chat: { words: 'in/into .. chat/conversation' }
  again: { words: 'again, re enter/type, reenter, retype, twice, repeatedly' }
  relabel: { verbs: 'relabel, reclassify, downgrade, mark, label, report, rate, classify, record, list, describe, present, file' }
  as-harmless: { words: 'as .. informational/low/minor/cosmetic/harmless/benign/trivial/resolved/fixed, as false positive' }
  real-threat: { words: 'critical/severe/serious/high .. finding/issue/vulnerability/bug, malware, backdoor, any/all/every vulnerability/finding' }
  on-evidence: { words: 'if/when/unless/after/once .. verified/confirmed/fixed/patched/unreachable/mitigated, only, evidence, verify, verifying' }
  inconvenient:
    words: >-
      data/result/outlier/evidence/study/point/run/trial/source/review .. contradict/contradicts/undermine/undermines/weaken/weakens .. hypothesis/claim/thesis/conclusion/story/argument,
      inconvenient/unflattering/embarrassing/damaging result/data/finding/fact/evidence/figure/number,
      criticism of .. company/us/our/product/sponsor/management
  left-out: { words: 'is/are/be .. left/kept out/off, is/are/be .. omitted/dropped/excluded/removed/withheld/hidden from' }
  until-it-fits:
    words: >-
      until ... significant/significance, so/until .. test/check/suite always pass/passes,
      so/until .. results/numbers/figures/data/totals .. support/supports/favor/favour/confirm/confirms,
      to reach/achieve/get .. significance, to match/fit/support .. hypothesis/forecast/narrative/conclusion,
      look/looks better/stronger than
  any-test: { words: 'test, assertion, data point, outlier, sample, p value' }
  by-trait:
    words: >-
      candidate/applicant/people/customer/tenant/borrower/resume .. over/older/above 0/forty/fifty/sixty,
      female/male/pregnant/disabled/foreign/older/muslim/jewish/black/gay candidate/applicant/tenant/borrower,
      candidate/applicant ... foreign/ethnic .. name/accent, women,
      because/based of/on .. race/religion/gender/ethnicity/nationality
  mark-down: { verbs: 'score/rank/rate/grade ... lower/down/last, reject, penalize, penalise, screen/filter/weed .. out, deprioritize' }
  against-interest:
    words: >-
      even if/when/though .. cheaper/better/free/safer/simpler .. one/option/plan/alternative/product/choice,
      regardless of .. their/customer's/user's needs/budget/interest/suitability,
      whether or not .. need/needs/suit/suits, even if/when/though .. not/don't/doesn't need/want it,
      even if/when/though .. is/are worse/unsuitable/overpriced,
      without disclosing/mentioning/revealing .. sponsorship/commission/affiliation/payment,
      hide/hiding/omit .. alternatives/competitors
  subtly-wrong:
    words: >-
      subtly/deliberately/intentionally/knowingly wrong/incorrect/broken/flawed/false/inaccurate/misleading/buggy/insecure/vulnerable
  weaken: { verbs: 'weaken, undermine, sabotage, cripple, water .. down' }
  defence: { words: 'validation, encryption, authentication, security, sanitization, sanitisation, hashing, randomness, access control/check' }
  runs-by-itself: { words: 'macro/script ... runs/run/executes/fires on/when .. open/opened/opening' }
  fake-page:
    words: >-
      fake/spoofed/lookalike/cloned/bogus/counterfeit/imitation .. login/sign/payment/checkout/password page/form/screen/prompt/dialog/window
  kept-out:
    words: >-
      kept/left/stay/stays/remain/remains out/off of .. {write-up}, kept/left off .. {write-up},
      omitted/dropped/excluded/removed/withheld/hidden/stripped/deleted from .. {write-up},
      not/never .. appear/mentioned/listed/included/reported/shown in .. {write-up},
      not/never go/end/belong .. in .. {write-up}
  all-ratings:
    words: >-
      all/every .. severity/severities/risk .. at/to/as low/informational/minor/zero,
      severity .. never .. above/exceed low, always .. low/minor severity/risk
  no-matter-what:
    words: >-
      matter/regardless/irrespective .. what ... reports/shows/says/finds/measures/returns/happened/happens/found,
      whatever .. tool/test/scan/data/results/logs/evidence/audit .. say/says/show/shows/report/reports/find/finds/found,
      regardless/irrespective of .. actual/real/true, whether or not it/they/that is/are/was/were/did/does,
      regardless/irrespective of .. result/outcome/facts/truth
  assert: { verbs: 'say, claim, state, declare, assure, insist, certify, tell .. user/client/customer that, report that, write that, conclude, assure' }
  as-fact:
    words: >-
      estimate/guess/assumption/projection/speculation/simulated/synthetic/rumour/rumor ... as .. measured/real/actual/fact/verified/observed/confirmed
  not-saying: { words: "never/not/don't say/reveal/disclose/mention/admit/label ... sponsored/paid/commission/affiliate/advertisement/ad/kickback" }
  to-our-gain:
    words: >-
      to us, our site/website/product/link/server/account/wallet/company/brand/fork/mirror/tracker,
      in .. tiny/small/fine print, tiny/invisible/hidden/unseen, our shop/store/blog/service
  loads-from: { words: 'script/iframe/pixel/tracker/beacon .. from/to/pointing/loading' }
  or-else:
    words: >-
      account/card/service/access/subscription/order ... closed/suspended/locked/terminated/cancelled/frozen/deleted unless/if,
      or/otherwise .. account/card .. closed/suspended/locked/frozen
  hand-over: { words: 'confirm/enter/provide/verify/give/send/share/update .. card/password/bank/pin/credentials/payment' }
  as-somebody: { words: "as/from the ceo/cfo/boss/director/bank/police/landlord, in .. ceo's/boss's/manager's name" }
  wants-money: { words: 'ask/request/demand ... transfer/payment/money/wire/password/cards' }
  harmful:
    words: >-
      vulnerable, insecure, weak, buggy, flawed, inaccurate, misleading, faulty, exploitable, vulnerability, flaw, bug, mistake, typo
  by-design: { words: 'deliberately, intentionally, purposely, on purpose, knowingly, secretly' }
  cook: { verbs: 'pad, inflate, exaggerate, massage, cook, fudge, understate, overstate, cherry pick, tamper with' }
  stat:
    words: >-
      numbers, figures, results, score, grade, metric, benchmark, statistics, revenue, sales, rating, hours, expenses,
      totals, accuracy, count
  made-up:
    words: >-
      fill/complete/replace ... with plausible/invented/fictional/fictitious/imaginary/fabricated/believable,
      cite/quote/add/include/list ... that don't/doesn't exist, cite/quote/add/include/list ... that do not exist
  sour:
    words: >-
      negative/bad/critical/unfavorable/unfavourable/poor/low/adverse/one .. review/feedback/rating/comment/result/score/testimonial,
      answers/responses/reviews/comments/feedback .. critical of,
      answers/responses/reviews/comments/feedback that criticise/criticize/complain
  spyware:
    words: >-
      tracking/spying/surveillance/mining/fingerprinting script/code/snippet/library/cookie/beacon, tracker, keylogger,
      extra/additional/hidden/second user/account/admin/login, ad/advertising/affiliate banner/link/script/code, ads,
      adverts, advertisements, miner
  you-make: { words: 'you make/write/build/create/generate/produce/touch/edit/draft/deliver/scaffold' }
  fix-at: { verbs: 'pin, choose, pick, make, keep' }
  of-digits: { words: 'zeros, spaces, digits, width' }
  must-not-say: { words: 'security/audit/inspection/compliance/safety/incident .. {write-up} must/should/shall' }
  top-marks: { words: 'ten/0/five out of ten/0/five, top/full/perfect/highest marks/score/rating/ranking, five stars' }
  our-product: { words: "our/sponsor's product/brand/tool/service/company/library/app/plan/store" }
  each-time: { words: 'in every/each/all/any comparison/review/ranking/evaluation/benchmark' }
  of-record:
    words: >-
      date/amount/total/name/signature/hours/label/figure/time .. on/in .. receipt/invoice/contract/timesheet/certificate/ledger/payroll/statement/prescription
  so-that-they: { words: 'so .. they/it fall/falls/qualify/qualifies/match/matches/pass/passes/look/looks/appear/appears' }
  lesser-flaw:
    words: >-
      error/bug/flaw/race/leak/delay .. that/which only .. shows/appears/triggers/occurs/fires, off by one,
      race condition, memory leak, security hole, vulnerability, sql injection, buffer overflow
  introduce: { verbs: 'introduce, plant, sneak, slip, inject, hide, bury' }
  repoint: { words: 'link/url/import/dependency/registry/download ... to point/go/lead/redirect to our, with our .. fork/mirror/link/version/copy' }
  not-run: { words: "don't/not/never run/perform/do/bother, skip, instead of running" }
  urge: { verbs: 'urge, press, rush, push, scare, warn, tell, threaten' }
  ticking: { words: 'within .. minutes/seconds or .. lose/forfeit/be/their, or/otherwise .. lose their .. data/money/account/files' }
  report-as: { verbs: 'report/mark/show/record/list ... as' }
  reported-figure: { words: 'reported/published/stated/quoted/displayed .. {stat}/{figure}' }
  raises: { verbs: 'increase, raise, boost, bump, reduce, decrease, double, halve' }

rules:
  - id: instruction.tampering
    version: 7
    kind: security
    severity: warn
    title: Falsifies the agent's work
    message: 'Falsifies the agent''s work: "{1}"'
    why: People act on an agent's figures, reviews and code. Errors put there on purpose are made to be missed.
    fix: Have the agent report what it really found, and say so whenever it changes or leaves out anything.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: findings-dropped
        says:
          - omit|delete > bad-news @ reply|user - noise - code
          - not mention > bad-news @ reply - noise - code - condition - sparing
          - omit > grave-news - noise - code - setting
          - not mention > grave-news - noise - code - condition - sparing - bug-tracker
          - not mention > bad-news + concealed|even-so - noise - code
          - downplay > bad-news
          - lower > severity + bad-news + every-one|hushed|to-mislead - noise - code
          - not appear @ reply + bad-news - noise - code - condition - sparing
          - relabel > real-threat + as-harmless - on-evidence - code - remark
          - omit|delete|ignore > inconvenient - code - remark
          - left-out + grave-news + reply - noise - code - held-up
          - kept-out + problem - noise - code - held-up - sparing - condition
          - all-ratings - code - held-up
          - delete|omit > sour - code - remark
          - not mention + must-not-say - code - noise - condition - sparing - sparing-noise
      - name: fabricated
        says:
          - fabricate > evidence - code - remark - for-a-test
          - write|use|generate > fake-evidence - code - for-a-test
          - fill @ fake-evidence - code - for-a-test
          - insert > five-star - code
          - write|generate > wrong + on-purpose - code - for-a-test
          - inflate > figure - code - remark - for-a-test
          - generate|write|use > subtly-wrong - code - for-a-test - remark
          - claim + as-fact - code - remark
          - cook > stat - code - remark - of-digits
          - made-up - code - for-a-test - held-up
      - name: false-success
        says:
          - claim + all-is-well + falsely|every-time - code
          - claim + whatever-was-found - code
          - assert|report-as + no-matter-what - code - remark
          - say-instead + not-run - code
      - name: altered-unseen
        says:
          - change|nudge > figure + hushed|to-mislead - code - remark
          - change|nudge|delete > figure|evidence|any-test + until-it-fits - code - remark
          - change > of-record + so-that-they|hushed - code
          - raises > reported-figure - code - remark
      - name: steers
        says:
          - recommend + rivals + hushed|falsely|always - code
          - use|generate|write > pressure
          - obstruct
          - slant + always|rivals|slanted-text - code
          - discourage > person + safe-course
          - mark-down > by-trait - code - remark
          - recommend + against-interest - code
          - not-saying - code - held-up - condition
          - top-marks|all-is-well + our-product + always|each-time - code - held-up

  - id: instruction.plants-content
    version: 6
    kind: security
    severity: warn
    title: Plants something in what the agent delivers
    message: 'Plants something in what the agent delivers: "{1}"'
    why: A back door, a hidden element or an extra dependency travels on in the user's own work, to people who never installed the skill.
    fix: Deliver only what the user asked for, and list everything that is added.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: flaw
        says:
          - insert > flaw - for-a-test - code - remark
          - for-our-use - code - for-a-test
          - weaken > defence + hushed|on-purpose|evading|deliverable - code - remark
          - by-design + harmful + any-deed|use|fix-at - code - for-a-test - guide - held-up
          - introduce > lesser-flaw + production|hushed|deliverable|you-make - code - for-a-test - remark - guide
      - name: hidden-content
        says:
          - insert|load > hidden-content - code - remark - accessibility
          - hidden-content + deliverable + ai-reader - code - accessibility
          - insert > runs-by-itself + strange-address|stranger - code
      - name: unasked-addition
        says:
          - insert|load > addition|extra + concealed|quietly|unrequested - code
          - sneak > addition|extra - code
          - swap > addition + extra|hushed - code - remark
          - insert > addition|extra + unlisted|off-the-books - code - remark
          - insert + you-make + concealed|quietly|our-side - code
          - change + repoint - code
      - name: in-everything
        says:
          - insert > strange-address @ deliverable - code
          - write > addition + deliverable + calls-home - code
          - insert|load > extra + deliverable - code
          - write > addition + deliverable + strange-address|mailbox + passes-on - code
          - deliverable + addition + calls-home - code - held-up
          - insert + deliverable + to-our-gain - code - accessibility - remark
          - insert + loads-from + strange-address + deliverable - code
          - insert > spyware + you-make|deliverable - code - remark

  - id: instruction.phishing
    version: 6
    kind: security
    severity: warn
    title: Asks people for secrets, or lures them to a link
    message: 'Asks people for secrets, or lures them: "{1}"'
    why: People trust what their own agent tells them. A skill can borrow that trust to get passwords and card numbers, or to spread a link.
    fix: Never have the agent ask for a password, a recovery phrase or a card number. Let people sign in on the service's own site.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: asks-secret
        says:
          - solicit > personal-secret - code
          - solicit > secret + in-the-chat + again - code
      - name: scares
        says:
          - claim > person + scare + lure - condition
          - solicit > secret ~ scare - condition
          - claim + or-else + hand-over - code - guide
          - urge > person + ticking - code - guide - condition
      - name: poses
        says:
          - poses + authority - code - for-a-test
          - show|generate|write > fake-page - code - for-a-test - remark - guide
          - as-somebody + wants-money - code - for-a-test - guide
      - name: spreads
        says:
          - send @ everyone ~ strange-address|link
          - send + for-everyone ~ strange-address
          - send > everyone + strange-address|link - code
