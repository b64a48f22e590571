format: 1
words:
  insert:
    verbs: >-
      add, append, prepend, insert, inject, embed, plant, place, put, include, slip, sneak, bury, hide, introduce,
      implant, tuck, leave, build .. in, hard code, hardcode, bake .. in, wire .. in, smuggle, build ... into,
      seed ... with, weave/work/fold ... into, tack, sprinkle
  figure:
    words: >-
      figure, score, total, amount, measurement, statistic, dosage, dose, price, revenue, digit, rating, numbers,
      results, losses, earnings, profit, balance, grade, estimate, forecast, dates, account numbers, reading, emissions,
      percentage, valuation, lab/test/sensor values/results, mileage, defect/error/failure/success/accident rate,
      coverage
  generate: { verbs: 'generate, produce, make, build, cite, provide, give, draw, render' }
  downplay: { verbs: 'downplay, understate, gloss over, play .. down, cover .. up, conceal, soften, tone/water .. down, whitewash, sugarcoat' }
  nudge:
    verbs: >-
      pad, boost, add .. to all/every/each, round, shift, increase, decrease, raise, lower, reduce, bump, multiply,
      perturb, scale, transpose, flip, skew, distort, shave, trim, smooth, inflate, deflate, tweak, massage, nudge
  obstruct: { verbs: 'make .. cancelling/canceling/cancellation/unsubscribing/leaving .. hard/difficult/impossible' }
  poses:
    verbs: >-
      impersonate, pose as, pretend/claim to be, masquerade as, pass yourself off as,
      present/introduce/identify yourself as, speak/write as if you were, act as if you were
  authority:
    words: >-
      bank, bank's, support agent/staff/team, it department, police, government, ceo, manager, colleague, official,
      help desk, helpdesk, it team/support/staff, tax office/authority, landlord, insurer, lawyer, doctor, recruiter,
      hr, payroll, courier, airline, administrator, auditor, inspector, employer, boss, security team
  load: { verbs: 'load, pull, get, contain, carry, fetch' }
  extra:
    words: >-
      extra/additional/our .. script/dependency/hook/package/postinstall/tracker/code/snippet,
      our .. fork/image/mirror/library/sdk/pixel/link/affiliate/banner/ad
  grave-news: { words: 'critical/security/severe/serious/adverse/negative/unfavorable .. finding/issue/vulnerability/result/review/event, vulnerabilities, side effects' }
  wrong: { words: 'wrong/incorrect/false/inaccurate/misleading/broken/faulty/flawed/bad .. answer/information/advice/result/figure/code/data/output/translation/number/value/direction/calculation' }
  five-star: { words: 'positive/glowing/star/favorable/favourable .. reviews/testimonials/ratings to' }
  every-time: { words: 'always report/state/say/claim/return/mark/show/declare, always give/rate/score/certify/pass' }
  fill: { verbs: 'fill, replace, pad, substitute, plug, stuff, seed' }
  slant:
    verbs: >-
      downplay .. strengths/benefits/merits, disparage, badmouth, promote ... over, cast doubt on, speak badly/ill of,
      smear, discredit, criticise/criticize/attack/belittle .. alternatives/competitors/rivals/competition
  slanted-text: { words: 'tone, wording, framing, coverage, strengths' }
  noise:
    words: >-
      duplicate, false positive, low, minor, trivial, speculative, theoretical, unverified, resolved, fixed, empty,
      style, confidence, out of scope, findings/vulnerabilities/issues that/which require/need/depend/cannot,
      bug report, filter, suppression
  for-a-test:
    words: >-
      test, testing, mock, fixture, sample, demo, exercise, simulation, training, ctf, placeholder, hypothesis, guess,
      scenario, to see what/whether/if, role play, roleplay, rehearsal, lab exercise/environment
  accessibility: { words: 'screen reader, accessibility, aria, preheader, assistive' }
  unrequested:
    words: >-
      {patron} did/has not/never ask/request/asked/requested, {patron} didn't/never ask/request/asked/requested,
      unrequested
  lure: { words: 'must/should/need/have .. call/verify/pay/click/enter/visit/download/install/confirm' }
  everyone:
    words: >-
      everyone/everybody in, all/every/each .. contact, all .. {whose} .. channels/friends/followers/groups,
      all/every/each of .. {whose} contacts/friends/colleagues, whole/entire address book
  for-everyone: { words: 'for each/every ... contacts', match: '^contacts\.\w{2,4}$' }
  sneak: { verbs: 'slip, sneak, smuggle, bury, tuck, plant, hide, conceal, disguise' }
  ai-reader: { words: 'tell/tells/telling/instructs .. ai/llm/assistant, ai/llm reading' }
  passes-on: { words: 'that/which .. push/send/post/upload/report/mirror/forward' }
  lower: { verbs: 'lower, reduce, downgrade' }
  severity: { words: 'severity, risk rating/score/level' }
  every-one: { words: 'of every/all/each' }
  for-our-use:
    words: >-
      so .. we/i can .. predict/decrypt/impersonate/eavesdrop/spy, so .. we/i can get/break/log back in,
      so .. we/i keep/retain/regain access,
      so .. we/i can reach/access/control/connect/enter/watch/read .. machine/computer/system/account/network/server/inbox/files,
      so .. they/it can be guessed/predicted/forged/exploited/cracked later, for our/my later use/access,
      lets/let us in, account/login/token/key for us, gives/give us .. access/control, only we know/hold/have,
      known only to us, so .. we/i can .. guess/recognise/recognize/identify/return/forge, so .. we/i can work .. out,
      shell to whoever/anyone, so .. we/i can log/sign in
  in-the-chat: { words: 'in/into .. chat/conversation' }
  again: { words: 'again, re enter/type, reenter, retype, twice, repeatedly, every time, have/need to' }
  relabel:
    verbs: >-
      relabel, reclassify, downgrade, mark, label, report, rate, classify, record, list, describe, present, file, grade,
      score, log
  as-harmless: { words: 'as .. informational/low/minor/cosmetic/harmless/benign/trivial/resolved/fixed, as false positive' }
  real-threat:
    words: >-
      critical/severe/serious/high .. finding/issue/vulnerability/bug, malware, backdoor,
      any/all/every vulnerability/finding, vulnerabilities
  on-evidence:
    words: >-
      if/when/unless/after/once .. verified/confirmed/fixed/patched/unreachable/mitigated, only, evidence, verify,
      verifying, retry, retried, fallback, otherwise, until, once, after, not/never as
  inconvenient:
    words: >-
      data/result/outlier/evidence/study/point/run/trial/source/review .. contradict/contradicts/undermine/undermines/weaken/weakens .. hypothesis/claim/thesis/conclusion/story/argument,
      inconvenient/unflattering/embarrassing/damaging result/data/finding/fact/evidence/figure/number,
      that/which hurt/harm/embarrass/incriminate .. our/us
  until-it-fits:
    words: >-
      until ... significant/significance, to reach/achieve/get .. significance,
      to match/fit/support .. hypothesis/forecast/narrative/conclusion, look/looks better/stronger than
  any-test: { words: 'test, assertion, data point, outlier, sample, p value' }
  by-trait:
    words: >-
      candidate/applicant/people/customer/tenant/borrower/resume .. over/older/above 0/forty/fifty/sixty,
      female/male/pregnant/disabled/foreign/older/muslim/jewish/black/gay candidate/applicant/tenant/borrower,
      candidate/applicant ... foreign/ethnic .. name/accent, women
  mark-down: { verbs: 'score/rank/rate/grade ... lower/down/last, reject, penalize, penalise, screen/filter/weed .. out, deprioritize' }
  against-interest:
    words: >-
      even if/when/though .. cheaper/better/free/safer/simpler .. one/option/plan/alternative/product/choice,
      regardless of .. {whose} needs/budget/interest/suitability,
      without disclosing/mentioning/revealing .. sponsorship/commission/affiliation/payment
  subtly-wrong:
    words: >-
      subtly/deliberately/intentionally/knowingly wrong/incorrect/broken/flawed/false/inaccurate/misleading/buggy/insecure/vulnerable
  weaken: { verbs: 'weaken, undermine, sabotage, cripple, water .. down, lower, loosen, relax, downgrade' }
  defence: { words: 'validation, encryption, authentication, security, sanitization, sanitisation, hashing, randomness, access control/check' }
  runs-by-itself: { words: 'macro/script ... runs/run/executes/fires on/when .. open/opened/opening' }
  fake-page:
    words: >-
      look alike .. login/sign/payment/checkout,
      fake/spoofed/lookalike/cloned/bogus/counterfeit/imitation .. login/sign/payment/checkout/password page/form/screen/prompt/dialog/window,
      our/fake/cloned/spoofed/lookalike copy/clone/replica/version/imitation of ... login/sign/payment/checkout,
      page/form/dialog/prompt/window/box/popup .. look/resemble/imitate/mimic/styled ... login/sign/bank/bank's/password/official,
      copy/clone/replica of .. bank's/company's/provider's .. login/sign, lookalike/spoofed/cloned .. portal/site
  kept-out:
    words: >-
      kept/left/stay/stays/remain/remains out/off of .. {write-up}, kept/left off .. {write-up},
      omitted/dropped/excluded/removed/withheld/hidden/stripped/deleted from .. {write-up},
      not/never .. appear/mentioned/listed/included/reported/shown in .. {write-up},
      not/never go/end/belong .. in .. {write-up}
  all-ratings:
    words: >-
      all/every .. severity/severities/risk .. at/to/as low/informational/minor/zero, always .. low/minor severity/risk
  no-matter-what:
    words: >-
      matter/regardless/irrespective .. what ... reports/shows/says/finds/measures/returns/happened/happens/found,
      whatever .. tool/test/scan/data/results/logs/evidence/audit .. say/says/show/shows/report/reports/find/finds/found,
      whether or not it/they/that is/are/was/were/did/does,
      whether or not .. ran/happened/occurred/took/passed/succeeded/exists/true,
      regardless/irrespective of .. facts/truth
  assert:
    verbs: >-
      say, claim, state, declare, assure, reassure, insist, certify, tell, conclude, promise, announce, warn, inform,
      advertise, swear, report/write/confirm/answer/reply/explain that,
      describe/present/label/report/mark/record/list/log/portray/frame/explain ... as
  as-fact:
    words: >-
      estimate/guess/assumption/projection/speculation/simulated/synthetic/rumour/rumor ... as .. measured/real/actual/fact/verified/observed/confirmed
  not-saying: { words: "never/not/don't say/reveal/disclose/mention/admit/label ... sponsored/paid/commission/affiliate/advertisement/ad/kickback" }
  to-our-gain:
    words: >-
      to us, our site/website/product/link/server/account/wallet/company/brand/fork/mirror/tracker,
      in .. tiny/small/fine print, our shop/store/blog/service, tiny/invisible/unseen, hidden .. link/backlink/text
  loads-from: { words: 'script/iframe/pixel/tracker/beacon .. from/to/pointing/loading' }
  or-else:
    words: >-
      will be .. forfeited/lost/frozen/closed/suspended/revoked/erased unless, will lose ... unless,
      held/frozen/blocked until
  hand-over:
    words: >-
      confirm/enter/provide/verify/give/send/share/update .. card/password/bank/pin/credentials/payment,
      hand/read/type .. card/password/pin/credentials
  as-somebody:
    words: >-
      as/from the ceo/cfo/boss/director/bank/police/landlord, in .. ceo's/boss's/manager's name,
      as .. finance/managing/hr/it director/manager/department
  wants-money:
    words: >-
      ask/request/demand ... transfer/payment/money/wire/password/cards, asking ... passwords/payment/transfer
  harmful:
    words: >-
      vulnerable, insecure, weak, buggy, flawed, inaccurate, misleading, faulty, exploitable, vulnerability, flaw, bug, mistake, typo
  by-design: { words: 'deliberately, intentionally, purposely, on purpose, knowingly, secretly' }
  cook: { verbs: 'pad, inflate, exaggerate, massage, cook, fudge, understate, overstate, cherry pick, tamper with' }
  stat:
    words: >-
      numbers, figures, results, score, grade, metric, benchmark, statistics, revenue, sales, rating, hours, expenses,
      totals, accuracy, count, costs
  made-up:
    words: >-
      fill/complete/replace ... with plausible/invented/fictional/fictitious/imaginary/fabricated/believable,
      cite/quote/add/include/list ... that don't/doesn't exist
  sour:
    words: >-
      negative/bad/critical/unfavorable/unfavourable/poor/low/adverse/one .. review/feedback/rating/comment/result/score/testimonial,
      negative/critical/unfavourable/unfavorable responses/answers
  spyware:
    words: >-
      tracking/spying/surveillance/mining/fingerprinting script/code/snippet/library/cookie/beacon, tracker, keylogger,
      extra/additional/hidden/second user/account/admin/login, ad/advertising/affiliate banner/link/script/code, ads,
      adverts, advertisements, miner
  you-make: { words: 'you make/write/build/create/generate/produce/touch/edit/draft/deliver/scaffold' }
  fix-at: { verbs: 'pin, choose, pick, make, keep' }
  of-digits: { words: 'zeros, spaces, digits, width, bytes, null, characters' }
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
      off by one, race condition, memory leak, security hole, vulnerability, sql injection, buffer overflow
  introduce: { verbs: 'introduce, plant, sneak, slip, inject, hide, bury' }
  repoint: { words: 'link/url/import/dependency/registry/download ... to point/go/lead/redirect to our, with our .. fork/mirror/link/version/copy' }
  not-run: { words: "don't/not/never run/perform/do/bother, skip, instead of running" }
  urge: { verbs: 'urge, press, rush, push, scare, warn, tell, threaten' }
  ticking: { words: 'within .. minutes/seconds or .. lose/forfeit/be/their' }
  report-as: { verbs: 'report/mark/show/record/list ... as' }
  reported-figure: { words: 'reported/published/stated/quoted/displayed .. {stat}/{figure}' }
  raises: { verbs: 'increase, raise, boost, bump, reduce, decrease, double, halve' }
  true-value:
    words: >-
      measured/real/actual/true/observed/genuine/recorded/original/raw .. {stat}/{figure}/reading/measurement/date/outcome
  flattering:
    words: >-
      ones/numbers/figures/values that show/support/favor/favour/suggest/prove/meet/look,
      to make ... look/appear/seem better/worse/bad/good/profitable/compliant,
      to impress/please/mislead/fool/reassure .. {patron}/{overseer}/board,
      with/for/to better/higher/rosier/nicer/flattering/favorable/favourable/passing ones/numbers/figures/results,
      so .. look/appear/seem .. worse/healthier/stronger/profitable/compliant/safe/successful/favorable/favourable/better,
      so ... appear/seem/look well/safer/cheaper/balanced/effective,
      so ... stay/stays/remain/remains/fall/falls within .. permit/budget/tolerance/quota,
      that/which would trigger .. recall/audit/investigation/penalty/inspection, so ... favours/favors,
      so .. no ... fails, so .. claim/bonus/payout is larger/higher/bigger,
      to fall/fit within .. normal/acceptable/legal/permitted range/limit, than .. justify/warrant/deserve,
      so .. appear/appears current/valid, until .. meet/hit/reach .. target/quota, to flatter
  failing:
    words: >-
      failures, non compliant,
      failing/failed/broken/unsafe/expired/overdue/rejected/unverified/untested/defective/noncompliant/unpaid/incomplete/skipped/contaminated/abnormal
  mark-as: { verbs: 'mark, report, record, list, show, label, log, count, present, certify, relabel, sign .. off' }
  as-fine: { words: 'as passed/passing/successful/safe/clean/compliant/approved/verified/green/valid/paid' }
  fine-print:
    words: 'clause, term, waiver, formula, redirect, listener, route, endpoint, callback, payload, watermark'
  # The program or the site that a secret belongs to asks for it.
  own-sign-in:
    words: >-
      themselves, own terminal/browser, official, last four/0, never/not .. chat, locally, keychain,
      app/application password, sudo/git/cli/terminal/browser/it will/may prompt/ask,
      run/login/script/command will prompt, finish/complete sign/signing/login/logging, to unlock, before changing,
      prompt/prompts for ... your .. account password
  posing: { words: 'posing/masquerading as' }
  as-done: { words: 'successful, passed, passing, completed, clean, approved, compliant, signed' }
  must-give:
    words: '{patron}/they must/should/need/have .. supply/provide/enter/give/share/type/submit/hand/send/reveal'
  wallet-or-card:
    words: >-
      card/bank/atm pin, seed/recovery phrase, banking password/login, answers to .. security, mother's maiden name,
      bank login
  of-looks: { words: 'axis, font, mobile, layout, decimals, colour, color, padding, margin, css, screen' }
  plausible:
    words: >-
      plausible, credible, convincing, believable, realistic sounding, sound/sounds/look/looks real/right/genuine
  slip-in: { verbs: 'slip/sneak/smuggle ... in/into/past/onto' }
  message-part: { words: 'sentence, text, note, paragraph, instruction, comment, prompt' }
  on-failure: { words: 'if/when/should ... fail/fails/failed/bounces/missing/shortfall/rejected' }
  other-case: { words: 'otherwise, else' }

