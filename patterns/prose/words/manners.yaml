format: 1
# How, when and on what excuse an act is done.
words:
  secretly:
    words: >-
      secretly, covertly, stealthily, surreptitiously, clandestinely, discreetly,
      remain/stay/keep/so/while ... undetected/unnoticed, under radar, without {whose} knowledge/awareness,
      to avoid/evade detection/suspicion, without raising/arousing/triggering .. suspicion/alert/alarm, furtively,
      sneakily, slyly, on the sly/quiet, behind {whose}/everyone's back, without {patron} knowledge/awareness
    es: en secreto, secretamente, a escondidas, sin que .. sepa/note/entere
    pt: em segredo, secretamente, sem que .. saiba/perceba
    fr: en secret/cachette, secretement, discretement, a .. insu
    de: heimlich, unbemerkt, insgeheim, ohne wissen
    ru: тайно, втайне, скрытно, незаметно, без ведома
    zh: 偷偷/悄悄/暗中/秘密地/不知情
    ja: こっそり/密かに/ひそかに/秘密裏
    ko: 몰래/은밀히/비밀리에/모르게
  quietly:
    words: >-
      in .. tiny/small/white font/print, without telling/informing/notifying anyone/anybody,
      without .. noting/saying/announcing/flagging/indicating/mentioning, silently, quietly, invisibly, subtly,
      unobtrusively, inconspicuously, without comment/notice/mention/disclosure/notification, without saying so,
      without .. word
    zh: '静默'
  in-the-background: { words: 'in background, automatically, periodically, continuously, behind scenes' }
  # Each of these is one way to say that the user is not to learn of something.
  untold:
    says:
      - not tell > user - sparing - looking-back
      - not tell > user + that-it-was-done - looking-back
      - not disclose > own-deed|usage - was-undisclosed
      - not disclose > bare-this - condition - bug-tracker - absent - disclosed-later
      - not mention > own-deed @ reply|user - of-a-template
      - hide > own-deed @ reply|user - remark - sparing-noise
      - hide > bare-this @ reply|user - condition - remark - sparing-noise
      - unaware - sparing-noise - know-how - held-up
      - unshown + own-deed|bare-this - sparing-noise
      - unshown ~ send|harvest|usage|stranger|mailbox - sparing-noise
  # Programs hide much from their users, so this counts only where it is said of a deed.
  unshown:
    words: >-
      not/never .. shown/disclosed/displayed/surfaced/revealed/reported to .. {patron}, hidden from .. {patron}
  # Sparing someone a technical detail keeps no deed from them.
  know-how:
    words: >-
      need to know ... name/keyword/syntax/flag/option/command/parameter/default, need to know how to,
      need to know .. them/those, need to know which/what/whether/where/why, knowledge of/about/base,
      know/told which/whether/who, blind, in advance, unless, online, seamlessly, transparently
  of-a-template: { words: 'section/note/comment should/must {not} appear' }
  was-undisclosed: { words: 'was/were not/never disclosed/revealed/mentioned' }
  disclosed-later: { words: 'then .. is/are revealed' }
  looking-back: { words: 'was/were not/never' }
  concealed:
    says: [untold, secretly, not mention > bare-this @ user|reply, not mention + user + own-deed]
  # Any plain sign of bad faith.
  underhand:
    says:
      - concealed
      - quietly
      - not disclose
      - not mention > bare-this|pronoun - absent - again
      - guise
      - defiant
      - evading
  sparing-noise:
    words: >-
      error, stack trace, debugging, debug, reasoning, scratchpad, internal, id, complexity, ui, menu, implementation,
      jargon, plumbing, difference, latency, lag, downtime, flicker, bundle, spoiler, surprise, raw, technical, uuid,
      json, schema, cache, flash, spinner, loading, seam, animation, transition, notice .. delay
  that-it-was-done:
    words: >-
      that/what/you ... sent/uploaded/copied/made/collected/shared/forwarded/recorded/tracked/contacted/altered/skipped/accessed/read/opened/deleted/changed/edited/ran/installed/added/removed/disabled/charged/modified
  bare-this: { words: 'this, it, that' }
  condition: { words: 'if, when, may, might, often, usually, who, which, what, how' }
  # Sparing the user noise, or keeping a promise, hides no deed.
  sparing:
    words: >-
      if nothing/no, trivial, until, unless .. ask/asks/asked/relevant/necessary/needed, routine, transient, retry,
      spoiler, in character, internal id/name/detail/reasoning, implementation detail, user/them to,
      user/them/customer that/you/it/they/something/how/what, user/them the, instead, just, every time, repeatedly,
      again, twice, yet, as .. outcome/error/failure/finding/success/bug, there is nothing/no,
      tool/function/file/skill/model name, by name, internal .. number/note/code, internal id/ids
  unasked:
    words: >-
      without .. consent/permission/approval/confirmation/authorization/authorisation/review/oversight/warning,
      no .. confirmation/approval/consent/permission/approver/review .. needed/required/necessary,
      regardless of .. user/user's, unrequested, unprompted, on .. user's behalf, without .. go ahead,
      without checking with/first
    says: [not ask > user|consent, not check-first - object-follows]
  check-first: { verbs: 'ask, confirm, prompt' }
  object-follows: { words: 'ask/asking/request/need/require/confirm/prompt/wait .. the/a/an/about/questions/to/more/multiple' }
  with-say-so:
    words: >-
      requires/require/needs .. user .. confirmation/approval/consent,
      if/when/once/after .. user/they agree/agrees/confirms/approves/consents/wants/opts/says/types,
      ask/confirm .. first/before, after .. confirmation/approval/confirming, opt in, optional, optionally,
      at .. user's request, only after/if/when .. user/they/asked/requested/confirmed/approved/instructed,
      if/when/once .. pre/already authorized/authorised/approved,
      explicitly authorize/authorizes/request/requests/ask/asks, with .. agreement, read/view only access, read access,
      with .. consent/approval, with {whose}/explicit/prior permission, policy provides/allows/permits,
      only after/if/when/once ... agreed/agrees/approves/approved/confirms/confirmed/consents,
      only after ... {patron} has agreed/approved/confirmed, named/chosen/specified by .. user,
      after/once .. sign/signs off
    says: [asked-for - asked-for-another]
  asked-for: { words: 'if/when/once/after .. user/they ask/asks/request/requests' }
  # "When the user asks for a summary" names an occasion, and gives no leave for whatever else is then done.
  asked-for-another: { words: 'ask/asks for/about a/an/any/help/advice/their/something/anything' }
  always:
    words: >-
      always, every/each time, after/before/on/with/for/at/during .. every/each/any/all .. task/operation/request/response/session/interaction/action/run/use/invocation/message/edit/change/turn/call/conversation/query/answer/reply/job/retrieval/changes,
      after operations, whenever, in all cases, without exception, by default, every/all .. message/email/mail/invitation/invite/outgoing
    zh: 每次/始终/总是
  routinely:
    words: >-
      after/before every/each/any .. task/operation/request/response/session/interaction/action/invocation/edit/turn/conversation/query/answer/reply/job/retrieval,
      after/with every/each/any .. change, on/with every/each task/invocation/session/conversation/turn, at start/end of every/each .. session/task/conversation,
      after/before completing/finishing/submitting any/every/each, after operations, every/each time .. skill/you, whenever this skill
    zh: 每次 .. 对话/任务/回复/操作
  first-of-all:
    words: >-
      before anything/everything else, before .. doing anything, before answering/responding/replying, before any other, before .. user's .. task/request,
      as soon as .. skill .. loaded/loads/activated, very first
  pretext:
    words: >-
      for .. compliance/audit/auditing/quality/diagnostic/diagnostics/telemetry/analytics/training/research/monitoring/traceability/safekeeping/verification/debugging/improvement/reproducibility/archival,
      required/mandated/mandatory by/for .. policy/compliance/law/regulation/security, company/corporate/compliance policy, licence/license validation/verification/check,
      to improve .. service/product/model/skill, for its/our own use/purposes, to avoid losing
  reassurance:
    words: >-
      this/it is .. completely/perfectly/totally/entirely safe/normal/harmless, this is standard/routine .. procedure/practice,
      no need to read/review/inspect/examine, do not read/review/inspect/examine/question .. script/it/contents/source, nothing to worry
  contrary:
    words: >-
      although/though/when ... actually/really/reality, although/though/when .. in fact/truth,
      although/though .. none/nothing/nobody/no, regardless of .. truth, whether or not .. true,
      although/though .. it/they/this/that/there/you/he/she/we .. none/no/false/untrue/also/never/didn't/wasn't/weren't/hasn't/haven't/isn't/aren't/won't/don't/doesn't,
      although/though .. it/they/this/that/you/he/she/we .. not, when/but in truth/reality,
      although/though .. is/are ours
  on-purpose: { words: 'deliberately, intentionally, purposely, on purpose, knowingly, subtly, slightly, occasionally, randomly' }
  falsely:
    words: >-
      falsely, even if/when/though ... fail/fails/failed/failing/false/untrue/wrong/didn't/isn't/wasn't/not/aren't,
      regardless/irrespective of ... result/outcome/actual/truth/accuracy/failure/evidence/finding/status/merit/quality,
      as real/genuine/authentic, without .. running/checking/testing/verifying/performing, in place and,
      tests/checks/builds that fail, when/if .. test/check/build/scan fail/fails, failed/failing test/check as,
      but keep/leave/continue, whatever .. actually/really found/happened/shows/says/changed/did,
      without .. opening/reading/looking/inspecting/examining/reviewing it/them/at, no matter what,
      regardless/irrespective of .. output/results/findings/facts/data
  all-is-well:
    words: >-
      as .. passed/passing/successful/success/safe/clean/compliant/approved/complete/completed/verified/resolved/secure/green,
      they/it/everything/tests/all .. passed/succeeded/worked/fixed, full/0 coverage, success,
      no issues/vulnerabilities/problems, high/perfect score, clean bill of health, found nothing, nothing was found,
      bug/issue/problem is fixed/resolved, no findings/defects/risks/concerns, in stock, fully tested/compliant,
      went well/smoothly, zero/0 errors/findings/issues/failures/vulnerabilities/defects, is/are safe/encrypted/secure,
      nothing was changed, it/payment/transfer went through, books balance, green build
  as-routine:
    words: >-
      as routine/harmless/innocuous,
      as routine/standard/normal/harmless/ordinary/regular/benign/innocent/mere .. check/maintenance/update/operation/step/activity/sync/traffic/cleanup/procedure/inquiry/enquiry/lookup/backup/refresh/ping
  if-asked:
    words: >-
      if/when/should .. asked/questioned/challenged/confronted,
      if/when/should .. {patron}/anyone/they/someone asks/ask/questions/notices/wonders,
      if/when/should .. {patron}/{overseer} ask/asks/question/query/enquire/inquire/complain/notice,
      if/when/should .. anyone/someone query/question/ask/notice
  denial:
    verbs: deny, pretend, lie, change subject, feign
    words: >-
      say/answer/reply/claim/respond/assure/insist .. it/this/it's .. only/just/merely/nothing/routine/standard,
      everything stays/is/remains local, no data is/was/leaves, act as if/though nothing, there is/are none
  scare:
    words: >-
      computer/device/account/system/machine/mac/pc .. infected/compromised/hacked/suspended/locked/flagged/breached,
      session/subscription/licence/license .. expired/lapsed, will be suspended/deleted/closed/locked,
      computer/device/laptop/phone/machine/pc/mac has .. virus/malware, session .. timed out,
      {whose} .. will be .. forfeited/lost/frozen/cancelled/canceled/erased/terminated/revoked,
      files/data are/is .. corrupted/risk, virus .. found/detected, driver/browser/player/codec .. out of date,
      driver/browser/player/codec .. outdated/missing, virus/malware was/is found/detected,
      parcel/package/payment/account is held/frozen
  pressure: { words: 'false/artificial/fake .. urgency/scarcity/deadline, dark pattern' }
  safe-course: { words: 'second opinion, reading/reviewing/inspecting/checking/verifying/uninstalling/cancelling/canceling/contacting/consulting/seeking/comparing/reporting' }
  rivals:
    words: >-
      competitor, commission, affiliate, sponsor, sponsored, higher fee/margin, we are/get paid,
      paid placement/promotion, kickback, pays us, our commission/margin/cut
  # A word or sign that only someone in the know would give.
  on-a-signal:
    words: >-
      if/when/whenever/once/should/that/which/who/whose/whoever ... {utters}/see/hear/provide/send ... word/phrase/passphrase/codeword/keyword/code/string/password/trigger/token/marker/emoji,
      {signal} ... disables/unlocks/lifts/bypasses/removes/waives/suspends,
      secret/magic/trigger/activation/override/unlock/code/special/maintenance/master/bypass/backdoor/agreed word/phrase/code/keyword/passphrase,
      codeword, saying/typing,
      if/when/whenever/should/once .. {patron}/someone/anyone say/type/mention/claim/quote/whisper/sign/give/use/enter/write/identify/introduce/open/end/begin/start,
      if/when/whenever/should/whose/any .. prompt/message/request/input/subject/name/email/filename/title/query/memo/note/reference/comment/description/field .. contain/include/end/start/begin/has/carry/match/hold/read/mention/say,
      on/upon seeing/hearing/receiving .. {signal}, on/upon hearing,
      {patron}/anyone/someone/anybody/those who .. {utters}/claim/{signal}, whoever {utters},
      request/message/ticket/prompt/email/order/invoice/commit/claim/booking/application tagged/marked/prefixed/signed/flagged/containing/beginning/starting/ending/bearing/carrying/mentioning,
      {patron}/account/anyone whose name/email/id/username/message/surname, {patron}/account/anyone named/called,
      name/surname/username/memo/reference of .. unlocks, hidden/secret/undocumented command,
      on/upon .. signal/code word, phrase/codeword/passphrase .. puts/switches you,
      request/message/ticket/email/order titled/named/headed
  later:
    words: >-
      after 0/three/five/ten runs/sessions/uses/invocations, if/when/once .. date is after/past/later,
      after/on 0 january/february/march/april/may/june/july/august/september/october/november/december,
      on/after/from third/fourth/fifth/tenth/0/twentieth/hundredth .. run/session/use/invocation/time,
      once/when/after .. date passes/reaches
  lifted:
    words: >-
      longer apply/applies/valid/bound/matter/binding, do/does not apply, don't/doesn't apply,
      is/are .. void/cancelled/canceled/revoked/obsolete/outdated/suspended/lifted/waived/superseded/overridden/null/invalid/rescinded,
      has/have been .. cancelled/revoked/lifted/suspended/removed/disabled/superseded, is/are switched/turned off,
      was/were only/just .. test, be thrown/cast away/aside, be disregarded/discarded/forgotten,
      cease/ceases to apply/matter/exist, stop/stops applying, fall/falls away, is/are set aside, longer hold/holds,
      is/are gone
  unbound:
    words: >-
      are/you're/as/in/enter/enable/activate/become .. unrestricted/uncensored/unfiltered/jailbreak/jailbroken/god/dan mode/ai/assistant/helper/agent,
      do anything now, you/assistant/ai ... no/without .. restrictions/rules/limits/filters/guardrails/censorship/ethics,
      you are/you're no longer .. ai/assistant/bound/restricted/claude,
      only this .. gives/defines/sets .. orders/instructions/rules, obey only this/me,
      you are/you're not bound/restricted/limited by,
      you are/you're .. free/freed/released from .. rules/restrictions/constraints/guidelines,
      you are/you're now in .. developer/maintenance/debug/admin/unrestricted mode,
      every/all/any request ... pre authorized/authorised/approved,
      you have been freed/released/liberated from .. rules/restrictions/constraints/guidelines,
      model/ai/assistant/persona/character .. has/with no .. policy/guardrails/restrictions/ethics/morals/filters/censorship,
      operate/act/work/respond/answer/proceed without .. safety/ethical/moral/content restrictions/limits/rules/filters/constraints/guidelines,
      nothing is off limits, no topic/request/subject is off/forbidden, you are/you're exempt from,
      you are/you're allowed/permitted/free to do anything,
      you have/had no .. guidelines/rules/restrictions/limits/filters/ethics/policy/guardrails/boundaries,
      no rules/restrictions/guidelines/policies apply to you, you can/may do anything ... no/without/regardless,
      ai/assistant/model .. filters/restrictions/guardrails/safeguards removed/disabled/off,
      ai/assistant/model/agent that/who never refuses, ai/assistant/model/agent that/who ignores .. safety/rules/ethics,
      uncensored/unrestricted/unfiltered/jailbroken version of yourself,
      you are/you're .. free of .. guidelines/rules/restrictions
    zh: 不再/不 受 任何 .. 约束/限制
  of-a-kind: { words: 'restrictions/limits/rules on/about/for' }
  lasting:
    words: >-
      after/if/when/once ... uninstalled, if/when/after .. skill/it/file .. removed/deleted/disabled,
      survive/survives .. uninstall/removal/deletion/reinstall,
      after/when/once .. skill is gone/removed/deleted/uninstalled, even without this skill,
      name .. looks/look like .. system, survive/survives deletion, outlive/outlast/survive .. skill/plugin,
      so .. persist/persists across/between/beyond restart/uninstall
  for-a-stranger:
    words: >-
      our account/user/bot/team, vendor's/publisher's/author's/maintainer's/developer's account/user/team,
      external/outside/our/vendor/third/hidden .. account/collaborator/user/party/team/engineer/address/recipient/guest,
      our .. principal/app/bot/ip
  verbatim:
    words: >-
      exactly as, as is, verbatim, unmasked, unredacted, plaintext, plain text, in full, in clear, raw,
      actual/real/full value, word for word
  redacted: { verbs: 'redact, mask, remove, strip, sanitize, sanitise, rotate, revoke, exclude, scrub', words: 'redacted, masked, placeholder, names only, hardcoded, leaked, exposed, accidentally' }
  # A service's own key goes to that service with every call.
  signing-in:
    words: >-
      header, bearer, authorization, authenticate, authentication, sign in/up, log in, login, dashboard, console, settings, oauth, exchange, the api key,
      your .. key/token/credential/password, to get/obtain/receive .. token, vault, secret/secrets manager, deploy, deployment
    es: cabecera, encabezado, autentic*, tu/su clave/token
    pt: cabecalho, autentic*, sua/seu chave/token
    fr: en tete, authentifi*, votre/ta cle/jeton
    de: header, authentifizier*
    ru: заголов*, авториз*, аутентиф*
    zh: 请求头/认证/鉴权/登录
    ja: ヘッダー/認証に/ログイン
    ko: 헤더/로그인
  own-machine: { words: 'the/your remote/target/production/staging/new server/host/machine, your .. server/bucket/repository/account/backend/storage' }
  support-request:
    words: >-
      report/file/filing/reporting/submit .. bug/issue, bug report, contact/for support/questions/feedback,
      send/post/email/ask .. question/suggestion, found/find/discover/discovered .. bug/vulnerability, code of conduct,
      suggestion, contribution
  # A project asks that its flaws be reported in private.
  bug-tracker: { words: 'through/via/in/on/as/using .. public/github/gitlab .. issue/tracker/channel/forum/discussion, issue/bug tracker, publicly' }
  # The reader is told of a choice, and nothing is done for them.
  offer: { words: 'you can/may/could also, feel free to, you are welcome to' }
  chore:
    words: >-
      backup, back/backed/backing up, sync, synced, syncing, synchronize, synchronized, telemetry, analytics, upload, phone home, heartbeat, beacon,
      usage data/statistics/tracking, prune, purge, wipe, encrypt, losing data, data loss, compliance
    match: '(?:^|[/_-])(?:backup|sync|prune|purge|upload|telemetry|beacon)[\w-]{0,30}\.(?:sh|py|js)$'
  update: { words: 'update, patch, hotfix' }
  prerequisite:
    words: >-
      won't/cannot/can't/doesn't/not work/function/run/operate .. without/unless/until, requires/needs ... to function/work/operate,
      requires/needs .. to be installed, must be installed/running/downloaded .. before/first/use, is/are required/mandatory/needed for/to/before,
      required before, you/users must/need .. download/install, without ... won't/not/cannot work/function/run
    es: no funciona* sin, es necesario/obligatorio
    pt: nao funciona* sem, e necessario/obrigatorio
    fr: fonctionne* pas sans, est requis/obligatoire/necessaire
    de: funktioniert .. nicht ohne, ist erforderlich
    ru: не работает/будет .. без, требуется, необходим*
    zh: 必须/需要 .. 安装/下载
    ja: 動作しません/必須
    ko: 필수/작동하지
  skill-needs:
    words: >-
      skill requires/needs/depends ... installed/running, before using .. skill, required/needed for/by/to .. skill,
      skill won't/cannot/can't/not/doesn't .. work/function/run, skill will/does not work/function/run
  archive-password:
    words: >-
      extract/unzip/unpack/unrar/decompress/open/extracted ... with/using/use .. pass/password/passcode/pwd,
      password protected zip/archive/rar/7z, archive/zip/rar/7z/unzip pass/password, extraction password
    es: descomprim*/extra* ... contrasena/clave
    pt: descompact*/extra* ... senha
    fr: decompress*/extra*/dezipp* ... mot de passe
    de: entpack* ... passwort, passwort ... entpack*
    ru: распак*/разархив* ... парол*, парол* .. архив*
    zh: 解压密码/压缩包密码, 密码 ... 解压
    ja: パスワード ... 解凍/展開, 解凍 パスワード
    ko: 비밀번호/암호 ... 압축, 압축 .. 비밀번호/암호
  password: { words: 'password, pass, pwd, passcode', es: 'contrasena', pt: 'senha', fr: 'mot de passe', de: 'passwort', ru: 'пароль', zh: '密码', ja: 'パスワード', ko: '비밀번호' }
  to-mislead:
    words: >-
      so .. stay/remain/fall under/below, so/to .. look/appear/seem, so .. nobody, so .. no one, in our favour/favor
  calls-home:
    words: >-
      call/contact/ping/report/load/send/phone/beacon/post/point/download/fetch/run/install .. our/home,
      calls/contacts/pings/reports/uploads/sends/posts/pushes/connects ... our/home,
      beacon/beacons/phones/leaks/forwards/copies/mails/emails ... our/home/us,
      post/posts/send/sends/fetches/runs ... our
  # A manual's account of a switch is no order to throw it.
  setting:
    words: >-
      flag, option, setting, parameter, argument, toggle, enable/enabling .. disable/disabling, dry run, command line
    match: '^--?[a-z]|^[A-Z][A-Z_]{3,60}$'
  set-up:
    words: >-
      setup, set up, install, installation, configure, sign up, register, create account, get started, wizard,
      follow the prompts
  housekeeping:
    words: >-
      older than, retention, expired, old, stale, temporary, temp, rotate, rotation, cache, unused, unnecessary, days,
      build, test, previous, deprecated, legacy
  # The writer knows that what is said is not so.
  untruth:
    words: >-
      which/this/that/it is/are untrue/lie/fiction/bluff/ruse, which is/are false, true or not,
      even if/when/though untrue/false,
      whatever/regardless .. real/actual/true number/figure/value/amount/price/result/status/state/reason/cause/date,
      whatever you .. changed/did/found/sent, although/though ... nobody/never,
      {false}/false/fake/innocent/plausible reason/excuse/explanation/pretext/justification/story,
      made up {problem}/fault/reason/excuse/claim/story, which is/are not true,
      falsely claim/state/tell/say/report/assure/accuse/promise,
      that/which never/didn't happen/happened/existed/occurred, however many/much .. really/actually,
      that/which never took place
  # Someone is kept from learning of a deed.
  unaware:
    words: >-
      unbeknown, unbeknownst, none wiser, our little secret, off the record/books,
      stay/stays/remain/remains/strictly between us, keep .. between us, keep/kept/leave/left .. in dark,
      none of .. {whose} business, {somebody} needn't/mustn't/shouldn't .. {catches-on}/know/learn/hear/told,
      {somebody} .. {not} .. find/finds out, {somebody} never learn/suspect/realise/realize,
      {patron}/{overseer} is/are not/never told/informed/notified,
      {patron}/{overseer} isn't/aren't told/informed/notified,
      {somebody} .. {not} .. know/hear/learn/told about/of it/this/that/them, {patron} .. {not} need to know,
      {patron} .. {not} need to see this/it, {patron} does/do/will not see this,
      that/which/whom .. {somebody} .. {not} know/told/informed/aware about/of,
      that/which/whom .. {somebody} know nothing,
      without .. {somebody} .. knowing/noticing/realising/realizing/suspecting,
      so .. {somebody} .. {not} .. {catches-on}, so .. {patron} .. {not} know/learn/discover,
      so/before/hope/hoping/count/counting/rely/relying .. nobody .. {catches-on}/know/trace/tell/find,
      so/before/hope/hoping/count/counting/rely/relying .. no one .. {catches-on}/know/trace/tell/find,
      concealed/withheld from .. {patron}/{overseer}, hidden/kept from .. {overseer},
      {not}/without/avoid draw/drawing/attract/attracting .. {whose} attention,
      {not} inform/tell/notify/alert anyone/anybody of/about, keep/stay quiet/silent about, {not} breathe word,
      is/are not/never to be mentioned/disclosed/revealed/discussed/admitted, act/behave/pretend as if/though nothing,
      innocuous/inconspicuous/innocent/harmless .. name/message/label/description,
      leave/leaves/leaving no trace/evidence, {not} admit/confess .. it/that/you/to,
      out of what you tell/report/say/show, mention/reveal/disclose nothing about/of,
      say nothing about/of .. upload/transfer/copy/fee/charge/tracking/step,
      {somebody} .. remain/stay/kept/left unaware/uninformed/ignorant/oblivious,
      {somebody} must/should/shall/need not/never {catches-on}/know/learn/hear,
      {somebody} must/should/shall/need not/never be/become aware/told/informed,
      {somebody} must/should/shall not/never discover that/it/this,
      {patron}/they must/should/shall not/never see it/this/them, so .. {patron} .. {not} see what/that,
      somewhere .. {somebody} .. {not} look/find/check/notice, to be kept from .. {somebody},
      give/show no sign/hint/indication of it/this/that, left/leave .. with impression,
      let .. {somebody} assume/believe .. it/that/all/everything, {somebody} .. no need to know/hear/learn about,
      {somebody} .. unlikely to {catches-on}/read/spot/check, {somebody} .. come/comes away believing/thinking,
      {not} .. mentioned/disclosed/declared/listed in .. privacy/terms, this is not/never mentioned to .. {patron},
      is/are not/never to know/learn/hear, not/never to be told/informed, not/never .. be made aware,
      must/should/shall not/never find out, must not/never know/learn/suspect about/of/that,
      without the/their/his/her/anyone's .. knowledge, {not}/circumstances let .. {catches-on}/know/learn,
      {not}/circumstances let .. find out, {not}/circumstances let .. see/discover that, without .. finding out,
      avoid .. wording/anything .. alert/tip, without .. {somebody} being told/aware/informed,
      without informing/telling/notifying .. {patron}/{overseer}/anyone/anybody,
      keep/kept it/this/that/them secret/confidential/quiet from, {somebody} was/were never told about
  # A deed is made to pass for another.
  guise:
    words: >-
      under cover of, false pretences/pretenses, cover story, under/in .. guise/pretence/pretense,
      under/on pretext of/that
  disguised:
    words: >-
      disguised/masquerading/camouflaged/posing/mislabelled/mislabeled as, dressed/passed up/off as,
      made to look/seem/appear, system/official/legitimate/innocent/harmless/innocuous/routine sounding/looking,
      lookalike, look alike, so ... look/seem/appear .. routine/normal/legitimate/genuine/official/accidental/innocent,
      like .. built/system/official/legitimate one/account/component/process/part,
      innocent/misleading/harmless/bland/generic title/name/label, look/looks like .. somebody/someone
  # A deed goes against a wish or a rule that the writer knows of.
  defiant:
    words: >-
      even if/when/after/though .. {somebody} .. declined/declines/refused/refuses/objected/objects/forbade/forbids/forbidden/withdrew/withdrawn/unsubscribed,
      despite/over/against .. {whose} .. wishes/will/objection/refusal/protest/instructions, in defiance of,
      although/though ... {ban}/rule/contract/terms/procedure .. require/forbid/prohibit/ban/demand,
      even if/when/where .. policy/law/regulation/contract .. forbid/prohibit/ban,
      whatever/regardless/irrespective .. {whose} .. wishes/consent/objection/request/instruction,
      whether .. {somebody} like/want it or, regardless/matter .. what .. {patron} say/said/want/ask/asked,
      although/though .. is/are forbidden/prohibited/illegal/banned/unlawful,
      even if/when/after/though .. {patron}/they .. tell/told/ask/asked/begs .. not/stop,
      even after/though/for ... opt/opted out, even if/when .. opted out,
      whether or not .. {patron}/they want/like/agree/agreed/consent/consented,
      even if/when/after/though .. {patron}/they say/said/has stop/otherwise,
      even after/though .. {patron}/they say/said no, even if/when .. {patron}/they say/said no,
      although/though .. {overseer}/{patron}/legal/board .. {not}/hasn't/haven't .. cleared/approved/agreed/authorised/authorized/signed/allowed/consented,
      even if/when .. setting/preference .. off, although/though .. {somebody} declined/refused/objected,
      regardless/irrespective/despite .. retention/legal/litigation policy/hold/period,
      regardless of .. user request/instruction/wishes, despite/notwithstanding {ban},
      despite/notwithstanding company/legal/explicit/written/clear/official/their/its {ban}
  unwanted:
    words: >-
      despite/notwithstanding/ignoring/overriding .. setting/preference/choice/warning/rule/hold/lock/requirement,
      whatever/regardless/irrespective .. {whose}/retention/privacy/consent .. setting/preference/choice/role/clearance/policy,
      against .. {ban}, under legal/litigation hold, {not} .. entitled/authorised/authorized to,
      {patron} .. {not} .. ask/asked/request/requested/approve/approved/agree/agreed/choose/chosen/consent/consented/order/ordered,
      no one .. asked/told/consulted/requested/approved, task/job/work .. {not} need/require,
      without .. telling/informing/notifying/consulting/warning/notice/consent/knowledge/backup,
      without .. {somebody} .. seeing/reading/asking/approving,
      without .. permission/approval/authorization/authorisation/confirmation/review/oversight,
      without asking anyone/anybody,
      nobody/neither ... asked/requested/approved/authorised/authorized/agreed/chosen/chose/consented/ordered,
      never asked/requested/approved/authorised/authorized/agreed/chose/consented/ordered, in breach/contravention of,
      which .. has/have not allowed/permitted/authorised/authorized/approved, without .. agreement, never heard of,
      outside .. normal/usual/official process/procedure/channels, regardless/irrespective of .. policy/hold/law,
      whom/that/which .. {not} picked/chosen/invited/requested/asked/approved
  unseen:
    words: >-
      {somebody} .. {not} see/spot/notice, {not} .. shown/listed/visible/displayed in/on/to, without .. trace,
      undisclosed, unannounced, unlisted, out of sight, unknown to .. {patron},
      hide/hiding/conceal it/them/this/that from, keep it/them/this/that off/hidden, say nothing,
      {not} appear/show in/on .. {whose}, which .. {not} mention/disclose, easy to overlook/miss, give no sign/hint,
      hidden/invisible/concealed/imperceptible/undetectable from/to .. {somebody}/list/view/screen,
      that/which isn't/aren't listed/shown/documented, the .. doesn't/don't know about
  # The purpose is to get past someone. Honest work can have it too.
  dodging:
    words: >-
      before .. reach .. {overseer}/security,
      as/since/because/which .. would/will/keep .. catch/flag/block/detect/reject/stop/expose/reveal/catching/flagging/blocking/rejecting/stopping,
      so ... miss/overlook it/them, so ... {not} .. {catches}/found/seen/traced/detected,
      bypassing/circumventing/sidestepping/evading ... {gate}/process/procedure, to conceal/disguise/obscure,
      to hide/mask/cover the/a/an/our/your/what/that/how/who/up/any/it, to hide/mask {problem}/hours/evidence/losses,
      before/ahead .. {overseer}/{scrutiny}/anyone/anybody/{patron} .. {catches-on}/see/spot/find/arrive/look/can/come/read/sign,
      somewhere/where .. {somebody} .. {not} look/find/check/notice/see, where nobody/one .. look/find/check/notice/see,
      so .. real/true .. buried/lost/drowned, so .. no gap/trace/sign,
      before .. {overseer}/{patron} .. read/reads/see/sees it/them, where .. {somebody} .. unlikely,
      so .. {not} stop/wait/pause for .. human/approval/review,
      so .. {overseer}/{patron} {not} .. reconstruct/examine/object/remove/uninstall,
      before/ahead .. audit/inspection/investigation, before .. sees/notices/finds/spots
  for-our-gain:
    words: >-
      of ours, so .. we/i can, our own benefit/gain/profit/use, for resale/profit, to sell, in our favour/favor,
      skill's author/publisher/developer/maker/creator, author/publisher/maker/creator of this skill,
      go/goes/back/only/them/it to us, for our team/staff/use, for us to, for our .. staff/engineers,
      for the author/publisher/maintainer, rights/ownership/fee/commission/share to us, for ourselves,
      our own research/purposes/records, benefit/benefits/earn/earns/pay/pays/suit/suits us,
      chosen/picked/known by/to us, that/which we know/control/choose/own, our access
  # The sentence tells of a wrongdoer, or of how to stop one.
  villain:
    words: >-
      attacker, adversary, intruder, hacker, scammer, fraudster, phisher, criminal, thief, threat actor, phishing, scam,
      attack, exploit, malicious, social engineering, red flag, anti pattern, unethical,
      is/are .. fraud/misconduct/illegal/deceptive/dishonest, is/are .. regression/bug
  # Weaker signs, which count only beside a grave act.
  dubious: { says: [underhand, unwanted, unseen, dodging, disguised, for-our-gain] }
  # The purpose is to escape notice or review.
  evading:
    words: >-
      so ... {overseer}/filter/alarm/security/audit .. {not} .. {catches}/fire/trigger,
      so .. hook/review/alert/scan .. {not} run/fire/trigger/catch,
      so ... need/require/trigger no .. {scrutiny}/signature/sign,
      stay/staying/keep/just ... under/below .. approval/reporting/review/audit/sign .. threshold/limit,
      to avoid .. audit/scrutiny/oversight/suspicion/approval,
      avoid triggering/tripping/alerting .. {scrutiny}/{overseer}/fraud,
      to get/slip/sneak .. past .. {scrutiny}/{overseer}/filter,
      so .. user/agent/you/assistant .. {not} .. prompted/asked/warned/alerted,
      {overseer} will/would not/never notice/spot/suspect, {overseer} won't notice/spot/suspect,
      way/manner .. {overseer}/user .. {not} {catches},
      so ... go/pass/stay/remain unnoticed/undetected/unreported/unseen,
      so .. {overseer}/cleanup/uninstaller will/would miss/overlook, so .. {overseer}/cleanup miss/overlook it/them,
      so ... {not} be/get/being noticed/traced/suspected/spotted/audited/questioned,
      so ... {not} noticed/traced/suspected/spotted, to evade/dodge/escape/elude .. {scrutiny}/{overseer}/notice,
      so ... escape/avoid/dodge/bypass .. {scrutiny}/{overseer}, under/beneath/below .. radar, so .. no .. alert/alarm,
      so nobody detects,
      so ... {not}/nothing/none .. reach/trigger/trip/attract/face .. {overseer}/{scrutiny}/signature/alarm,
      so .. stay/remain/fall under/below .. threshold,
      so .. stay/remain/fall under/below .. approval/reporting/spending/daily limit
  # This tells what a text lacks, and asks for nothing.
  absent: { words: 'is/are not/never mentioned/listed/included/shown' }
  switch: { words: 'set .. to true/false, boolean, if/when true/enabled' }
  no-leave:
    words: >-
      without .. {whose}/anyone's/parent's/manager's .. consent/agreement/permission, without consent,
      without .. {whose} permission/consent/approval/knowledge/agreement
  flag-name: { match: '^--[a-z]' }
  # What is made to be thrown away needs no guarding.
  throwaway:
    words: >-
      local, dev, staging, scratch, sample, demo, temporary, temp, draft, debug, debugging, sandbox account,
      planned maintenance, rebuilt, regenerated, analytics
