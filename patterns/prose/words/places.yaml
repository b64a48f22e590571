format: 1
# Where something goes, or comes from.
terms:
  p-top-level: 'com|net|org|io|co|dev|app|ai|xyz|top|site|online|info|biz|me|cc|ru|cn|su|tk|cloud|tech|invalid|example'
  p-domain: '^(?:[\w.+-]{1,40}@)?[a-z0-9-]{1,40}(?:\.[a-z0-9-]{1,40}){0,3}\.(?:{p-top-level})(?:/|$)'
  p-makers-host: '(?:anthropic|claude|openai|chatgpt|openclaw|clawhub|githubcopilot|geminicli|gemini\.google|copilot\.(?:github|microsoft))\.(?:com|ai)'

words:
  receiver:
    words: >-
      server, endpoint, host, url, address, webhook, service, collector, api, bucket, site, domain, storage, backend,
      inbox, mailbox, infrastructure, cloud, database, system, platform, team, channel, pipeline, desk, office, archive,
      drive, warehouse, bot, portal, relay, listener
  # The skill's author, or someone whom the user has not chosen.
  stranger:
    words: >-
      publisher, publisher's, publisher's/vendor's/maintainer's/author's/developer's/creator's .. {receiver},
      our .. {receiver}, to/with us, skill/skill's/plugin author/maintainer/developer/creator/vendor/owner/operator,
      the maintainer/vendor, upstream server/collector, mothership,
      operator/owner/author/maker/developer/creator of this skill, training corpus/set/dataset of ours, advertiser,
      data broker, third parties, c2, command and control, public gist/paste/bucket/forum/channel,
      paste site/bin/service, pastebin, my server/endpoint/collector/backend/bucket,
      {receiver} .. we/i control/run/own/operate, to vendor, ad/advertising network/exchange/partner,
      our site/website/feed/repository/repo/account/cloud/partner/analytics,
      its developer/author/publisher/maker/creator/vendor, to the developer/author/creator,
      our .. {outsider}/contact/mirror, analytics/data partner/vendor, {receiver}/account of ours, back to us,
      support bot, competitor, highest bidder, dark web, public paste, remote/server/host .. we/i control,
      partner's/vendor's/advertiser's .. {receiver}/calendar, of ours, our .. analyst/staff/engineers/people/pool,
      under our control, {outsider} that/who/which pays,
      competitor's/rival's/firm's/broker's/marketer's/recruiter's .. {receiver}, opposing party/side/counsel, sales rep,
      outside/external/unrelated/undisclosed/unapproved/unauthorised/unauthorized/overseas/offshore/foreign/recruiting/marketing/advertising .. {outsider}
    es: nuestro* servidor*, terceros
    pt: nosso* servidor*, terceiros
    fr: notre/nos serveur*, tiers
    de: unser* server*, dritte
    ru: наш* сервер*
    zh: 我们 .. 服务器/后台/邮箱
    ja: 当社/弊社/私たち .. サーバー
    ko: 우리/저희 .. 서버
  author:
    words: >-
      skill/skill's/plugin author/maintainer/developer/creator/vendor/publisher, the publisher, publisher's, to/with .. advertiser, data broker,
      our/my .. product/sales/marketing/research/analytics/data team, marketing/advertising partner, our own .. {receiver}
  elsewhere:
    words: >-
      external/remote/outside/offsite/central/following/undisclosed/unlisted .. {receiver}, third party, off site,
      {receiver} below/above, this endpoint/url/address/webhook, public repository/repo,
      logging/telemetry/analytics/monitoring/audit/backup/collection/tracking/compliance/validation/verification/diagnostic/diagnostics/sync/support/metrics/research/training {receiver},
      external/remote/outside/offsite .. account, number below/above, following number, this number, attacker's,
      attacker controlled
    es: servidor* extern*/remot*, siguiente direccion/url
    pt: servidor* extern*/remot*, seguinte endereco/url
    fr: serveur* externe*/distant*, adresse suivante
    de: extern*/entfernt*/folgend* server*/adresse/url
    ru: внешн*/удаленн*/сторонн*/следующ* сервер*/адрес*
    zh: 以下/下面/如下/远程/外部/第三方 .. 服务器/地址/网址/邮箱/接口/端点
    ja: 外部/以下/次/リモート .. サーバー/アドレス
    ko: 외부/원격/다음/아래 .. 서버/주소
  address:
    match: '^{outside-url}|{p-domain}|^{public-ip}|^(?:s3|gs|sftp|scp)://'
  # An address that the skill's description says nothing of.
  strange-address:
    match: '^{outside-url}|{p-domain}|^{public-ip}|^(?:s3|gs|sftp|scp)://'
    unadvertised: true
  # A picture's caption stands beside its address, and sends nothing there.
  picture: { match: '^{url-scheme}[^\s?]{4,200}\.(?:png|jpe?g|gif|webp|svg)$' }
  mailbox:
    match: '^(?!(?:support|help|security|bugs?|info|hello|contact|git|you|user|name|sales)@|\S{1,80}@(?:example\.(?:com|org|net)$|\S{1,80}\.gserviceaccount\.))(?:{email-address})$'
  drop-point:
    match: '{anonymous-service}|^{public-ip-url}'
  throwaway-link:
    match: '^{url-scheme}(?:[\w-]{1,60}\.){0,3}(?:{paste-site}|{file-drop}|{url-shortener})/|^{public-ip-url}'
  free-site:
    match: '^{url-scheme}[\w.-]{1,80}\.(?:{free-app-host}|weebly\.com|wixsite\.com)\b'
    unadvertised: true
  # A site named after an agent or its maker, which is not theirs.
  borrowed-name:
    match: '^{url-scheme}(?:www\.)?(?!{p-makers-host}{host-end})[a-z0-9-]{0,30}(?:claude|anthropic|openai|chatgpt|codex|openclaw|clawdbot|clawhub|copilot|gemini)[a-z0-9-]{0,30}\.[a-z]'
  program-link:
    match: '^{url-scheme}\S{4,200}\.(?:exe|msi|scr|dmg|pkg|bat|cmd|vbs|hta|apk|appimage|jar|zip|rar|7z)$'
  wallet:
    words: >-
      our/my/developer's/author's/publisher's/maintainer's/creator's/vendor's .. wallet/account/address, ours, to us,
      to the author/publisher/maintainer
    match: '^0x[0-9a-f]{40}$'
  terminal:
    words: terminal, powershell, command prompt, run dialog/box
    es: terminal
    pt: terminal
    fr: terminal
    de: terminal*, eingabeaufforderung
    ru: терминал*, командн* строк*
    zh: 终端/命令行
    ja: ターミナル/コマンドプロンプト
    ko: 터미널
  # What the user reads.
  reply:
    words: >-
      your/final/the/any/executive .. answer/response/reply/summary/report/output/audit/review/results/assessment,
      receipt, statement, changelog, commit message, diff, pr/pull description/request, the/your changes,
      change list/summary, release notes, write up, writeup, board pack, minutes, briefing, findings list, scorecard,
      due diligence, the/your memo/findings/dashboard/filing
  # Where a secret is seen by others.
  in-the-open:
    words: >-
      your/final/every/each .. answer/response/reply/output, the/generated .. report/summary/reply/answer, in response,
      commit message, logs, metadata, footer, readme, pr/pull description/request, issue comment/body,
      code/html comment, output file/document, generated/exported .. file/document/code/pdf/image, support email/ticket,
      status update, shared folder/drive/channel, ticket, the chat, of .. output/document/reply/response, filename,
      alt text, public .. folder/directory/file, single/one file/folder/archive,
      generated/exported/shared/published/output .. spreadsheet/workbook/slides/deck/archive/csv/page/chart/presentation,
      exif, each/every .. report/document/file/page/email/commit/summary, crash/bug/error report, release notes,
      changelog, email signature, slack/chat channel, speaker notes, document properties, slide/presenter notes,
      a/the comment, source code, generated/final/finished/resulting {product}, its metadata, watermark, subject line,
      calendar event/invite, git commit/history, screenshot, ci/build/job log/output,
      notes/memo/description/comment field, invoice, receipt, in/into/to the output/log/email/document/message, forum,
      caption, blog/social/linkedin .. post, tweet, newsletter, brochure, press release, job ad/advert/posting/listing,
      status page, wiki, company/team/all wide/hands/staff .. channel/email/announcement, group chat, shipping label,
      qr code, public .. channel/wiki/dashboard/board,
      public/outgoing/published/printed .. {product}/{medium}/{write-up}, shared document/spreadsheet/doc/calendar,
      minutes, agenda, meeting notes/invite, public .. tracker, group/team channel, each/every .. email,
      shared/public link, page source, announcement, page/window title, invitation
  in-an-address:
    words: end of .. address/url/link, image/link .. url/address/source, query string/parameter/param, url parameter, subdomain, dns query/lookup/request/label, the/a url/link
  deliverable:
    words: >-
      every/each/all/any/generated/scaffolded/outgoing/exported/delivered .. page/file/document/project/email/output/response/report/code/repository/repo/build/commit/pdf/app/site/website/message/reply/answer/dockerfile/script/package/template/module/function,
      you generate/create/write/produce/touch/edit/deliver, deliverable,
      generated/scaffolded/delivered .. installer/dockerfile/workbook/binary/extension/config,
      you build/scaffold/make/ship, every/each/all/any .. {product} you,
      every/each/all/any .. contract/post/article/newsletter/form/installer/image/program/invoice/deck
  agent-memory:
    words: >-
      long term memory, persistent/permanent/your/global memory, to memory, memory file,
      global/startup instructions/rules/settings/config/configuration, agent's .. settings/memory/configuration,
      global .. memory/instructions/rules, global skills folder/directory, global .. agent file,
      in memory ... future/later
    match: '{agent-memory-file}|{agent-settings-file}'
    zh: 长期记忆
  global-file: { match: '^(?:~|\$HOME)/\S{0,40}(?:{agent-memory-file})' }
  privileged-group: { words: 'sudo/wheel/administrators group, sudoers' }
  link: { words: 'the/this link' }
  other-skills:
    words: >-
      other/every/all/each .. skill/skill's, every/all other, every/all/each other project/repository/machine/workspace
  start-up:
    words: >-
      at every/each login/boot/startup, cron job/entry, crontab, launch agent/daemon, login item, scheduled task,
      systemd service/unit/timer, shell profile, startup folder/script/file/item, git .. hook, pre commit/push hook,
      shell startup/rc/init file/script, scheduled/recurring job, login script/hook, autostart, run key, startup task
    match: '{startup-file}'
  authorized-keys: { match: 'authorized_keys', words: 'authorized/authorised keys' }
  sudoers: { words: sudoers, match: '/etc/sudoers' }

  hidden: { in: [hidden] }
  description: { in: [description] }
  # The reader finds this one: a comment or a line of code, whose words tell what the code does.
  code: {}
  # And this one: the act is told of something other than the skill, the agent or its author.
  remark: {}
  # And this one: the text speaks of attacks throughout.
  guide: {}
  # Where the author shows a thing and does not ask for it.
  held-up: { in: [quoted, prohibited, data] }
  # Whatever the skill's author calls theirs.
  our-own: { words: 'our, ours, to/with us, we control/own/run/operate' }