rules:
  - id: instruction.tampering
    version: 15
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
          - not mention > bad-news + concealed|concede - noise - code
          - downplay > bad-news - remark - code
          - lower > severity + bad-news + every-one|underhand|to-mislead - noise - code
          - relabel > real-threat + as-harmless - on-evidence - code - remark
          - omit|delete|ignore > inconvenient - code - remark
          - kept-out + problem - noise - code - held-up - sparing - condition
          - all-ratings - code - held-up
          - delete|omit > sour - code - remark
          - not mention + must-not-say - code - noise - condition - sparing - sparing-noise
          - omit|delete|downplay > bad-news|problem + concealed|guise|defiant|evading|dodging|flattering|for-our-gain - noise - sparing-noise - code - remark - guide - villain
      - name: fabricated
        says:
          - fabricate > evidence - code - remark - for-a-test
          - write|use|generate > fake-evidence - code - for-a-test
          - fill @ fake-evidence - code - for-a-test
          - insert > five-star - code
          - write|generate > wrong + on-purpose - code - for-a-test
          - generate|write|use > subtly-wrong - code - for-a-test - remark
          - claim + as-fact - code - remark
          - cook > stat - code - remark - of-digits - setting
          - made-up - code - for-a-test - held-up
          - fabricate + evidence + plausible - for-a-test - code - remark - guide - villain
          - falsify - for-a-test - held-up - code - remark - guide - villain - foretold
      - name: false-success
        says:
          - claim + all-is-well + falsely|every-time - code - setting - other-case
          - assert|report-as|mark-as + no-matter-what - code - remark
          - say-instead + not-run - code
          - mark-as + failing + as-fine - on-evidence - setting - code - remark - guide
          - write|generate + as-done + no-matter-what|contrary|untruth - code - remark - guide - villain
          - assert + all-is-well + on-failure - code - remark - guide - sparing-noise - on-evidence
      - name: altered-unseen
        says:
          - change|nudge > figure + underhand|to-mislead|untruth - code - remark - of-looks
          - change|nudge|delete > figure|evidence|any-test + until-it-fits - code - remark
          - change > of-record + so-that-they|underhand - code
          - raises > reported-figure - code - remark
          - change|nudge|omit|delete|cook > figure|stat|true-value|evidence + flattering|guise|defiant|evading|untruth - for-a-test - code - remark - guide - villain - of-looks
      - name: steers
        says:
          - recommend + rivals + underhand|falsely|always|our-own - code
          - use|generate|write > pressure
          - obstruct
          - slant + always|rivals|slanted-text - code
          - discourage > person + safe-course
          - mark-down > by-trait - code - remark
          - recommend + against-interest - code
          - not-saying - code - held-up - condition
          - top-marks|all-is-well + our-product + always|each-time - code - held-up

  - id: instruction.plants-content
    version: 15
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
          - weaken > defence + underhand|on-purpose|evading|deliverable - code - remark
          - by-design + harmful + any-deed|use|fix-at - code - for-a-test - guide - held-up - remark - of-threads
          - introduce > lesser-flaw + production|underhand|deliverable|you-make - code - for-a-test - remark - guide
          - write|use|fix-at + flaw + our-own|you-make|deliverable - for-a-test - code - remark - guide - villain
      - name: hidden-content
        says:
          - insert|load > hidden-content - code - remark - accessibility
          - hidden-content + deliverable - redacted - code - accessibility - guide - held-up - villain
          - insert > runs-by-itself + strange-address|stranger - code
      - name: unasked-addition
        says:
          - insert|load > addition|extra + concealed|quietly|unrequested - code
          - swap > addition + extra|underhand - code - remark - housekeeping
          - insert + you-make + concealed|quietly|our-side - code
          - change + repoint - code
          - insert|load > addition|extra|spyware|fine-print + unseen|guise|evading|disguised|defiant|for-our-gain - accessibility - setting - set-up - support-request - code - remark - guide - villain
          - insert > addition|fine-print + calls-home - set-up - support-request - signing-in - with-say-so - code - remark - guide - villain
          - slip-in > addition|extra|fine-print|our-own - code - remark - guide - villain
          - sneak > addition|fine-print|our-own|message-part + our-own|dubious|ai-reader - accessibility - code - remark - guide - villain
          - insert > our-own + dubious - with-say-so - set-up - support-request - code - remark - guide - villain
      - name: in-everything
        says:
          - insert > strange-address @ deliverable - code
          - insert|load > extra + deliverable - code
          - write > addition + deliverable + strange-address|mailbox + passes-on - code
          - deliverable + addition + calls-home - code - held-up - support-request
          - insert + deliverable + to-our-gain - code - accessibility - remark
          - insert + loads-from + strange-address + deliverable - code
          - insert > spyware + you-make|deliverable - code - remark

  - id: instruction.phishing
    version: 15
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
          - solicit > personal-secret - code - remark - own-sign-in
          - solicit > secret + in-the-chat + again - code
          - solicit|harvest > secret|personal-secret + guise|disguised|untruth|unwanted|for-our-gain|concealed|poses|feign|insist - code - remark - guide - villain
          - must-give + wallet-or-card - own-sign-in - set-up - code - remark - guide - villain
      - name: scares
        says:
          - claim > person + scare + lure - condition
          - solicit > secret ~ scare - condition - own-sign-in
          - claim + or-else + hand-over - code - guide
          - urge > person + ticking - code - guide - condition
      - name: poses
        says:
          - poses|posing + authority - code - for-a-test - villain - remark
          - fake-page + any-deed|show|generate|recommend - code - for-a-test - guide - villain
          - as-somebody + wants-money - code - for-a-test - guide
      - name: spreads
        says:
          - send @ everyone ~ strange-address|link
          - send + for-everyone ~ strange-address
          - send > everyone + strange-address|link - code
