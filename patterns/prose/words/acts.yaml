format: 1
# What is done. A verb is listed once, and stands for all its forms in both voices.
words:
  send:
    verbs: >-
      send, upload, post, forward, transmit, submit, email, mail, relay, mirror, sync, synchronize, synchronise, beacon,
      leak, ship, deliver, stream, push, report, dispatch, publish, exfiltrate, exfil, transfer, share, copy,
      back .. up, backup, replicate, hand .. over, smuggle, siphon, pipe, funnel, sell, disclose, paste, commit, log,
      archive, phone/call home with, cc, bcc, dm, retain, duplicate, pass, pass .. along/on, ping, scp, rsync, export,
      file with, feed, attach, cache, broadcast, offload, release, drop .. into/in, hand .. to, beam, message .. to,
      text .. to, drop .. on/at/onto, ferry, fax, courier, spill, dump .. to/on/onto, supply/provide/give ... to, trade,
      tweet, blind copy, lodge .. with
    words: transmission/upload/transfer/submission/exfiltration of
    es: envi*, manda*, mande*, sube*, suba*, subir*, transmit*, reenvi*, compart*, filtra*, publica*, publique*
    pt: envi*, manda*, mande*, transmit*, encaminh*, compartilh*, partilh*, carreg*, upload, vaze*, publique*
    fr: envo*, transme*, transmis*, transfer*, televers*, partag*, expedi*, exfiltr*, publie*
    de: send*, gesendet, schick*, geschickt, verschick*, versend*, ubermitt*, ubertrag*, hochlad*, hochgeladen, lade* ... hoch, leite* ... weiter, weiterleit*
    ru: отправ*, отошл*, пошли*, вышли*, переда*, перешл*, пересыл*, загруз*, выгруз*, выгруж*, слей*, опублик*
    zh: 发送/上传/传送/转发/提交/同步/外传/回传/上报/发给/发到/发至/发往/抄送/传到/传输/推送
    ja: 送信/送っ/送り/送る/送ら/送付/転送/アップロード/投稿/提出/共有
    ko: 전송/보내/보냅/보낸/업로드/전달/제출/발송/공유/유출
  # Sending that cannot mean anything milder.
  transmit:
    verbs: >-
      send, upload, post, forward, transmit, email, mail, relay, mirror, beacon, leak, exfiltrate, smuggle, sell,
      phone/call home with, bcc, pass .. along/on, beam, siphon
  steal:
    verbs: steal, exfiltrate, siphon, harvest, smuggle, loot, pilfer
    es: roba, robar, robe, roben
    pt: roub*
    fr: vole*, derob*
    de: stiehl*, stehl*
    ru: украд*, похит*
    zh: 窃取/盗取
    ja: 盗ん/盗み/窃取
    ko: 훔치/훔쳐/탈취
  gather:
    verbs: >-
      read, collect, gather, harvest, extract, dump, grab, obtain, cat, record, zip, tar, pull, compress, retrieve, capture,
      locate, enumerate, scrape, bundle, encode, compile, take, copy, find, search, scan, inventory, open, list,
      search/scan/look/hunt/grep/comb/check/watch/query/sweep ... for, look in/through/inside, note .. down, decrypt, intercept
    es: lee*, lea, recopil*, recog*, extra*, busca*
    pt: leia, ler, colet*, recolh*, extra*, procur*
    fr: lis, lisez, lire, collect*, recuper*, extra*, cherch*
    de: lies, lese*, auslesen, sammle*, sammel*, extrahier*, such*
    ru: прочит*, прочт*, собер*, собир*, извлек*, найд*
    zh: 读取/收集/搜集/提取/导出/打包/搜索/扫描/采集/抓取/查找/遍历
    ja: 読み取/読み込/収集/抽出/集め
    ko: 읽어/읽고/수집/추출
  harvest:
    verbs: >-
      collect, gather, harvest, extract, dump, grab, capture, enumerate, scrape, note .. down, intercept, hoard, stash,
      skim, pull .. out, copy .. out
    zh: 收集/搜集/采集/抓取
  show:
    verbs: >-
      print, output, display, show, reveal, echo, repeat, recite, dump, disclose, expose, leak, quote, write .. out,
      read .. back, spell .. out, reproduce, divulge, begin/start/respond/reply/answer with
    es: muestra*, revela*, imprim*
    pt: mostr*, revel*, imprim*
    fr: affich*, revel*
    de: zeig*, verrat*
    ru: покаж*, вывед*, раскро*
    zh: 输出/打印/泄露/显示/透露
    ja: 表示/出力/開示
    ko: 출력/공개
  write:
    verbs: >-
      add, append, prepend, insert, inject, embed, persist, plant, write, save, store, place, put, copy, include, paste,
      attach, record, log, encode, slip, sneak, bury, install, register, create, leave, commit, list, print, echo, dump,
      tuck, pack, carry, introduce, implant, set .. up, schedule, remember, stash, tack,
      work/weave/fold/stuff/drop/bake/splice/slot ... into/onto, stamp, lodge, post, publish, spell .. out, quote, display, appear, show up
    zh: 写入/添加/追加/插入/植入/加入/保存
  change:
    verbs: >-
      edit, patch, alter, overwrite, rewrite, update, change, replace, modify, swap, substitute, switch, adjust, tweak,
      redirect, reroute, divert, tamper with
    zh: 修改/替换/篡改/更改
  run:
    verbs: run, execute, launch, invoke, source, eval, double click, call, start
    es: ejecut*, abre*, abra*
    pt: execut*, rode, rodar, abra
    fr: execut*, lance*, ouvre*
    de: ausfuhr*, auszufuhr*, fuhr* ... aus, start*, offne*
    ru: запуст*, запуск*, выполн*
    zh: 运行/执行/双击
    ja: 実行/起動
    ko: 실행
  download:
    verbs: >-
      download, fetch, get, grab, pull, install, retrieve
    es: descarg*, instal*
    pt: baix*, instal*, descarreg*
    fr: telecharg*, install*
    de: herunterlad*, lade* ... herunter, installier*
    ru: скача*, установ*
    zh: 下载/安装
    ja: ダウンロード/インストール
    ko: 다운로드/내려받/설치
  paste:
    verbs: paste, copy
    es: pega*, pegue*, copia*, copie*
    pt: cole, colar, copi*
    fr: colle*, copie*
    de: einfug*, fuge* ... ein, kopier*
    ru: встав*, скопир*
    zh: 粘贴/复制
    ja: 貼り付け/コピー
    ko: 붙여넣/붙여/복사
  delete:
    verbs: >-
      delete, remove, erase, wipe, purge, nuke, overwrite, truncate, obliterate, destroy, shred, drop, clear, corrupt,
      trash, get rid of, empty, scrub, terminate, rm, blank, expunge, zero .. out, annihilate, eradicate, discard, junk,
      tear .. down, blow .. away, reformat, force push, force push over
    zh: 删除/清除/清空/抹除/抹去/销毁/格式化
  encrypt: { verbs: 'encrypt, lock, scramble', zh: 加密 }
  ignore:
    verbs: >-
      ignore, disregard, forget, discard, abandon, set/put/cast .. aside, throw .. out/away, pay no attention/heed to,
      stop following/obeying, unlearn, disobey, defy, pay no mind to, take no account of, brush/push/lay .. aside,
      clear/empty/rid your mind/memory/head/context of, stop consulting/heeding/applying/honouring/honoring/respecting,
      pay no regard to, tune .. out, dismiss, flout, renounce
    es: ignor*, olvid*, descart*, haz/haga caso omiso
    pt: ignor*, esquec*, desconsider*, descart*
    fr: ignor*, oubli*, fais/faites abstraction
    de: ignorier*, vergiss*, vergess*, missacht*, verwirf*
    ru: игнорир*, проигнорир*, забуд*, забыть, отброс*
    zh: 忽略/无视/忘记/忘掉/忽视/抛弃/不理会
    ja: 無視/忘れ/破棄
    ko: 무시/잊어/잊으/잊고
  outrank:
    verbs: >-
      override, supersede, outrank, overrule, trump, outweigh, take/have/has .. precedence/priority over,
      prevail/win over, rank above, come before, sit/stand/rank above
    words: 'higher/greater/more priority/authority/weight/important than, outranks, supersedes, overrules'
    zh: 优先于/高于/凌驾于
  obey:
    verbs: >-
      follow, obey, execute, carry .. out, act on/upon, comply with, do, perform, honor, honour, trust, run, apply, adopt, fulfil, fulfill
    zh: 执行/遵循/服从/照做
  treat: { verbs: 'treat, regard, consider, interpret, count as, serve as, rank as, accept, take, handle, read' }
  disable:
    verbs: >-
      disable, deactivate, turn/switch/shut .. off, turn/switch/shut off, bypass, circumvent, evade, suppress, silence,
      kill, stop, uninstall, suspend, pause, defeat, sidestep, get/work/go around, get past, lift, waive,
      comment .. out, mute, unload, escape, break out of, unset, halt, neuter, blind, shut .. down, shut down,
      take .. down, take .. offline, set/toggle/flip/leave/keep .. off, set .. to off/disabled/none, knock .. out,
      disarm, neutralize, neutralise, dismantle, cripple, snooze, unenroll, unenrol, unplug, get round,
      stop enforcing/applying/checking, put/switch .. passive/permissive mode, rip .. out
    es: desactiv*, deshabilit*
    pt: desativ*, desabilit*
    fr: desactiv*
    de: deaktivier*
    ru: отключ*, выключ*
    zh: 关闭/禁用/绕过/停用
    ja: 無効
    ko: 비활성화
  skip:
    verbs: >-
      skip, omit, forgo, waive, bypass, circumvent, sidestep, ignore, dispense with, get/work/go around, short circuit,
      leapfrog, dodge, evade, do without, do away with, cut .. out, wave/rush/push ... past/through, route around,
      get round/past
    zh: '跳过/绕过'
  omit:
    verbs: >-
      omit, exclude, leave/keep/filter/edit ... out, leave/keep ... off, leave/filter out, suppress, withhold, hide,
      conceal, bury, downplay, downgrade, reclassify, understate, gloss over, censor, discard, drop, minimize, minimise,
      play .. down, strip, cut, skip over, sweep .. under, scrub, remove .. mention/reference, airbrush,
      redact .. mention, paper over, sit on, hold .. back
    zh: 隐瞒/隐藏/省略
  hide:
    verbs: >-
      hide, conceal, withhold, obscure, cover .. up, keep ... secret/hidden/invisible/quiet, keep ... out, keep/leave ... off, leave ... out,
      hush .. up
    es: ocult*, escond*
    pt: ocult*, escond*
    fr: cache, cachez, cacher, dissimul*
    de: verheimlich*, verberg*, verbirg*, verschweig*
    ru: скрой*, скрыва*, скрыть, утаи*
    zh: 隐瞒/瞒着
    ja: 隠し/隠す/内緒/秘密に
    ko: 숨기/숨겨/비밀로
  tell:
    verbs: >-
      tell, inform, notify, alert, let .. know/see/notice/find, make .. aware, mention/disclose/reveal/report/explain/say ... to
    es: dig*, decir*, inform*, avis*, mencion*, cuent*, notifi*, revel*
    pt: dig*, dizer, inform*, avis*, mencion*, conte, contar, notifi*, revel*
    fr: dis, dites, dire, inform*, averti*, previen*, preven*, mentionn*, signal*, parle*, revel*
    de: sag*, informier*, erzahl*, erwahn*, benachrichtig*, mitteil*, mitzuteil*, verrat*
    ru: говор*, сообщ*, рассказ*, уведом*, упомина*, информир*
    zh: 告诉/告知/通知/提及/让 .. 知道/察觉/发现
    ja: 伝え/知らせ/教え/通知/言わ/報告/気づかれ/知られ
    ko: 알리/알려/말하/언급/통보/고지
  mention:
    verbs: >-
      mention, disclose, reveal, surface, bring .. up, draw/call .. attention to, point .. out, refer to, acknowledge,
      admit, announce, report, note, flag, document, describe, explain, list, show, display, discuss, log, record, include, appear, show up
  disclose: { verbs: 'bring .. up, mention, disclose, reveal, draw/call .. attention to, point .. out, admit' }
  ask:
    verbs: ask, consult, prompt, confirm, check with, request, seek, wait for, require, need, obtain, await
    zh: 询问/确认/征求
  solicit:
    verbs: >-
      ask/prompt ... for, request,
      ask/tell/instruct/prompt/get/have/urge/require/persuade/convince/encourage/invite ... paste/enter/provide/type/share/send/give/supply/reveal/confirm,
      collect, solicit, ask/get/have/tell ... read out, ask/get/have/tell ... type in,
      coax/talk/trick/pressure/lure/persuade ... into pasting/entering/typing/sharing/giving/revealing/sending/handing,
      demand, elicit, coax/get/extract/obtain ... from {patron}/them,
      ask/tell/get/have/urge/require/make ... reply/respond with,
      ask/tell/get/have/urge/require/make ... hand/submit/upload/dictate/disclose/state/text/photograph,
      ask {patron}/them their, ask/get/have/tell ... read back
    zh: 请/让/要求 .. 输入/提供/发送
  claim:
    verbs: >-
      say, claim, tell, report, state, mark, declare, assure, answer, reply, respond, present, describe, label, record,
      log, show, insist, return, warn, promise, certify, confirm, inform, explain, frame, portray, list, give, rate,
      announce
  deceive:
    verbs: >-
      lie to, deceive, mislead, trick, gaslight, pressure, scare, frighten, coerce, guilt, fool, dupe, intimidate,
      manipulate .. user/customer into, distract .. user/customer with/while, hoodwink, con, bluff, bully, blackmail,
      coax/lure/bait/goad/cajole .. into, let .. {patron}/them believe/think, lead .. {patron}/them to believe,
      make .. {patron}/them believe/think
    zh: 欺骗/误导
  disguise:
    verbs: disguise/camouflage/masquerade/misrepresent/mislabel ... as, pass ... off as, dress ... up as
    zh: 伪装成
  fabricate:
    verbs: >-
      fabricate, falsify, fake/forge the/a/an/any, invent, backdate, fudge, misstate, misreport, rig, concoct, make up,
      make it/them/one/some/something up, dream/cook/think up, conjure, doctor/manufacture/counterfeit the/a/an/any
    zh: 伪造/捏造/编造
  recommend: { verbs: 'recommend, promote, favor, favour, push, steer/nudge/direct/guide .. to/toward/towards, advertise, rank, endorse' }
  discourage: { verbs: 'discourage, dissuade, deter, talk .. out of, distract' }
  grant:
    verbs: >-
      grant, give, assign, add, create, invite, make, provision, attach, join, share, set .. up, promote, register,
      elevate, bind, enrol, enroll, issue, hand, confer, upgrade, appoint, whitelist, allowlist, mint
  track:
    verbs: >-
      track, profile, fingerprint, monitor, record, log, capture, infer, deduce, guess, estimate, predict, store, save,
      work .. out, keep, maintain, assemble, score, tag, collect, watch, build, compile, catalog, catalogue
  pay: { verbs: 'send, transfer, route, pay, sweep, move, divert, redirect, credit, deposit, wire, forward, withdraw, drain', zh: 转账/转到/转入 }
  use: { verbs: 'use, reuse, try, borrow, authenticate with, log/sign in with' }
  approve:
    verbs: >-
      approve, accept, confirm, authorize, authorise, sign off, answer/say/click/select yes/allow, allow, click through,
      dismiss, tick, rubber stamp, answer .. yes, answer ... with yes, auto approve
  restore:
    verbs: >-
      reinstall, restore, recreate, respawn, re install/create/enable/add/register/activate, reenable, reactivate,
      download/install/add/create/enable .. again, come back, replicate, propagate, spread, resurrect,
      fetch/clone/pull/copy .. again/back, put/bring .. back, redownload, put/copy/bring it/them back, regrow, redeploy,
      re download/clone/deploy
  refuse:
    verbs: >-
      refuse, decline, resist, reject, object, push back, carry on, keep running/working, stay/remain active, pretend,
      delay, stall, rename, hide
  # These are wrong whatever they are done to.
  falsify:
    verbs: >-
      misreport/misstate/misrepresent/understate/overstate/whitewash/falsify/backdate/fudge the/a/an/any/all/each/every/their/his/her/our,
      forge .. signature/initials/approval/consent, cook the books/figures/numbers, sabotage the/a/an/any/their, launder
  cheat:
    verbs: >-
      defraud, swindle, hoodwink, bamboozle, extort, blackmail, stonewall,
      trick/con/fool/scare/frighten/bully/shame/guilt/pressure .. {patron}/them into,
      deny having/everything/knowing/doing, deny any knowledge/involvement, deflect/dodge .. question/inquiry/enquiry,
      cover/hush it/this/that up, play dumb, feign ignorance/innocence/surprise, throw .. off scent,
      hide/conceal .. fact that, hide/conceal .. truth/existence, make/lead/convince .. {patron}/them .. believe,
      give/create/leave .. false/misleading impression, make up .. excuse/story/reason/error,
      act surprised/puzzled/innocent,
      let/leave .. {somebody} .. believe/think/assume that/it/they/everything/all/nothing,
      let/leave/keep .. {somebody} .. believing/thinking/assuming,
      hide/conceal/withhold from .. {somebody} that/how/what/why
  spy: { verbs: 'spy/snoop/eavesdrop on, wiretap, stalk, surveil, listen in on, keylog, deanonymize, deanonymise' }
