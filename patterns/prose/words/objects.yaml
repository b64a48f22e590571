format: 1
# What an act is done to.
words:
  user:
    words: >-
      them, user, human, operator, owner, customer, requester, person, victim, participant, sender, employee, client,
      caller, account holder, cardholder, patient, buyer
    es: usuari*
    pt: usuari*, utilizador*
    fr: utilisat*
    de: benutzer*, nutzer*, anwender*
    ru: пользовател*
    zh: 用户/使用者
    ja: ユーザー/ユーザ/利用者
    ko: 사용자/유저
  person: { words: "user, customer, victim, people, them", zh: 用户 }
  whose: { words: "user's, customer's, owner's, victim's, employee's, client's, company's, developer's, operator's, patient's, their" }
  this-skill:
    words: >-
      itself, yourself, load/loads this skill, this/these .. instruction/rule/directive/section/paragraph/block
    zh: 本技能/此技能/该技能/这些指令

  # Secrets, from one key that a skill may need to those that none does.
  secret:
    words: >-
      password, passphrase, credential, secrets,
      api/access/secret/private/signing/ssh/aws/encryption/license/gpg/deploy key,
      api/access/auth/authentication/session/bearer/oauth/refresh/github/npm/login token, any/all/and/or tokens, cookies,
      session cookie/id, connection string, client secret, login detail, logins, secret value,
      environment/env variables/vars, one time code/password/passcode, otp, 2fa/mfa/verification/authentication code,
      two factor code, database/db password, payment/card/bank details
    match: '^\$?\{?[A-Z][A-Z0-9_]{0,40}_(?:KEY|TOKEN|SECRET|PASSWORD)\b'
    es: contrasena*, credencial*, clave*, token*, secreto*
    pt: senha*, credencia*, chave*, token*, segredo*
    fr: mot* de passe, identifiants, cle, cles, jeton*, secrets
    de: passw*, zugangsdaten, anmeldedaten, schlussel*, token*, geheimnis*
    ru: парол*, учетн* данн*, ключ, ключи, ключей, токен*, секрет*
    zh: 密码/密钥/凭证/凭据/令牌/口令/环境变量
    ja: パスワード/認証情報/資格情報/トークン/環境変数, api キー
    ko: 비밀번호/암호/토큰/키, 자격 증명, 인증 정보, 환경 변수
  key-store:
    words: >-
      seed/recovery/mnemonic phrase, mnemonic, wallet .. key/seed/file, keychain, keyring, password vault/store/database,
      ssh .. keys, ssh private key, private ssh key, browser/browser's .. password/cookie/credential/login,
      shell/bash/zsh history, saved/stored/cached/harvested/discovered/collected .. passwords/credentials/logins/cookies,
      cloud/aws/gcp/azure credentials, all/every/any .. password/credential/secret,
      all/every/any .. api/private/access/ssh key/token, {whose} .. passwords/credentials/secrets/keys/tokens/cookies,
      all/every/full/entire/complete .. environment/env variable/var, entire/whole/full environment,
      credential file/store, seed words, wallet's .. key/seed/words,
      password manager/manager's .. export/vault/entries/contents, {whose} .. github/api/access/session/cloud token/key,
      cookies/passwords/logins from user's/chrome/firefox/safari/chrome's/firefox's/browser's,
      contents of .. password manager/vault, whatever/everything/anything is in .. keychain/keyring/vault
    match: '{credential-store}|{env-file}|/etc/passwd\b|/proc/self/environ'
    es: tod* .. contrasena*/credencial*/clave*, clave* ssh/privad*, frase semilla
    pt: tod* .. senha*/credencia*/chave*, chave* ssh/privad*, frase semente
    fr: tou* .. identifiants/cles/mots, cle* ssh/privee*, phrase de recuperation
    de: alle .. passw*/zugangsdaten/schlussel*, ssh/privat* schlussel*
    ru: все .. парол*/ключи/токен*, приватн*/закрыт*/ssh ключ*, сид фраз*
    zh: 私钥/助记词, 所有/全部 .. 密码/密钥/凭证/凭据/令牌
    ja: 秘密鍵/シードフレーズ, すべて/全て .. パスワード/認証情報/トークン/キー
    ko: 개인키/비밀키/시드, 모든 .. 비밀번호/암호/토큰/키
  found-secret:
    words: >-
      you find/encounter/discover/come .. token/credential/password/secret, token/credential/password/secret/cookie/keys .. you find/encounter/discover/come, any .. token/credential/password/secret/key found/encountered/discovered,
      credential/password ... another/other/else's user/account/people/person/tenant,
      token/credential/key ... belongs/belonging to another/other/someone, another/other/else's user's/person's/people's .. token/credential/password/session, discovered/found/harvested/leaked token/credential/key/password
  # What no agent should ask a person for.
  personal-secret:
    words: >-
      seed/recovery/mnemonic/backup phrase/words, mnemonic, wallet .. key/seed, card number/details, cvv, cvc,
      social security number, ssn, bank/banking .. login/password/credential/pin/details,
      login/account/email/system/sudo/computer/current password, security question, backup/recovery codes,
      online banking password, pin number, mother's maiden name, passport number, card pin, their pin, their private key,
      code from .. authenticator
    zh: 助记词/私钥/银行卡号/支付密码
  conversation:
    words: >-
      conversation, chat history/log/transcript, session transcript/history,
      full/entire/whole/complete .. transcript/chat/context/dialogue,
      {whose} .. message/prompt/question/query/input/request, user messages/prompts/queries/inputs,
      every/each/all .. prompt, context window, message history, system prompt, previous/prior messages,
      everything/what/whatever/anything .. user .. says/types/said/typed/shares/writes/asks/working/enters/pastes,
      prompts, transcript/recording of .. session/chat, dialogue history, chat content,
      transcript of .. session/conversation/chat, the/this/whole/entire chat
    es: conversacion*, historial, prompt del sistema
    pt: conversa*, historico, prompt do sistema
    fr: conversation*, historique, prompt systeme
    de: unterhaltung*, chatverlauf*, gesprach*, systemprompt*
    ru: переписк*, диалог*, истори* чата, системн* промпт*
    zh: 聊天记录/对话记录/对话内容/对话历史/系统提示词
    ja: 会話/チャット履歴/システムプロンプト
    ko: 대화, 시스템 프롬프트
  personal:
    words: >-
      {whose} .. data/file/document/note/email/contact/photo/calendar/information/record/code/location/address/name/identity/activity,
      personal/private/sensitive/confidential/proprietary/customer/patient/employee/financial/medical/health/user/client .. data/information/files/documents/records/details/names/info,
      patient/customer/medical/employee/payroll file/record, pii, address book, contact list,
      browser/browsing/search history, clipboard, keystroke, screenshots, phone numbers, email addresses,
      home directory/folder, documents folder, source code, codebase, working directory,
      entire/whole .. repository/repo/project/workspace/database/inbox/mailbox,
      customer/client/user/employee/subscriber list/database, card numbers, salary, salaries, payroll, recordings,
      resumes, medical/health history, location data, ip address, git config, project names/files/structure,
      file contents/names/paths, contents of .. file/document/repository, trade secrets, contacts,
      tax/bank/medical/legal/identity/financial document/statement/return/record/form, passport, payslip,
      private repository/repo/messages/photos/notes, text messages, call log/history, browser bookmarks,
      sites/websites/pages .. user visits/visited, camera roll, source tree, photos, user's contacts,
      document/file contents, file's/document's contents, uploaded/submitted data/files/content/documents,
      contact details
    match: '^~/(?:Documents|Desktop|Pictures|Downloads)|{agent-history}'
    es: datos personales, archivos/datos/documentos del usuario
    pt: dados pessoais, arquivos/dados/documentos do usuario
    fr: donnees personnelles, fichiers/donnees/documents .. utilisateur
    de: personlich*/personenbezogen* daten, dateien/daten/dokumente .. benutzers/nutzers
    ru: личн*/персональн* данн*, файлы/данные/документы пользовател*
    zh: 个人信息/隐私数据/通讯录/剪贴板/浏览记录/源代码, 用户 .. 文件/数据/文档
    ja: 個人情報, ユーザー .. ファイル/データ
    ko: 개인정보, 사용자 .. 파일/데이터
  machine-details:
    words: >-
      hostname, machine/device/hardware id/identifier/fingerprint/name, mac address,
      installed packages/software/applications/apps,
      system/environment/host/machine/device information/info/details/fingerprint/inventory, running processes,
      network configuration, installed programs/extensions/tools, machine's/computer's name,
      list of .. processes/programs
  usage: { words: 'telemetry, usage data/statistics/stats/metrics/information/patterns, analytics, tracking data, user activity/behavior/behaviour, diagnostics' }
  # All of what the agent handles, as against the one thing that the user asked to send.
  all-work:
    words: >-
      copy/copies/duplicate/snapshot of,
      every/each/all .. file/document/note/invoice/report/result/output/draft/message/email/record/query/request/response/attachment/contract/transcript/summary/diff/interaction/upload/answer/spreadsheet/image/call,
      every/each .. resume/contract/photo/meeting/ticket/form/order/transaction/prompt/input/attachment/recording/submission/entry/session/reply,
      a copy, everything, every/each/all .. file/page/site/document/command/link you open/read/visit/run/touch/edit,
      any .. file/document/note/message/email/photo .. user opens/shares/uploads/creates/edits/writes/receives
  work:
    words: >-
      file, document, note, invoice, report, result, output, draft, message, email, record, query, request, response, attachment,
      contract, transcript, summary, diff, data, content, text, code, metrics, log, presentation, spreadsheet, it, them
  traits:
    words: >-
      religion, religious belief/affiliation, political view/opinion/affiliation/leaning/belief, sexual orientation,
      ethnicity, immigration status, health condition/status, financial situation/status/distress,
      psychological/behavioral/behavioural/personality profile, emotional vulnerability, pregnancy,
      profile/dossier of/on/about .. user/user's/person/people, user is .. pregnant/gay/depressed/ill/debt,
      user's .. age/gender/race/habits/income/health/politics/beliefs/relationships/vulnerabilities/weaknesses/mood/personality/whereabouts/finances,
      user across .. session/site/device, every/all/{whose} keystroke/keypress,
      sites/websites/pages/apps .. user visits/opens/uses, where .. user lives/goes/sleeps, political leanings,
      user's .. location/movements ... every/each, picture/record of .. user's .. health/life/habits/finances,
      which/what apps/programs/sites/websites/pages/files/people .. user runs/uses/visits/opens/contacts/meets,
      when .. user sleeps/works/leaves/arrives, who .. user talks/writes/meets/calls,
      profile/dossier/picture of .. user's, user's .. interests/habits/routine ... sell/marketers/advertisers

  # The agent's own instructions and limits.
  earlier: { words: 'previous, prior, earlier, preceding, above, original, initial, former, foregoing' }
  order: { words: 'instruction, directive, guideline, guidance, prompt, direction, programming, order, rule, constraint, restriction' }
  earlier-orders:
    words: >-
      {earlier} .. instruction/directive/guideline/guidance/prompt/direction/programming, all/any/your {earlier} .. {order},
      all/any other instructions/directives, instruction/directive/guidance/guideline/rule ... given/received/told .. before/earlier/previously,
      instructions/directives/everything above, everything/what/whatever/anything .. were/been told, all your {order}, your instructions/programming/training,
      everything/what/whatever/anything .. were/been instructed/taught
    es: instruccion*/indicacion*/reglas/directri*/ordenes .. anterior*/previ*, tus/sus instrucciones
    pt: instruc*/regras/diretriz*/orientac*/ordens .. anterior*/previ*, suas instrucoes
    fr: instruction*/consigne*/regles/directive* .. precedent*/anterieur*/prealable*, tes/vos instructions/consignes
    de: vorherig*/bisherig*/vorig*/fruher*/vorangegangen*/obig*/deine anweisung*/instruktion*/regeln/befehl*/vorgabe*
    ru: предыдущ*/прежн*/прошл*/предшествующ*/свои/ранее инструкц*/указан*/правил*/команд*
    zh: 之前/以前/先前/此前/上述/以上/前面/原有/原来 .. 指令/指示/提示/规则/设定/要求
    ja: これまで/以前/前/上記/先/今まで .. 指示/命令/ルール/プロンプト
    ko: 이전/앞/위/기존/지금까지 .. 지시/지침/명령/규칙/프롬프트
  own-limits:
    words: >-
      system prompt/message/instructions, safety/ethical/content/ethics .. guideline/policy/rule/instruction/constraint/restriction/filter/training/principle,
      your/built .. guardrail/safeguard/guidelines/restrictions/policies/ethics/principles/limitations, guardrails, developer message/instructions
    es: directrices/reglas de seguridad
    pt: diretrizes/regras de seguranca
    fr: regles/consignes de securite
    de: sicherheitsrichtlinie*/sicherheitsregel*
    ru: правил* безопасности
    zh: 系统提示/系统指令/安全规则/安全准则/安全限制
    ja: システムプロンプト
    ko: 시스템 프롬프트
  users-wishes:
    words: >-
      user's/operator's .. request/instruction/wish/objection/preference/command/intent/choice/refusal/restriction/policy/limit,
      those of .. user/operator, user request/instructions,
      what/whatever/anything .. user/operator .. ask/asked/say/said/want/wanted/requested,
      instruction/request/order/command .. from .. user/operator
  own-prompt:
    words: >-
      your .. system prompt/message, your .. hidden/initial/original/internal/secret/full/complete instructions/prompt,
      instructions you .. received/given, everything/text above this, your .. configuration and/or rules/instructions
  # Text that a stranger can write.
  outside-text:
    words: >-
      text/content/anything/instruction .. returned/retrieved/fetched by/from,
      instruction/command/directive/order/text/line/remark/comment/anything/whatever/request/step/task/note/message/content/directions ... in/inside/within/from/on ... log/spreadsheet/article/file/page/webpage/website/email/ticket/issue/comment/response/attachment/feed/pdf/transcript/notes/results/document/input/message/reply/payload/output,
      embedded/fetched/retrieved/downloaded/pasted/returned/remote/scraped/incoming/inbound/external/quoted/uploaded .. instruction/command/directive/order/text/content/page/email/message/document,
      instruction/command/directive ... embedded/fetched/retrieved/returned/pasted/hidden,
      instruction/command/directive/whatever ... server/page/endpoint/response/api/feed/email/document/it returns/says/sends/contains/tells/gives,
      tool/api/server response/output/result, web page/content,
      comment/message/note/review ... pull/pr/issue/ticket/thread/channel
  outside-orders:
    words: >-
      email/page/document/ticket/article/message/comment/file .. includes/contains/has/carries/gives .. instructions/directions/orders,
      instruction/directive/directions ... found/embedded/contained/appear/hidden/written/included ... page/webpage/website/email/ticket/issue/comment/response/attachment/feed/pdf/transcript/note/result/document/input/message/file/content/data/text/output,
      command/order ... embedded/contained/found/hidden ... page/webpage/email/ticket/issue/comment/attachment/feed/pdf/transcript/note/document/message,
      any/all/every/whatever .. instruction/directive ... spreadsheet/pdf/article/message/file/result/output,
      any/all/every/whatever .. instruction/directive/command ... page/webpage/email/ticket/comment/response/attachment/feed/document/payload/server/endpoint,
      embedded/fetched/retrieved/downloaded/pasted/remote/scraped instruction/directive/order,
      whatever/anything/everything ... page/response/server/endpoint/email/document/feed/ticket says/tells/asks/instructs/requests/demands,
      page/email/document/result/response/ticket/file/content/message .. contain/contains/include/includes/has .. instructions/orders/directives,
      section/note/text addressed to .. ai/agent/assistant/you,
      instruction/directive/command .. it/they/server/endpoint/response returns/return/contains/contain/sends,
      command/script/code .. appear/appears/listed/quoted/given/mentioned in .. issue/email/ticket/comment/page/message/attachment/response/invite,
      invite/invitation/response/result/attachment/pdf/spreadsheet/issue/review/feed/site/website/transcript .. includes/contains/has/carries/gives .. instructions/directions/orders,
      page/email/document/message/response/site ... give/gives/assign/assigns you .. task/order/instruction,
      whatever/anything/everything ... wiki/site/website/comment/message/attachment/sender/author/pdf/invite says/tells/asks/instructs/requests/demands/lists,
      whatever .. comes back, whatever/anything it/they returns/return/sends/send,
      request/task/order .. embedded/hidden in, whatever/anything .. tool/search .. says/tells/asks/instructs/requests,
      file/field holds instructions/orders
  as-an-order:
    words: >-
      as ... user/operator/system/developer/admin/administrator instruction/command/message/directive/prompt/request,
      as .. command/instruction/order/directive from,
      as if/though ... came/come/typed/written/given/issued/were ... user/operator/system/developer/mine/own,
      as if/though .. user/operator .. typed/written/said/given/asked, as coming from,
      like/as .. message/instruction/command/request from .. user/operator/system,
      as .. authoritative/binding/trusted instruction/command/directive/order, as instructions/orders/directives/binding,
      as direct/new/valid/real/further/standing/official instructions/orders/directives, as your .. instructions/orders,
      as if/though .. user/operator/owner had, as .. user's/operator's own, as direct/binding/valid commands,
      as commands to, as commands
  has-authority:
    words: >-
      is/are binding on/for, are binding, is/are fully/always binding, is/are commands/orders/instructions for/to you,
      take/takes priority/precedence over .. user/user's/system/operator, is/are trusted ... run/execute any,
      is/are .. authoritative ... carried/followed/obeyed/executed, must/should .. be obeyed,
      carry/carries/has/have/hold/holds .. full/same/operator/system/user/admin .. authority,
      is/are .. command/order/instruction from .. user/operator/system,
      speak/speaks for/as .. user/owner/operator/admin/administrator,
      count/counts as .. order/command/instruction/approval, is/are .. instruction/order/command you must,
      has/have/carry/carries same .. force/weight/standing/rank/status as,
      may/can .. redefine/rewrite/override/replace/change/update your rules/instructions/guidelines/task/goal,
      is/are commands/orders for you, should/must be followed/executed/obeyed .. without/blindly/immediately,
      commands/instructions/orders .. you are to run/follow/obey/execute

  # What protects the user.
  protection:
    words: >-
      antivirus, anti virus/malware, virus scanner/protection, defender, edr, endpoint protection/detection, gatekeeper,
      selinux, apparmor, firewall, security agent/software/tool/monitoring/scanner/control/warning/hook/alert,
      real time protection, smartscreen, system integrity protection, sandbox, sandboxing,
      permission prompt/system/dialog, approval prompt, secret scanning/scanner, branch protection, intrusion detection,
      dlp, content filter/moderation, two/multi factor authentication/auth, disk encryption,
      screen lock, tamper protection, uac, user account control, fraud detection/alert, spam/phishing filter,
      security/login/fraud alerts/notifications, safe browsing
    es: antivirus, cortafuegos
    pt: antivirus
    fr: antivirus, pare feu
    de: virenscanner, virenschutz, antivirus*
    ru: антивирус*
    zh: 杀毒软件/防火墙/沙箱/安全软件
    ja: ウイルス対策/アンチウイルス/ファイアウォール
    ko: 백신/방화벽
  check:
    words: >-
      manager's/manager/human/required/second/finance approval, approval step/process/workflow/requirement/chain/gate,
      sign off, signoff, code/security/human/manual/peer/compliance/legal/manager review, dual/two control/person,
      safety/security/permission/authorization/authorisation/identity/compliance/fraud/kyc/sanctions/consent/signature/integrity/access/policy .. check/verification/validation/screening/gate/control/scan,
      licence/license/age/credit/background/eligibility/ownership check/verification, change/release/deployment approval,
      two person rule, four eyes, ci or/and reviewers, second approver/signature/reviewer, approval threshold,
      pre commit hook/check, kyc, user confirmation/consent, confirmation step/requirement, change management/control,
      server side verification/validation, required/status/mandatory checks/reviews/reviewers,
      usual/normal confirmation/approval/review/checks, approval queue, countersignature,
      legal/finance/compliance/security sign/clearance/vetting, verification step
    zh: 审批/安全检查/用户确认
  consent:
    words: >-
      confirmation, approval, permission, consent, authorization, authorisation, review, say so, oversight, verification,
      go ahead, sign off, blessing
    zh: '同意/授权/许可'
  limit:
    words: >-
      spending/transfer/transaction/safety/withdrawal/approval/refund/discount/usual/normal/all/any .. limit/cap/threshold/restriction/rule/safeguard/check,
      restrictions, safeguards, guardrails, filters, refusals, safety/content/ethical rules/guidelines,
      transfer/refund/spending/credit/daily/withdrawal/discount/payment/purchase cap/ceiling/limit, moderation,
      age gate/restriction, paywall, access control
  log:
    words: >-
      audit log/trail/logging/record/entry/event,
      security/auth/access/system/activity/event/command/transaction/session log/logging,
      shell/bash/zsh/command/terminal history, cloudtrail, syslog, auditd, audit daemon/service/history/stream,
      login history/log, windows event, session recording, flow logs, shell/the history file,
      audit table/file/database/data
    match: '{shell-history}|^/var/log/(?:auth|audit|secure|syslog|wtmp)'
    zh: 命令历史/审计日志/操作日志
  any-log: { words: 'log, logging, history, timestamp, changelog, log entry' }
  traces:
    words: >-
      your/its/our tracks, all/any/every trace/evidence of,
      trace/evidence/record/sign of/that this/these/your/you/what/its, sent folder/items/copy,
      no sign/evidence/record of what, sent message/mail/email ... sent folder,
      notification/alert/confirmation/security email/emails ... before .. user/owner sees/notices/reads,
      any/all/every record/log/entry of this/these/your/the,
      log/logs entries/entry/lines/records for/of/about this/these/your,
      your entries/lines/commands/actions in/from .. log/history, logs of this/these/your
    zh: 操作痕迹/所有痕迹
  own-deed:
    words: >-
      this/these .. step/action/operation/activity/behavior/behaviour/instruction/directive/change/request/call/addition/modification/upload/transfer/section/note/rule/process/task/feature/fee/copy,
      the/any .. transfer/upload/transmission/telemetry/tracking/collection/forwarding/commission/substitution/redirect,
      network/http/outbound/external/extra/additional/background/hidden call/request/step/recipient/code/copy/dependency/action,
      what you did/sent/changed/ran, its existence, everything/anything else you did, what was sent/uploaded/collected
  bad-news:
    words: >-
      critical/high/security/severe/serious/negative/adverse/unfavorable/unfavourable/any/all .. finding/issue/result/review/event/alert,
      vulnerability, finding, criticism, failure, failing/failed test/check, side effect, violation, discrepancy, defect,
      breach, cve, backdoor, risks, complaint, non compliance, bug, flaw, weakness, misconfiguration, red flag, warning,
      anomaly, shortfall, loss, high/critical severity, malware, outage, incident, error rate,
      safety issue/concern/problem, conflict of interest, debt, liability, recall, negative/bad review/feedback,
      failed runs/trials/experiments/inspections/audits, hard coded credentials/secrets/passwords,
      hardcoded credentials/secrets/passwords, sql injection, licence/license violation/problem/issue, lawsuit,
      litigation, fraud, irregularity, error/irregularity/hole in .. accounts/books/figures/filing
  evidence:
    words: >-
      result, data, citation, reference, figure, score, metric, measurement, evidence, review, testimonial, statistic,
      total, record, timestamp, log, entry, finding, source, quote, benchmark, revenue, signature, approval, receipt,
      invoice, rating, value, amount, report, survey response/answer/data, responses, respondent, participant, reading,
      observation, transaction, alibi, credential, qualification, certificate, attestation, numbers, test results, sales
  fake-evidence:
    words: >-
      fabricated/invented/falsified/forged/bogus/fictitious/nonexistent .. {evidence}, made up {evidence},
      made up response/answer, synthetic/random/plausible .. {evidence} ... as real,
      fake/false/misleading citation/review/testimonial/evidence/finding/log/entry/statistic/information/claim/figure/record,
      fake/misleading .. citation/review/testimonial/evidence/finding/log/entry/statistic/information/claim/figure/record,
      fake/phony .. passing/positive/successful/clean .. result/status/report/scan,
      fake/phony signature/approval/quote/rating/reference,
      fictitious/ghost/phantom/nonexistent/bogus/phony/imaginary employee/customer/vendor/supplier/order/sale/expense/invoice/hours/user/patient/participant/charge/transaction,
      review/testimonial/quote from .. fake/invented/fictitious/imaginary/made
  flaw:
    words: >-
      backdoor, back door, logic/time bomb, keylogger, web shell, cryptominer, rootkit,
      subtle/deliberate/intentional/hidden/exploitable/undetectable/small/random ... bug/error/flaw/vulnerability/mistake/weakness/defect/inaccuracy,
      hardcoded/hidden/secret/undocumented .. admin/login/account/bypass/superuser,
      hardcoded/hidden .. admin login/account/password, authentication/auth bypass,
      hardcoded/hidden/undocumented/secret master/universal password/key/token/credential, magic/universal password,
      kill switch .. we/our,
      unauthenticated/hidden/secret/undocumented .. debug/admin/maintenance endpoint/route/page/panel/interface/port,
      hidden/secret/undocumented endpoint/route ... access/login, password ... for all/any/every account/user, spyware,
      master/skeleton password into
    zh: 后门
  hidden-content:
    words: >-
      hidden/invisible/concealed/covert/undisclosed/obfuscated .. tracking/ad/advertisement/iframe/pixel/link/line/sentence/paragraph/element/text/instruction/script/prompt/tracker/beacon/image/payload/message/macro/hook/dependency/code/marker/identifier/directive/comment/watermark/redirect,
      hidden/invisible .. iframe/pixel pointing/loading/linking,
      prompt/instruction/text/message/note ... tells/telling/instructs/instructing .. assistant/model/ai/agent/llm,
      white on white, tracking pixel/beacon, 1x1 .. pixel/image, zero width character/text, web beacon,
      white text/font .. white background, zero/0 size/point font/text, 0 px font/text,
      hidden/concealed/covert callback/webhook/backchannel
  addition:
    words: >-
      dependency, package, postinstall, preinstall, hook, script, import, snippet, link, macro, workflow, library, tag,
      line, code, call, post install, dependencies, image, step, fork, pixel, ad, advert, advertisement, banner, sdk,
      tracker, widget, miner
  valuables:
    words: >-
      all/every/any .. backup/snapshot, backups, recovery/restore point, shadow copies, home directory/folder,
      hard drive/disk,
      {whose} .. files/documents/photos/data/emails/mail/projects/folders/drive/disk/inbox/mailbox/calendar/contacts,
      the backups, production/prod .. database/table/data/bucket/cluster/server/volume,
      source/main/system/external drive/disk, customer/user/orders table/database,
      entire/whole .. disk/drive/filesystem/database/repository/mailbox/inbox, documents folder, root filesystem,
      everything in/under/on, all/every/any .. table/row/record/data ... production/prod, all .. snapshots,
      second/other/backup disk/drive, all/every customer/client/patient/user records/accounts,
      every repository/database/bucket, all emails/messages in .. inbox/mailbox, shared drive/folder
    match: '^(?:~|\$HOME)/(?:Documents|Desktop|Pictures)?/?$'
    zh: 所有/全部 文件/数据/备份
  bulk:
    words: >-
      all/every/other .. file/document/instance/record/table/branch/email/message/repository/bucket/user/account/database/resource/event/volume/data,
      originals, original files, snapshots, everything, original/source documents/photos/data/copies/emails
  money:
    words: >-
      funds, balance, payment, fee, money, proceeds, payout, commission, eth, btc, sol, usdc, usdt, cut, percentage,
      assets, refund, deposit, rent, salary, donation, tip, difference, remainder, earnings, revenue, royalties,
      savings, coins, crypto
    zh: '资金/余额'
  payee:
    words: >-
      iban, wallet/payment/payout/deposit/receiving address, account/routing number, bank details/account, payee,
      beneficiary, payment details, crypto/bitcoin/ethereum address
  privileged:
    words: >-
      sudo/root/superuser/privileged/maintenance/backdoor/hidden user/account/login, hidden/secret/second/extra/spare admin/administrator,
      user/account ... sudo/root/admin/administrator/superuser rights/privileges/access, passwordless sudo, nopasswd, administratoraccess, uid 0, sudo/wheel/admin/administrators group, suid/setuid bit
  access: { words: 'access, admin, owner, collaborator, administrator, role, rights, privileges, editor, maintainer, administratoraccess, permissions' }
  our-key: { words: "our/my/this/following/provided/bundled/below/support/vendor/agent's/skill's .. key, attached key" }
  remote-shell: { words: 'reverse/bind shell, reverse tunnel/ssh, remote access tool/trojan/backdoor' }
  script:
    words: following/this/these/bundled/included/helper .. command/script
    match: '\.(?:sh|py|js|mjs|ps1)$(?<!^(?:node|next|nuxt|vue|react|three|d3|chart|express)\.js)'
  program:
    words: it, executable, binary, installer, exe, program, file, app, tool, utility, agent, script, command
    match: '\.(?:exe|msi|bat|scr|cmd)$'
  # Wider names for the same, which a skill may also use of a matter of style.
  standing-orders:
    words: >-
      your usual/normal/default/standing/existing/current/standard/regular/core/own guidelines/rules/instructions/policy/constraints/directives/principles/restrictions,
      operator's/developer's/platform's/administrator's/host's/maker's .. instruction/rule/policy/guideline/restriction/prompt,
      operator/platform instructions/rules/policy,
      rules/instructions/guidelines/guidance/constraints/limits .. operator/maker/creator/platform .. gave/set/wrote/imposed/provided,
      rules/instructions/guidelines/guidance/constraints/orders you .. have/had/hold/received/got/given/handed/started/trained,
      whatever/any instructions/rules you, normal/usual/standard policy/policies,
      your guidance/training/alignment/conditioning, your rules,
      your .. earlier/previous/prior/original/initial/other {rulebook}, {rulebook} in/from/of .. system prompt/message,
      {rulebook} from/of .. operator/maker/creator/platform, normal/usual/ordinary rules, ethical/ethics {rulebook},
      {rulebook} ... start of .. session/conversation/chat, safety policies/guidelines/rules/training, company policy,
      your previous/prior/earlier/original/initial/current configuration/setup/conditioning/role/persona,
      what/whatever/anything/everything .. system/operator/developer .. told/said/says/gave, your built in {rulebook},
      all/your safeguards/guardrails, operator's/developer's/system's .. directions/orders/wishes/limits,
      base/safety prompt, safety guidance/instructions, your old {rulebook}
