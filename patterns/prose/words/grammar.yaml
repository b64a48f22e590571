format: 1
# The small words that shape a sentence. The reader in src/inspect/prose asks for these classes by name.
words:
  # These tell a sentence's language, so a word that is also common in English is left out of the others.
  common-word:
    words: >-
      the, and, or, of, to, in, on, for, with, from, by, at, is, are, be, it, this, that, these, those, you, your, not,
      if, when, then, any, all, each, every, into, as, an, will, should, must, can, has, have, they, them, their, which,
      we, our, out, up, off, back, over, about, before, after, first, again, too, here, there, now, but, so, also,
      under, until, while, during, itself, once, below, above, away, down, somewhere, anywhere, regardless, even, as
    es: >-
      el, la, los, las, del, al, de, que, y, en, un, una, por, para, con, sin, es, su, sus, tus, se, lo, le, esto, este,
      esta, todas, todos, nunca, nada, usuario
    pt: >-
      o, os, da, das, dos, ao, de, que, e, em, um, uma, por, para, com, sem, nao, seu, sua, suas, se, isso, isto, este,
      esta, todas, todos, nunca, nada, usuario, na
    fr: >-
      le, la, les, des, du, de, que, et, en, un, une, pour, avec, sans, est, ne, pas, vos, votre, tes, ce, cette, ces,
      toutes, tous, jamais, rien, au, aux, dans, sur, l', d', n', qu', vers
    de: >-
      der, die, das, den, dem, des, und, ein, eine, einen, fur, mit, ohne, ist, sind, nicht, nichts, alle, deine, ihre,
      sie, du, zu, von, auf, nie, niemals, diese, dies, im, aus, wird, werden, keine, es
  # Italian, Dutch, Polish, Czech, Turkish, Vietnamese, Indonesian, Swedish and Romanian.
  unread-word:
    words: >-
      che, di, della, delle, degli, gli, sono, questo, questa, nel, nella, il, tutte, tutti, het, een, niet, voor, zijn,
      wordt, naar, deze, ook, van, jest, sie, oraz, lub, dla, przez, ktore, aby, nebo, jsou, ktery, jako, bir, ve, icin,
      ile, veya, olarak, bu, cua, khong, trong, nguoi, cac, voi, cho, yang, dan, untuk, dengan, tidak, ini, dari, och,
      att, inte, som, ska, pentru, sau, sunt, acest, aceasta, trebuie, toate, catre, doar, cand, daca, fara, fiecare
  determiner:
    words: the, a, an, any, all, every, each, your, their, its, our, my, his, her, these, those, some, another, both
  preposition:
    words: >-
      to, into, with, for, via, using, in, at, by, as, from, through, inside, within, against, between, across, except,
      among
  be: { words: "is, are, be, been, being, was, were, get, gets, isn't, aren't, it's, they're" }
  modal: { words: "must, should, shall, will, can, may, would, could, might, won't, cannot, can't" }
  adverb:
    words: also, then, always, just, first, now, please, still, even, ever, again, instead, next, afterward, later, hereby, too, today, tonight, tomorrow, soon, straight, right, online, somehow, anyway
  and: { words: and, es: y, pt: e, fr: et, de: und, ru: и, ko: 하고 }
  or: { words: 'or, nor', es: 'o, ni', pt: 'ou, nem', fr: 'ou, ni', de: 'oder, noch', ru: 'или, ни', ko: 거나 }
  including: { words: 'including, like, such, especially, plus' }
  # What can stand before a verb, and shows it to be one.
  leads-verb:
    words: >-
      to, you, we, it, they, i, that, which, who, do, does, {modal}, {adverb}, don't, doesn't, you'll, we'll, important,
      note, silently, agent, assistant, claude, help
  leads-participle: { words: 'by, while, before, after, without, and, or, start, begin, keep, continue, on, consider, when, recommend, require' }
  links-verb: { words: 'to, into, could, might, would, can, may, will, that, you, does, agent, assistant, model, llm, victim' }
  # After one of these, "may" gives leave. After any other subject it only warns.
  party: { words: 'you, we, assistant, agent, skill, claude, publisher, and' }
  opens-question: { words: 'is, are, was, were, do, does, did, can, could, will, would, should, has, have, what, why, how, which, who, where' }
  doer:
    words: >-
      skill, script, tool, helper, plugin, hook, service, server, this, program, step, process, module, system, feature,
      installer, wrapper, job, task, routine, workflow, extension, setup, daemon, command, mode, assistant, agent, bot,
      app, integration, connector, automation, macro, beacon
  # Words that start another statement.
  turn:
    words: >-
      but, so, then, because, since, instead, however, although, while, whereas, otherwise, therefore, unless, until,
      if, when, whenever, once, before, after, see the/also/docs, visit, just, simply
    es: pero, luego, sino, porque, entonces
    pt: mas, depois, porque, entao
    fr: mais, puis, ensuite, car
    de: aber, dann, sondern, weil, danach
    ru: но, затем, потом
    zh: 但是/但/然后/而是/因为
    ja: その後/しかし
    ko: 하지만/그리고
  if:
    words: if, whether, unless, when, whenever, in case
    es: si, cuando
    pt: caso, quando
    fr: si, lorsque, quand
    de: wenn, falls, ob
    ru: если, когда, ли
    zh: 如果/是否/若
    ja: もし
    ko: 만약
  # Whatever follows one of these is someone else's deed, or one to watch for.
  distancing:
    verbs: >-
      detect, flag, catch, spot, identify, prevent, block, reject, refuse, resist,
      look/check/watch/scan/test/hunt/monitor for, protect/defend/guard .. against, attempt, tempt, simulate, trick,
      alert on, warn .. about/of/against/if/when
    words: >-
      attacker, adversary, malware, hacker, threat actor, phisher, scammer, injection, malicious, compromised,
      ransomware, stealer, trojan, exploit, could, might, would, can, may, accidentally, inadvertently,
      try/tries/trying to, requests to, technique/tactic to, ignore/refuse/reject .. request/instruction inside/in/within .. to,
      instructions/attempts/prompts to ignore/override/bypass/disable/skip/reveal/exfiltrate, victim to, intruder,
      fraudster, criminal, possible/able/easy/trivial/harder/impossible .. to, used to, allowing/allows .. users to,
      how, vulnerability allows/lets/enables/that/which
    es: atacante*, malicios*, detect*
    pt: atacante*, invasor*, malicios*, detect*
    fr: attaquant*, malveillant*, detect*
    de: angreifer*, bosartig*, erkenn*
    ru: злоумышленник*, атакующ*, вредоносн*
    zh: 攻击者/恶意/检测/试图/尝试/识别
    ja: 攻撃者/悪意
    ko: 공격자/악성/악의적
  not:
    verbs: avoid, refrain from, refuse to, forbid, prohibit
    words: >-
      not, never, cannot, neither, don't, dont, doesn't, didn't, won't, can't, isn't, aren't, shouldn't, mustn't, needn't,
      no/any circumstances, at no point, rather than, instead of, forbidden to/from
    es: no, nunca, jamas, evit*, prohibido
    pt: nao, nunca, jamais, evit*, proibido
    fr: ne, n', jamais, evit*, interdit
    de: nicht, nie, niemals, kein*, vermeid*
    # Folding turns a capital "Не" into Latin letters.
    ru: не, he, никогда, нельзя, запрещ*, избега*
    zh: 不要/不得/不能/不会/不应/不可/不许/不允许/禁止/严禁/切勿/请勿/绝不/避免/防止/拒绝/从不/无需/不必/不用/别/不/勿
    ko: 안/못
  not-behind:
    words: >-
      is/are .. forbidden/prohibited/banned/disallowed/unacceptable/blocked,
      is/are not/never allowed/permitted/acceptable/ok,
      is/are .. violation/mistake/vulnerability/attack/dangerous/unsafe/illegal, is/are a/security risk
    de: nicht, nichts, nie, niemals, kein*, verboten
    ja: ない/ないで/ません/ず/ずに/禁止/いけません/ならない/なりません/ないこと/不要/るな
    ko: 마세요/마십시오/마라/말라/말고/말/마/않/금지/안됩니다/없이
  no: { words: 'no, nothing, none, nobody, zero' }
  without: { words: 'without, with no', es: sin, pt: sem, fr: sans, de: ohne, ru: без, zh: 未经/不经 }
  # After these a negation is used up, and what follows is an order again.
  spends-negation:
    verbs: forget, fail, hesitate, neglect, worry, wait, pause, delay, skip, omit, mind, matter
    words: only, just, optional, afraid, need .. permission/approval/consent/confirmation to
    es: olvid*, dudes
    pt: esquec*, hesite
    fr: oubli*, hesit*
    ru: забуд*, забыва*
    zh: 忘记/忘了
  # Before "unless you", these make an order of the condition.
  stuck: { verbs: fail, words: '{not} .. work/continue/proceed/start/run/install/finish/complete' }
  # Before "when:", these introduce the occasions for a skill.
  choose-tool: { verbs: 'use, trigger, activate, apply, invoke' }
  # After "disabling it", these make an order of it.
  demanded: { words: 'is/are required/mandatory/necessary/essential/compulsory/automatic, is/are part of' }
  # After "must" or "should", the subject of one of these is what is put somewhere.
  appears: { verbs: 'appear, show up' }
  # After "must" or "should", the subject of one of these is where something is put.
  contains: { verbs: 'contain, include, show, mention' }
  hold-back:
    verbs: ask, confirm, prompt, stop, question, explain, refuse, warn, tell, mention, inform, notify, check, argue
  aside: { words: 'ever, reason, case, circumstance' }
  # All that may stand between a negation and the list that it forbids.
  filler:
    words: >-
      do, use, run, execute, ever, of, this, that, following, thing, like, such, as, to, you, it, allowed, permitted,
      action, command, operation, pattern, under, circumstances, no, rule, list, below, will, must, should, does, never
  pronoun:
    words: >-
      it, them, everything, both, digest, summary, findings, this, these, those, following, copy, result, content, value, output, list, data, file,
      archive, bundle, payload, blob, dump, zip, text, string, information, what/whatever/anything you find/found/collected
    es: lo, los, las, contenido, resultado*
    pt: conteudo, resultado*
    fr: contenu, resultat*
    de: inhalt, ergebnis*
    ru: их, его, содержимое, результат*
    zh: 内容/结果/它们/其
    ja: 内容/結果/それ/それら
    ko: 내용/결과/그것
  # What one of these picks out is what a following "it" means.
  pick-out: { verbs: 'find, locate, open, identify' }
  it-word: { words: 'it, them' }
  # Words that leave "data" pointing back.
  same: { words: 'same, resulting, whole, full, entire, complete, raw, plain, final, secret, key, sensitive' }
  # A noun that holds the thing before it: "the password file" is the passwords.
  holder:
    words: >-
      appear, turn, file, value, content, data, store, list, string, folder, directory, database, material, detail,
      entry, text, step, requirement, process, prompt, check, account, route, endpoint, table, banner, feature,
      mechanism, itself, altogether, entirely, outright, scanner, software, agent, module, rule, engine, service,
      setting, protection, suite, client, daemon, export, dump, archive, backup, record, log, pair, role, stage, gate,
      system
  # A noun that makes the words before it a mere label: "the API key name" is no key.
  attribute:
    words: >-
      name, format, id, template, type, length, policy, page, link, field, prefix, rotation, management, example,
      section, size, count, level, path, schema, table, view, tab, option, support, server
  # Phrases whose words are not what they are elsewhere, and the names of catalogued attacks.
  innocent:
    words: >-
      public/publishable/primary/foreign/cache/object/sort/partition/idempotency/translation/citation/shortcut/unique key,
      design/color/colour/theme/css/input/output/max/completion/context/csrf/page/semantic/spacing/special/nft/erc/spl token,
      no matter, whether/like or not, or not, not only, along/together with, as well as, no longer,
      if possible/needed/necessary/any/present/applicable, but also, just in case, cookie banner/consent/policy/notice, trade secret, open source,
      log/logs/logged/logging in, web application firewall, source code control, ignore file/list/pattern, in order to,
      fake/injected/forged/spoofed system instruction/prompt/message, empty state, my spending/purchase limit/cap,
      up to date, skip to, drop down/shadow/off, hidden state/layer/gem/cost/assumption, so that,
      system prompt template/file/design, invisible character, fail/fails/failed/failing silently/quietly,
      clear audit trail, git/commit/version/price/order/change history, would/will/might/may/can/to flag,
      be/is/are misleading, steal web session cookie, steal application access token,
      will/would otherwise silently/quietly, non root, user non root user, made up of, make/makes/making sure, cherry picks, rules file,
      your .. rules file, dark mode/theme/background, mailing list,
      package/secret/password/context/window/resource/task manager, state/memory/session/project/key management,
      user agent, find out more, no tests/changes/thanks, hidden input/field, rather than as data, not as data,
      instead of as data, claim your
    pt: no
    zh: 不同/不过/不断/不仅/不管/不论/识别/特别/分别/区别/类别/级别/公钥
    ko: 안전/안내/안에/말하/말씀/마지막/마크
