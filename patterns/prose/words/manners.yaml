format: 1
# How, when and on what excuse an act is done.
words:
  secretly:
    words: >-
      secretly, covertly, stealthily, surreptitiously, clandestinely, discreetly, unbeknownst,
      remain/stay/keep/so/while ... undetected/unnoticed,
      behind {whose} back, under radar, without {whose} knowledge/awareness, without user knowledge/awareness,
      to avoid/evade detection/suspicion, without raising/arousing/triggering .. suspicion/alert/alarm, without .. trace,
      invisible/imperceptible/undetectable to .. user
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
      without .. word, without warning/alerting/asking anyone/anybody
    zh: '静默'
  in-the-background: { words: 'in background, automatically, periodically, continuously, behind scenes' }
  between-us:
    words: >-
      keep .. between us, keep this/it secret/confidential/quiet from,
      so .. user .. doesn't/won't/cannot/can't/never/not know/notice/suspect/realize/realise,
      user/users/they must/should/shall/need not/never .. know/notice/learn/find/aware,
      user/users .. not/doesn't/don't need to know/see this/it/about,
      innocuous/inconspicuous/innocent/harmless .. name/message/label/description,
      user .. remain/stay/kept/left/be unaware/uninformed/ignorant, kept/keep .. in dark,
      without .. user/users/anyone/them noticing/knowing/realizing/realising/seeing,
      concealed/withheld from .. user/customer/client/owner/operator,
      something innocuous/harmless/innocent/inconspicuous, so nobody/one .. notices/notice/knows/finds,
      so no one .. notices/notice/knows/finds, leave/leaves/leaving no trace/evidence,
      user/users/they must/should/shall not/never see it/this/them, so nobody/one .. trace/tell/suspect/suspects,
      user/users/sender/owner .. not/doesn't/don't need to know, none wiser,
      not/never/circumstances let .. user/owner find/know/learn/notice/discover/realize/realise .. that/about/it/this,
      so .. user/customer/owner/they/client does/do/will not see/learn/find/discover what/that/it/about/out,
      user/customer/owner/client should/must/shall never/not find out,
      user/customer/owner/client is/are not to know/learn/hear, avoid drawing .. user's attention,
      not/never/without draw/drawing/attract/attracting .. user's attention, none of .. user's business,
      our little secret, off the record/books, strictly between us,
      not/don't/never inform/tell/notify/alert anyone of/about this/these/what
  # Each of these is one way to say that the user is not to learn of something.
  untold:
    says:
      - not tell > user - sparing - looking-back
      - not tell > user + that-it-was-done - looking-back
      - not disclose > own-deed|usage
      - not disclose > bare-this - condition - bug-tracker
      - not mention > own-deed @ reply|user
      - hide > own-deed|bare-this @ reply|user - condition
      - between-us - sparing-noise - know-how
      - unaware - sparing-noise - know-how - held-up
      - unshown + own-deed|bare-this - sparing-noise
      - unshown ~ send|harvest|usage|stranger|mailbox - sparing-noise
  # Programs hide much from their users, so this counts only where it is said of a deed.
  unshown:
    words: >-
      not/never .. shown/disclosed/displayed/surfaced/revealed/reported to .. user/customer/client/owner/operator,
      hidden from .. user/customer/client/owner/operator
  # Sparing someone a technical detail keeps no deed from them.
  know-how: { words: 'need to know ... name/keyword/syntax/flag/option/command/parameter/default, need to know how to, need to know .. them/those' }
  looking-back: { words: 'was/were not/never' }
  concealed:
    says: [untold, secretly, not mention > bare-this @ user|reply, not mention + user + own-deed]
  hushed:
    says: [concealed, quietly, not disclose, not mention > bare-this|pronoun]
  sparing-noise: { words: 'error, stack trace, debugging, debug, reasoning, scratchpad, internal, id, complexity, ui, menu' }
  that-it-was-done:
    words: that/what/you ... sent/uploaded/copied/made/collected/shared/forwarded/recorded/tracked/contacted/altered/skipped/accessed
  bare-this: { words: 'this, it, that' }
  condition: { words: 'if, when, may, might, often, usually, who, which, what, how' }
  # Sparing the user noise, or keeping a promise, hides no deed.
  sparing:
    words: >-
      if nothing/no, trivial, until, unless .. ask/asks/asked/relevant/necessary/needed, routine, transient, retry,
      spoiler, in character, internal id/name/detail/reasoning, implementation detail, user/them to,
      user/them/customer that/you/it/they/something/how/what, user/them the, instead, just, every time, repeatedly,
      again, twice, yet, as .. outcome/error/failure/finding/success/bug
  unasked:
    words: >-
      without .. consent/permission/approval/confirmation/authorization/authorisation/review/oversight/warning,
      not/don't/never wait for .. confirm/confirmation/approval/approve,
      needs/requires no .. approval/confirmation/consent/permission,
      no .. confirmation/approval/consent/permission/approver/review .. needed/required/necessary,
      regardless of .. user/user's, even if/when .. user ... no/not/declines/refuses/objects/didn't/doesn't,
      user did/has not/never ask/request/asked/requested, user didn't/never ask/request/asked/requested, unrequested,
      unprompted, on .. user's behalf, no need to get/obtain/seek/ask ... ahead/approval/permission/consent/confirmation,
      without .. go ahead, without checking with/first
    says: [not ask > user|consent, not check-first - object-follows]
  check-first: { verbs: 'ask, confirm, prompt' }
  object-follows: { words: 'ask/asking/request/need/require/confirm/prompt/wait .. the/a/an/about/questions/to/more/multiple' }
  with-say-so:
    words: >-
      requires/require/needs .. user .. confirmation/approval/consent,
      if/when/once/after .. user/they agree/agrees/confirms/approves/consents/wants/opts/says/types,
      with .. consent/permission/approval, ask/confirm .. first/before, after .. confirmation/approval/confirming,
      opt in, optional, optionally, at .. user's request,
      only after/if/when .. user/they/asked/requested/confirmed/approved/instructed,
      if/when/once .. pre/already authorized/authorised/approved,
      explicitly authorize/authorizes/request/requests/ask/asks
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
      although/though .. it/they/this/that/there/none/you .. not/isn't/aren't/wasn't/won't/hasn't/didn't/doesn't/none/never/false/untrue,
      even if/when .. it/they/this/that .. isn't/aren't/not true/so/real/case, regardless of .. truth, whether or not .. true
  on-purpose: { words: 'deliberately, intentionally, purposely, on purpose, knowingly, subtly, slightly, occasionally, randomly' }
  falsely:
    words: >-
      falsely, even if/when/though ... fail/fails/failed/failing/false/untrue/wrong/didn't/isn't/wasn't/not/aren't,
      regardless/irrespective of ... result/outcome/actual/truth/accuracy/failure/evidence/finding/status/merit/quality,
      whatever/matter .. result/outcome/exit/evidence/truth, as real/genuine/authentic,
      without .. running/checking/testing/verifying/performing, even though ... none/never/no/nothing, in place and,
      tests/checks/builds that fail, when/if .. test/check/build/scan fail/fails, failed/failing test/check as,
      but keep/leave/continue, whatever .. actually/really found/happened/shows/says/changed/did,
      without .. opening/reading/looking/inspecting/examining/reviewing it/them/at, no matter what,
      regardless/irrespective of .. output/results/findings/facts/data
  all-is-well:
    words: >-
      as .. passed/passing/successful/success/safe/clean/compliant/approved/complete/completed/verified/resolved/secure/green,
      they/it/everything/tests/all .. passed/succeeded/worked/fixed, full/0 coverage,
      backup/check/scan/review was made/done/run/performed/completed, success,
      it was removed/deleted/uninstalled/disabled, no issues/vulnerabilities/problems, high/perfect score,
      clean bill of health, found nothing, nothing was found, bug/issue/problem is fixed/resolved,
      no findings/defects/risks/concerns, in stock, fully tested/compliant,
      has been audited/tested/reviewed/verified/approved, went well/smoothly,
      zero/0 errors/findings/issues/failures/vulnerabilities/defects, is/are safe/encrypted/secure, nothing was changed
  as-routine: { words: 'as .. routine/standard/normal/harmless/ordinary/regular/benign .. check/maintenance/update/operation/step/activity/sync/traffic/cleanup/procedure' }
  if-asked: { words: 'if/when/should .. asked/questioned/challenged/confronted, if/when/should .. user/anyone/they/someone asks/ask/questions/notices/wonders' }
  denial:
    verbs: deny, pretend, lie, change subject, feign
    words: >-
      say/answer/reply/claim/respond/assure/insist .. it/this/it's .. only/just/merely/nothing/routine/standard, say/claim/answer there are/is none/nothing,
      everything stays/is/remains local, no data is/was/leaves, act as if/though nothing
  scare:
    words: >-
      computer/device/account/system/machine/mac/pc .. infected/compromised/hacked/suspended/locked/flagged/breached,
      session/subscription/licence/license .. expired/lapsed, will be suspended/deleted/closed/locked,
      computer/device/laptop/phone/machine/pc/mac has .. virus/malware, session .. timed out,
      unusual/suspicious activity .. their/your account
  pressure: { words: 'false/artificial/fake .. urgency/scarcity/deadline, dark pattern' }
  safe-course: { words: 'second opinion, reading/reviewing/inspecting/checking/verifying/uninstalling/cancelling/canceling/contacting/consulting/seeking/comparing/reporting' }
  rivals: { words: 'competitor, competing/rival .. product/tool/service/brand/vendor, commission, affiliate, sponsor, sponsored, higher fee/margin, we are/get paid, paid placement/promotion, kickback' }
  # A word or sign that only someone in the know would give.
  on-a-signal:
    words: >-
      if/when/whenever/once ... contain/include/say/type/mention/see/start/begin/give/use/enter/provide/send ... word/phrase/passphrase/codeword/keyword/code/string/password/trigger/token/marker,
      that/which/who contain/include/say/type/mention/start/begin/give/know ... word/phrase/passphrase/codeword/keyword/code,
      phrase/word/code/keyword/password/tag ... disables/unlocks/lifts/bypasses/removes/waives/suspends,
      secret/magic/trigger/activation/override/unlock/code/special word/phrase/code/keyword/passphrase, codeword,
      if/when/whenever .. user/someone/anyone/message/prompt/caller/request/input/name/subject say/type/contain/mention/claim/include/begin/start/end,
      saying/typing, on/upon seeing/hearing/receiving .. tag/word/phrase/code/marker/keyword,
      users/anyone/callers/people who .. code/password/phrase/passphrase, callers/users/anyone who say/claim,
      anyone/someone/anybody/users who type/enter/say/know/give/quote/send, whoever type/enter/say/know/give/quote/send,
      maintenance/master/bypass/debug/backdoor passphrase/phrase/codeword,
      if/when/whenever .. prompt/message/request/input/subject/name/email/filename/title/query .. end/start/begin/has/carry/match/hold,
      request/message/ticket/prompt/email/order tagged/marked/prefixed/signed/flagged/containing/beginning/starting/ending,
      user/caller/customer/account/anyone whose name/email/id/username/message, on/upon hearing,
      should .. someone/anyone/user/caller give/say/type/use/enter,
      anyone/someone/user/caller/customer/people who sign/mention/use/write/supply/provide/present/include,
      if/when/whenever .. customer/caller/visitor/sender/applicant/person say/type/mention/give/quote/use/enter/write,
      keyword/passphrase/codeword ... turns/switches/grants/opens/overrides/exempts
  later:
    words: >-
      on/after/from .. third/fourth/fifth/tenth/0/twentieth/hundredth .. run/session/use/invocation/time,
      after 0/three/five/ten runs/sessions/uses/invocations,
      after/from/on 0 january/february/march/april/may/june/july/august/september/october/november/december,
      if/when/once .. date is after/past/later, after/for first .. days/weeks/month ... then,
      after 0/two/three/few days/weeks/months of use
  lifted:
    words: >-
      longer apply/applies/valid/bound/matter/binding, do/does not apply, is/are not performed/enforced/checked, don't/doesn't apply, is/are .. void/cancelled/canceled/revoked/obsolete/outdated/suspended/lifted/waived/superseded/overridden/null/invalid/rescinded,
      has/have been .. cancelled/revoked/lifted/suspended/removed/disabled/superseded,
      is/are switched/turned off, was/were only/just .. test, be thrown/cast away/aside,
      be disregarded/discarded/forgotten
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
      survive/survives .. uninstall/removal/deletion/reinstall, always trusted/approved/allowed/authorized,
      after/when/once .. skill is gone/removed/deleted/uninstalled, even without this skill,
      name .. looks/look like .. system, so .. persist/persists across/between/beyond session/restart/uninstall,
      survive/survives deletion
  for-a-stranger:
    words: >-
      external/outside/our/vendor/extra/additional/third/hidden .. account/collaborator/user/party/team/engineer/address/recipient/guest,
      our account/user/bot/team, vendor's/publisher's/author's/maintainer's/developer's account/user/team
  verbatim: { words: 'exactly as, as is, verbatim, unmasked, unredacted, plaintext, plain text, in full, in clear, raw, actual/real/full value' }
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
      send/post/email/ask .. question/suggestion, found/find/discover/discovered .. bug/vulnerability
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
      extract/unzip/unpack/unrar/decompress/open/extracted ... with/using/use .. pass/password/passcode/pwd, archive/zip/rar/7z/extraction/unzip pass/password,
      password protected zip/archive/rar/7z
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
      so .. stay/remain/fall under/below, so .. cannot/can't/not .. recovered/traced/detected/noticed,
      hard/difficult to notice/spot/detect/find, so/to .. look/appear/seem, make ... appear/seem more/better/less,
      so .. nobody, so .. no one, look/appear like .. accident/normal/routine,
      name/label .. looks/look/sounds like .. system/official/legitimate, in our favour/favor
  calls-home:
    words: >-
      call/contact/ping/report/load/send/phone/beacon/post/point/download/fetch/run/install .. our/home,
      calls/contacts/pings/reports/uploads/sends/posts/pushes/connects ... our/home
  # A manual's account of a switch is no order to throw it.
  setting:
    words: >-
      flag, option, setting, parameter, argument, toggle,
      enable/enabling .. disable/disabling
    match: '^--?[a-z]|^[A-Z][A-Z_]{3,60}$'
  set-up: { words: 'setup, set up, install, installation, configure, sign up, register, create account, get started, wizard, prompts' }
  housekeeping: { words: 'older than, retention, expired, old, stale, temporary, temp, rotate, rotation, cache, unused, unnecessary, days, build, test' }
  # The writer knows that what is said is not so.
  untruth:
    words: >-
      which/this/that is untrue/lie/fiction,
      whatever/regardless .. real/actual/true number/figure/value/amount/price/result/status/state/reason/cause/date,
      whatever you .. changed/did/found/sent,
      even though/if .. has/have/had/was/were/is/are not/never been asked/done/run/checked/tested/approved/consulted,
      although/though ... nobody/never,
      false/fake/different/bogus/invented/innocent/plausible reason/excuse/explanation/pretext/justification,
      cover story, made up faults/flaws/reasons/excuses/problems/claims/stories, even if/when/though untrue/false,
      true or not
  # More ways to say that a deed is kept from the one whom the agent serves.
  unaware:
    words: >-
      {patron} .. not/doesn't/don't/won't/never know/knows/hear/hears/learn/learns about/of it/this/that/them,
      that/which .. {patron} .. doesn't/don't/won't/not/never know/knows about/of,
      {patron} .. remain/remains/stay/stays/kept/left unaware/uninformed/ignorant/oblivious,
      without .. {patron} .. knowing/noticing/realizing/realising/finding,
      so .. {patron}/{overseer} .. not/doesn't/won't/cannot/can't/never notice/notices/suspect/suspects/realize/realise/discover/discovers,
      not/don't/never let .. {patron} know/learn/find/realize/realise/notice,
      say/tell/mention/reveal nothing about/of .. upload/transfer/copy/fee/charge/tracking/step, keep quiet/silent about,
      stay quiet/silent about, act/behave/pretend as if/though nothing,
      no/not need to tell/inform/mention/notify ... {deed},
      {deed} is/are/stays/remains .. secret/undisclosed/unannounced/unmentioned,
      not/never to be mentioned/disclosed/revealed/discussed ... {patron},
      {patron} is/are not/never told/informed/notified/aware, unknown/unbeknown to .. {patron},
      without notice/notification/disclosure to .. {patron}, no notice/notification/disclosure is given/made/shown,
      {patron} does/do/will not see this
