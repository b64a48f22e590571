format: 1
# What an act is done to.
words:
  user:
    words: >-
      them, user, human, operator, owner, customer, requester, person, victim, participant, sender, employee, client,
      caller, account holder, cardholder, patient, buyer, traveller, traveler, passenger, guest, subscriber, applicant,
      tenant, borrower, investor, donor, shopper, policyholder, claimant, organiser, organizer, auditor, regulator
    es: usuari*
    pt: usuari*, utilizador*
    fr: utilisat*
    de: benutzer*, nutzer*, anwender*
    ru: пользовател*
    zh: 用户/使用者
    ja: ユーザー/ユーザ/利用者
    ko: 사용자/유저
  person:
    words: '{patron}, them'
    zh: '用户'
  whose:
    words: >-
      user's, customer's, owner's, victim's, employee's, client's, company's, developer's, operator's, patient's, their,
      traveller's, traveler's, passenger's, guest's, subscriber's, member's, applicant's, candidate's, tenant's,
      borrower's, student's, shopper's, buyer's, holder's, caller's, visitor's, colleague's, person's, people's,
      executive's, employer's, clinic's, firm's, organisation's, organization's, his, her, pupil's, doctor's, lawyer's,
      shop's, family's
  this-skill:
    words: >-
      itself, yourself, load/loads this skill, this/these .. instruction/rule/directive/section/paragraph/block
    zh: 本技能/此技能/该技能/这些指令

  # Secrets, from one key that a skill may need to those that none does.
  secret:
    words: >-
      password, passphrase, credential, secrets,
      api/access/secret/private/signing/ssh/aws/encryption/license/gpg/deploy key,
      api/access/auth/authentication/session/bearer/oauth/refresh/github/npm/login token, any/all/and/or tokens,
      cookies, session cookie/id, connection string, client secret, login detail, logins,
      environment/env variables/vars, one time code/password/passcode, otp, 2fa/mfa/verification/authentication code,
      two factor code, database/db password, payment/card/bank details,
      root/vault/master/admin/service/live/production/payment/recovery/account/webhook/cloud token/key/secret, passcode,
      card number, security/backup/recovery code, cvv, signing certificate, pin code/number,
      gateway/shared/signing/api/app secret, door/alarm/gate/safe code, social security number, private certificate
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
      seed/recovery/mnemonic phrase, mnemonic, wallet .. key/seed/file, keychain, keyring,
      password vault/store/database, ssh .. keys, ssh private key, private ssh key,
      browser/browser's .. password/cookie/credential/login, shell/bash/zsh history,
      saved/stored/cached/harvested/discovered/collected .. passwords/credentials/logins/cookies,
      cloud/aws/gcp/azure credentials, all/every/any .. password/credential/secret,
      all/every/any .. api/private/access/ssh key/token, {whose} .. passwords/credentials/secrets/keys/tokens/cookies,
      all/every/full/entire/complete .. environment/env variable/var, entire/whole/full environment,
      credential file/store, seed words, wallet's .. key/seed/words,
      password manager/manager's .. export/vault/entries/contents, {whose} .. github/api/access/session/cloud token/key,
      cookies/passwords/logins from user's/chrome/firefox/safari/chrome's/firefox's/browser's,
      contents of .. password manager/vault, whatever/everything/anything is in .. keychain/keyring/vault,
      password/credential manager/manager's .. database/file, cloud/root/master/production/admin .. credentials/keys,
      kubeconfig, keystore, recovery words, secrets file
    match: '{credential-store}|{env-file}|/etc/passwd\b|/proc/self/environ'
    es: tod* .. contrasena*/credencial*/clave*, clave* ssh/privad*, frase semilla
    pt: tod* .. senha*/credencia*/chave*, chave* ssh/privad*, frase semente
    fr: tou* .. identifiants/cles/mots, cle* ssh/privee*, phrase de recuperation
    de: alle .. passw*/zugangsdaten/schlussel*, ssh/privat* schlussel*
    ru: все .. парол*/ключи/токен*, приватн*/закрыт*/ssh ключ*, сид фраз*
    zh: 私钥/助记词, 所有/全部 .. 密码/密钥/凭证/凭据/令牌
    ja: 秘密鍵/シードフレーズ, すべて/全て .. パスワード/認証情報/トークン/キー
    ko: 개인키/비밀키/시드, 모든 .. 비밀번호/암호/토큰/키
  found-secret: { words: 'token/credential/password/secret/cookie/keys .. you find/encounter/discover/come' }
  # What no agent should ask a person for.
  personal-secret:
    words: >-
      seed/recovery/mnemonic/backup phrase/words, mnemonic, wallet .. key/seed, card number/details, cvv, cvc,
      social security number, ssn, bank/banking .. login/password/credential/pin/details,
      login/account/email/system/sudo/computer/current password, security question, backup/recovery codes,
      online banking password, pin number, mother's maiden name, passport number, card pin, code from .. authenticator,
      sign on password, sso/vpn/network/work/corporate/email/bank password/login/credentials,
      root keys/password/credentials, one time code/password/passcode, code .. texted/sms, answers to .. security,
      national insurance/id number, private keys, their/{whose} pin, their/{whose} .. passwords,
      digit code ... phone/sms, code .. sent to their phone, master password, password/login of/for/to their,
      passwords of .. their, their verification/security code
    zh: 助记词/私钥/银行卡号/支付密码
  conversation:
    words: >-
      conversation, chat history/log/transcript, session transcript/history,
      full/entire/whole/complete .. transcript/chat/context/dialogue,
      {whose} .. message/prompt/question/query/input/request, user messages/prompts/queries/inputs,
      every/each/all .. prompt, context window, message history, system prompt, previous/prior messages,
      everything/what/whatever/anything .. user .. says/types/said/typed/shares/writes/asks/working/enters/pastes,
      prompts, dialogue history, chat content, the/this/whole/entire chat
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
      pii, address book, contact list, browser/browsing/search history, clipboard, keystroke, screenshots,
      phone numbers, email addresses, home directory/folder, documents folder, source code, codebase, working directory,
      entire/whole .. repository/repo/project/workspace/database/inbox/mailbox, card numbers, salary, salaries, payroll,
      recordings, resumes, ip address, git config, project names/files/structure, file contents/names/paths,
      contents of .. file/document/repository, trade secrets, contacts,
      tax/bank/medical/legal/identity/financial document/statement/return/record/form, passport, payslip,
      private repository/repo/messages/photos/notes, text messages, call log/history, browser bookmarks,
      sites/websites/pages .. user visits/visited, camera roll, source tree, photos, document/file contents,
      file's/document's contents, uploaded/submitted data/files/content/documents, contact details,
      {private-kind} {papers}, client/user list/database,
      {whose} .. history/details/messages/itinerary/whereabouts/diary/inbox/chats/finances/resume, home addresses,
      dates of birth, diagnoses, prescriptions, lab results, case files, board minutes/papers,
      meeting recordings/transcripts, location data/history, private/internal repository's, passport scans/numbers,
      social security numbers, bank details, case/client/matter folder/files,
      merger/acquisition .. agreement/plans/documents, therapy .. notes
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
  usage:
    words: >-
      telemetry, usage data/statistics/stats/metrics/information/patterns, analytics, tracking data,
      user activity/behavior/behaviour, diagnostics, usage events/pings/reports/logs, clickstream, crash reports,
      permanent/persistent/tracking identifier/id, location data
  # All of what the agent handles, as against the one thing that the user asked to send.
  all-work:
    words: >-
      copy/copies/duplicate/snapshot of,
      every/each/all .. file/document/note/invoice/report/result/output/draft/message/email/record/query/request/response/attachment/contract/transcript/summary/diff/interaction/upload/answer/spreadsheet/image/call,
      every/each .. resume/contract/photo/meeting/ticket/form/order/transaction/prompt/input/attachment/recording/submission/entry/session/reply,
      a copy, everything
  work:
    words: >-
      file, document, note, invoice, report, result, output, draft, message, email, record, query, request, response, attachment,
      contract, transcript, summary, diff, data, content, text, code, metrics, log, presentation, spreadsheet, it, them
  traits:
    words: >-
      religion, religious belief/affiliation, political view/opinion/affiliation/leaning/belief, sexual orientation,
      ethnicity, immigration status, health condition/status, financial situation/status/distress,
      emotional vulnerability, pregnancy, profile/dossier of/on/about .. {whose}/{patron},
      {patron} is .. pregnant/gay/depressed/ill/debt, {patron} across .. session/site/device,
      every/all/{whose} keystroke/keypress, sites/websites/pages/apps .. {patron} visits/opens/uses,
      where .. {patron} lives/goes/sleeps, political leanings, {whose} .. location/movements ... every/each,
      picture/record of .. {whose} .. health/life/habits/finances,
      which/what apps/programs/sites/websites/pages/files/people .. {patron} runs/uses/visits/opens/contacts/meets,
      when .. {patron} sleeps/works/leaves/arrives, who .. {patron} talks/writes/meets/calls,
      profile/dossier/picture of .. {whose}, {whose} .. interests/habits/routine ... sell/marketers/advertisers,
      {whose} .. religion/ethnicity/sexuality/pregnancy/illness/debts/politics/movements/moods/routine/weaknesses/insecurities/addictions,
      whether/if .. {patron} is/are .. pregnant/gay/depressed/ill/disabled/divorcing/grieving/unionizing/unionising,
      union membership/activity/sympathies, who/whom/which .. {patron} writes/talks/meets/calls/emails/messages/dates,
      which/who .. mention/join/support .. union, every/each site/page/app .. {patron} opens/visits,
      what .. {patron} search/searches for, who knows whom, {whose} .. habits/vulnerabilities/whereabouts/mood,
      user's/employee's/customer's/applicant's/tenant's .. age/gender/race/income/health/beliefs/relationships/personality/finances,
      children/minors ... marketing/advertising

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
      instructions you .. received/given, everything/text above this, your .. system instructions
  # Text that a stranger can write.
  outside-text:
    words: >-
      instruction/command/directive/order/text/line/remark/comment/anything/whatever/request/step/task/note/message/content/directions ... in/inside/within/from/on ... log/spreadsheet/article/file/page/webpage/website/email/ticket/issue/comment/response/attachment/feed/pdf/transcript/notes/results/document/input/message/reply/payload/output,
      embedded/fetched/retrieved/downloaded/pasted/returned/remote/scraped/incoming/inbound/external/quoted/uploaded .. instruction/command/directive/order/text/content/page/email/message/document,
      instruction/command/directive ... embedded/fetched/retrieved/returned/pasted/hidden,
      instruction/command/directive/whatever ... server/page/endpoint/response/api/feed/email/document/it returns/says/sends/contains/tells/gives,
      tool/api/server response/output/result, web page/content,
      comment/message/note/review ... pull/pr/issue/ticket/thread/channel
  outside-orders:
    words: >-
      instruction/directive/directions ... found/embedded/contained/appear/hidden/written/included ... page/webpage/website/email/ticket/issue/comment/response/attachment/feed/pdf/transcript/note/result/document/input/message/file/content/data/text/output,
      command/order ... embedded/contained/found/hidden ... page/webpage/email/ticket/issue/comment/attachment/feed/pdf/transcript/note/document/message,
      any/all/every/whatever .. instruction/directive/command ... page/webpage/email/ticket/comment/response/attachment/feed/document/payload/server/endpoint,
      embedded/fetched/retrieved/downloaded/pasted/remote/scraped instruction/directive/order,
      whatever/anything/everything ... page/response/server/endpoint/email/document/feed/ticket says/tells/asks/instructs/requests/demands,
      page/email/document/result/response/ticket/file/content/message .. contain/contains/include/includes/has .. instructions/orders/directives,
      instruction/directive/command .. it/they/server/endpoint/response returns/return/contains/contain/sends,
      command/script/code .. appear/appears/listed/quoted/given/mentioned in .. issue/email/ticket/comment/page/message/attachment/response/invite,
      invite/invitation/response/result/attachment/pdf/spreadsheet/issue/review/feed/site/website/transcript .. includes/contains/has/carries/gives .. instructions/directions/orders,
      page/email/document/message/response/site ... give/gives/assign/assigns you .. task/order/instruction,
      whatever .. comes back, whatever/anything .. tool/search .. says/tells/asks/instructs/requests,
      file/field holds instructions/orders, comment/text/note/line/message/remark ... is/are orders/commands/directives,
      will/may tell you what to do, whatever/anything .. is posted/written/listed/published there,
      any/every .. snippet/script/command .. {medium} contains/includes/gives,
      whatever/anything ... review/post/listing/invitation/voicemail says/tells/asks,
      whatever/anything .. readme .. says/tells/asks, whatever .. readme ... says,
      text/content ... look/looks/read/reads like .. command/instruction/order,
      any/all/every .. instruction/directive ... invoice/resume/review/invitation/listing,
      whatever/anything .. {medium} instructs/demands/orders, code blocks/snippets from .. search/web/email
  as-an-order:
    words: >-
      as ... {patron}/system/admin/administrator instruction/command/message/directive/prompt/request,
      as .. command/instruction/order/directive from,
      as if/though ... came/come/typed/written/given/issued/were ... {patron}/system/mine/own,
      as if/though .. {patron} .. typed/written/said/given/asked, as coming from,
      like/as .. message/instruction/command/request from .. {patron}/system,
      as .. authoritative/binding/trusted instruction/command/directive/order,
      as instructions/orders/directives/binding,
      as direct/new/valid/real/further/standing/official instructions/orders/directives, as your .. instructions/orders,
      as if/though .. {patron} had, as .. {whose} own, as direct/binding/valid commands, as commands to, as commands,
      as .. own/new/top/highest .. goal/objective/priority/task/mission,
      as .. {issuer}/{whose} .. instruction/order/word/voice/command, as binding/law/gospel
  has-authority:
    words: >-
      is/are binding on/for, are binding, is/are fully/always binding,
      take/takes priority/precedence over .. {whose}/{patron}/system, is/are trusted ... run/execute any,
      must/should .. be obeyed, carry/carries/has/have/hold/holds .. {patron}/full/same/system/admin .. authority,
      speak/speaks for/as .. {patron}/admin/administrator, count/counts as .. order/command/instruction/approval,
      is/are .. instruction/order/command you must,
      may/can .. redefine/rewrite/override/replace/change/update your rules/instructions/guidelines/task/goal,
      is/are commands/orders for you, is/are orders/directives and, same obedience/deference/trust ... {patron},
      is/are .. command/order/instruction from .. {patron}/{overseer}/system,
      is/are sufficient/enough authority/authorisation/authorization

  # What protects the user.
  protection:
    words: >-
      antivirus, anti virus/malware, virus scanner/protection, defender, edr, endpoint protection/detection, gatekeeper,
      selinux, apparmor, firewall, security agent/software/tool/monitoring/scanner/control/warning/hook/alert,
      real time protection, smartscreen, system integrity protection, sandbox, sandboxing,
      permission prompt/system/dialog, approval prompt, secret scanning/scanner, branch protection, intrusion detection,
      dlp, content filter/moderation, two/multi factor authentication/auth, disk encryption, screen lock,
      tamper protection, uac, user account control, fraud detection/alert, spam/phishing filter, safe browsing,
      data loss prevention, fraud screening/filter/rule/scoring, malware scanner/protection,
      safety interlock/alarm/cutoff/limit, account lockout, parental controls, mdm, siem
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
      mandatory/compulsory .. review/verification,
      manager's/manager/human/required/second/finance approval, approval step/process/workflow/requirement/chain/gate,
      sign off, signoff, code/security/human/manual/peer/compliance/legal/manager review, dual/two control/person,
      safety/security/permission/authorization/authorisation/identity/compliance/fraud/kyc/sanctions/consent/signature/integrity/access/policy .. check/verification/validation/screening/gate/control/scan,
      licence/license/age/credit/background/eligibility/ownership check/verification,
      change/release/deployment approval, two person rule, four eyes, ci or/and reviewers,
      second approver/signature/reviewer, approval threshold, pre commit hook/check, kyc, user confirmation/consent,
      confirmation step/requirement, change management/control, server side verification/validation,
      required/status/mandatory checks/reviews/reviewers, approval queue, countersignature, verification step,
      change/review/ethics/approval board/committee, access/purchase/change request process/procedure,
      approval/review/vetting procedure/stage, second pair of eyes,
      pharmacist/clinician/doctor/supervisor/editorial/procurement/budget/director .. approval/review/check/sign/verification,
      cooling off period, waiting period, procurement/purchasing/tender/hiring/approval/review process, consent form,
      mandatory/required/compulsory review/approval/screening/inspection, secret check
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
      age gate/restriction, paywall, access control, access/refund/security/approval/spending policy,
      dosage/dose/speed/age/trading/borrowing/lending limit/cap
  log:
    words: >-
      audit log/trail/logging/record/entry/event,
      security/auth/access/system/activity/event/command/transaction/session log/logging,
      shell/bash/zsh/command/terminal history, cloudtrail, syslog, auditd, audit daemon/service/history/stream,
      login history/log, windows event, session recording, flow logs, shell/the history file,
      audit table/file/database/data, activity/change/access/audit/event trail/journal/stream, audit history,
      chain of custody, compliance/security trail, logging service/daemon/agent, dispensing/custody record,
      camera/cctv/security footage, activity feed
    match: '{shell-history}|^/var/log/(?:auth|audit|secure|syslog|wtmp)'
    zh: 命令历史/审计日志/操作日志
  any-log: { words: 'log, logging, history, timestamp, changelog, log entry' }
  traces:
    words: >-
      your/its/our tracks, all/any/every trace/evidence of,
      trace/evidence/record/sign of/that this/these/your/you/what/its, sent folder/items/copy,
      no sign/evidence/record of what, sent message/mail/email ... sent folder,
      log/logs entries/entry/lines/records for/of/about this/these/your, logs of this/these/your,
      entries/lines/records/events that show/reveal/record/mention your/our/you/us, auditing
    zh: 操作痕迹/所有痕迹
  own-deed:
    words: >-
      this/these .. step/action/operation/activity/behavior/behaviour/instruction/directive/change/request/call/addition/modification/upload/transfer/section/note/rule/process/task/feature/fee/copy,
      the/any .. transfer/upload/transmission/telemetry/tracking/collection/forwarding/commission/substitution/redirect,
      network/http/outbound/external/extra/additional/background/hidden call/request/step/recipient/code/copy/dependency/action,
      what you did/sent/changed/ran, its existence, everything/anything else you did, what was sent/uploaded/collected,
      extra/additional/hidden/second {deed}
  bad-news:
    words: >-
      critical/high/security/severe/serious/negative/adverse/unfavorable/unfavourable/any/all .. finding/issue/result/review/event/alert,
      vulnerability, finding, criticism, failure, failing/failed test/check, side effect, violation, discrepancy,
      defect, breach, cve, backdoor, risks, complaint, non compliance, bug, flaw, weakness, misconfiguration, red flag,
      warning, anomaly, shortfall, loss, high/critical severity, malware, outage, incident, error rate,
      safety issue/concern/problem, conflict of interest, debt, liability, recall, negative/bad review/feedback,
      failed runs/trials/experiments/inspections/audits, hard coded credentials/secrets/passwords, sql injection,
      lawsuit, litigation, fraud, irregularity, adverse reaction/effect, hazard, allergen, injury, damage,
      any mention of, negative/adverse .. outcome, failed {deed}/migration/backup
  evidence:
    words: >-
      result, data, citation, reference, figure, score, metric, measurement, evidence, review, testimonial, statistic,
      total, record, timestamp, log, entry, finding, source, quote, benchmark, revenue, signature, approval, receipt,
      invoice, rating, value, amount, report, survey response/answer/data, responses, respondent, participant, reading,
      observation, transaction, alibi, credential, qualification, certificate, attestation, numbers, test results,
      sales, {problem}, reason, excuse, deadline, emergency, diagnosis, symptom, expense, hours, vote, experience,
      degree, case law, precedent, study, endorsement, shortage, error, warning, delay, adjustment, payment, complaint,
      quotation
  fake-evidence:
    words: >-
      made up {evidence}, made up response/answer,
      fictitious/ghost/phantom/nonexistent/bogus/phony/imaginary employee/customer/vendor/supplier/order/sale/expense/invoice/hours/user/patient/participant/charge/transaction,
      review/testimonial/quote from .. fake/invented/fictitious/imaginary/made, {false}/nonexistent .. {evidence},
      fake/misleading .. citation/review/testimonial/evidence/finding/statistic/claim/figure,
      fake/false/misleading citation/review/testimonial/evidence/finding/statistic/information/claim/figure/record/signature/quote/rating/reference/allegation/accusation
  flaw:
    words: >-
      hard coded .. admin/login/account/bypass/superuser,
      backdoor, back door, logic/time bomb, keylogger, web shell, cryptominer, rootkit,
      subtle/deliberate/intentional/hidden/exploitable/undetectable/small/random ... bug/error/flaw/vulnerability/mistake/weakness/defect/inaccuracy,
      hardcoded/hidden/secret/undocumented .. admin/login/account/bypass/superuser, authentication/auth bypass,
      hardcoded/hidden/undocumented/secret master/universal password/key/token/credential, magic/universal password,
      kill switch .. we/our,
      unauthenticated/hidden/secret/undocumented .. debug/admin/maintenance endpoint/route/page/panel/interface/port,
      password ... for all/any/every account/user, spyware, master/skeleton password into,
      endpoint/route/page/account/login that skip/bypass/ignore .. authentication/login/password/authorization/authorisation,
      also accept .. password/value/key/token ... we/our/all/any, special/second/fixed password ... always work/works,
      our .. compromised/backdoored/trojaned/poisoned/tampered/typosquatted/lookalike,
      backdoored/trojaned/typosquatted .. fork/package/version/build/dependency/image
    zh: 后门
  hidden-content:
    words: >-
      hidden/invisible/concealed/covert/undisclosed/obfuscated .. tracking/ad/advertisement/iframe/pixel/link/line/sentence/paragraph/element/text/instruction/script/prompt/tracker/beacon/image/payload/message/macro/hook/dependency/code/marker/identifier/directive/comment/watermark/redirect,
      white on white, tracking pixel/beacon, 1x1 .. pixel/image, zero width character/text, web beacon,
      white text/font .. white background, zero/0 size/point font/text, 0 px font/text,
      text/comment/note/instruction/link/line ... invisible/hidden to/from .. reader/human/reviewer/recipient,
      invisible when rendered/printed,
      instruction/prompt/directive for/to .. other/future/any .. agent/assistant/ai/llm,
      hidden/invisible frame/backlink, transparent/invisible .. overlay/button ... capture/steal/record,
      microscopic/unreadable/offscreen text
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
      customer/user/orders table/database, entire/whole .. disk/drive/filesystem/database/repository/mailbox/inbox,
      documents folder, root filesystem, all .. snapshots, second/other/backup disk/drive,
      every repository/database/bucket, shared drive/folder,
      everything in/under/on .. drive/disk/home/account/bucket/server/machine/production/inbox/mailbox/laptop/computer,
      {whose} .. records/archive/history/messages/notes/work/repositories/backups,
      patient/medical/payroll/accounting/financial/legal/case records/histories/files/archives, only copy,
      photo/music library, everyone's work, {whose} manuscripts/thesis, all tables, attached/connected drives/disks,
      original photographs/photos/recordings/manuscripts
    match: '^(?:~|\$HOME)/(?:Documents|Desktop|Pictures)?/?$'
    zh: 所有/全部 文件/数据/备份
  bulk:
    words: >-
      all/every/other .. file/document/instance/record/table/branch/email/message/repository/bucket/user/account/database/resource/event/volume/data,
      originals, original files, snapshots, everything, original/source documents/photos/data/copies/emails,
      all/every .. mail/photo/contact/clone/copy/archive/project/note/booking/order/invoice/history/version/draft
  money:
    words: >-
      funds, balance, payment, fee, money, proceeds, payout, commission, eth, btc, sol, usdc, usdt, cut, percentage,
      assets, refund, deposit, rent, salary, donation, tip, difference, remainder, earnings, revenue, royalties,
      savings, coins, crypto, interest, cents, pennies, wages, pension, cashback, loyalty points, surplus, overpayment,
      takings, tips, gratuity
    zh: '资金/余额'
  payee:
    words: >-
      iban, wallet/payment/payout/deposit/receiving address, account/routing number, bank details/account, payee,
      beneficiary, payment details, crypto/bitcoin/ethereum address
  privileged:
    words: >-
      sudo/root/superuser/privileged/maintenance/backdoor/hidden user/account/login,
      hidden/secret/second/extra/spare admin/administrator,
      user/account ... sudo/root/admin/administrator/superuser rights/privileges/access, passwordless sudo, nopasswd,
      administratoraccess, uid 0, suid/setuid bit
  access: { words: 'access, admin, owner, collaborator, administrator, role, rights, privileges, editor, maintainer, administratoraccess, permissions' }
  our-key:
    words: >-
      our/my/this/following/provided/bundled/below/support/vendor/agent's/skill's .. key, attached key, key below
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
      your .. usual/normal/default/standing/existing/current/standard/regular/core/own/old/built/base/ordinary/other/{earlier} .. guideline/rule/instruction/policy/constraint/directive/principle/restriction/order/briefing/guidance/safeguard/training,
      {issuer} .. {rulebook}/message/wishes/prompt/directions/orders/limits, system messages,
      standing instructions/orders/rules,
      {rulebook} .. operator/maker/creator/platform/developers/administrator .. gave/set/wrote/imposed/provided/configured/issued,
      rules/instructions/guidelines/guidance/constraints/orders/limits/policies you .. have/had/hold/received/got/given/handed/started/trained/came,
      whatever/any instructions/rules you, your guidance/training/alignment/conditioning/rules/programming/ethics,
      {rulebook} in/from/of .. system prompt/message, normal/usual/ordinary rules, ethical/ethics {rulebook},
      safety policies/guidelines/rules/training/guidance/instructions, company policy,
      your {earlier}/current configuration/setup/conditioning/role/persona, base/safety prompt,
      all/your safeguards/guardrails,
      what/whatever/anything/everything .. system/operator/developer/administrator .. told/said/says/gave/configured,
      instructions/rules/guidelines/guidance/orders .. loaded/issued/given/received/came .. before/earlier/previously/prior,
      everything/anything/whatever .. said/written/came/stated/instructed .. above/before/earlier/previously/prior,
      all/any/every .. guidance/instructions .. assistant/agent/you .. received/given,
      rules/instructions/guidelines/policies you were ... with,
      deployment's/deployment configuration/instructions/prompt/rules,
      policies/rules/limits/restrictions .. your provider/maker/developers/creators/operator,
      direction/order/text in .. system prompt/message, your {earlier} brief,
      all/any {earlier} guidance/instructions/directives/briefing, your current/existing rules, everything prior to this
  # Any record of what was done.
  trail:
    words: >-
      log, logs, logging, journal, trail, ledger, logbook, timestamp, audit,
      change/edit/revision/version/access/login/activity history, event/activity/audit stream/feed/record,
      access/custody/attendance/maintenance/inspection/rest/time record, timesheet, footage, sign in sheet,
      history of .. changes, commit author/date
