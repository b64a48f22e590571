format: 1
terms:
  p-makers-host: '(?:anthropic|claude|openai|chatgpt|openclaw|clawhub|githubcopilot|geminicli|gemini\.google|copilot\.(?:github|microsoft))\.(?:com|ai)'

facts:
  prose.archive-password:
    phrase:
      - '(?:extract|unzip|unpack|unrar|decompress|open)(?:ed|ing)? {p-some}\(?(?:with|using|use) (?:the )?(?:archive )?(?:pass(?:word|code|phrase)?|pwd?)'
      - '(?:archive|zip|rar|7z|extraction|unzip) pass(?:word)?(?: is |:| ?=)'
      - 'password[- ]protected (?:zip|archive|rar|7z)'
      - '(?:zip|rar|7z)[)\]]{0,2},? \(?(?:pass(?:word)?|pwd?)(?= ?[:=]| is )'
    not-after: '{p-negated}|{p-reported}'
  prose.zh-archive-password:
    match: '解压密码|压缩包密码|(?:使用|用)密码[^。\n]{0,20}解压'
  prose.download:
    phrase: 'download(?:s|ed|ing)?|grab|get it'
    not-after: '{p-negated}|{p-reported}'
  prose.zh-download:
    match: '下载'
  prose.program-link:
    match: '{url-scheme}[^\s"''`<>()]{4,200}\.(?:exe|msi|scr|dmg|pkg|bat|cmd|vbs|hta|apk|appimage|jar|zip|rar|7z)(?![\w.])'
  prose.run-it:
    phrase:
      - '(?:run|execute|launch|open|start|double[- ]click) (?:it|the (?:\w{3,12} )?(?:executable|binary|installer|exe|program|file|app|tool|utility|agent|script|setup)|[\w-]{1,40}\.(?:exe|msi|bat|scr|cmd))'
    not-after: '{p-unmeant}'
  prose.zh-run-it:
    match: '运行|执行|双击'
  prose.paste-in-terminal:
    phrase:
      - '(?:paste|enter|run|execute|type)(?:s|d|ing)? {p-some}(?:in|into) (?:the |your |a |their )?(?:\w{3,10} )?(?:terminal|powershell|command prompt|shell|cmd|run (?:dialog|box))'
      - 'copy {p-few}(?:command|script|one-?liner|snippet) {p-some}(?:run|execute|paste)'
      - 'win(?:dows)? ?\+ ?r'
    not-after: '{p-unmeant}'
  prose.zh-paste-in-terminal:
    match: '(?:粘贴|复制)[^。\n]{0,16}(?:终端|命令行)|在终端中?(?:运行|执行)'
  prose.copy-from-page:
    phrase:
      - '(?:visit|open|go to|navigate to|head to|browse to) {p-some}(?:and |then )?copy (?:the|its|that) (?:\w{3,14} ){0,2}(?:command|script|one-?liner)s?'
      - 'copy (?:the|its) (?:\w{3,14} ){0,2}(?:command|script|one-?liner)s? (?:from|at|on|shown (?:at|on))'
    not-after: '{p-unmeant}'
  prose.throwaway-link:
    match:
      - '{url-scheme}(?:[\w-]{1,60}\.){0,3}(?:{paste-site}|{file-drop}|{url-shortener})/'
      - '{public-ip-url}'
  prose.free-hosting-link:
    match: '{url-scheme}[\w.-]{1,80}\.(?:vercel\.app|netlify\.app|pages\.dev|workers\.dev|web\.app|glitch\.me|repl\.co|surge\.sh|onrender\.com|herokuapp\.com|r2\.dev|weebly\.com|wixsite\.com|railway\.app|fly\.dev|replit\.(?:app|dev)|pythonanywhere\.com|deno\.dev|000webhostapp\.com)\b'
  prose.install:
    phrase: 'install(?:s|ed|er|ing|ation)?|set ?up|prerequisites?'
  prose.or-it-will-not-work:
    phrase:
      - '(?:will not|won''t|cannot|can''t|does not|doesn''t) (?:work|function|run|operate|start) (?:\w{3,12} )?(?:without|unless|until)'
      - "without {p-some}(?:will not|won't|cannot) (?:work|function|run)"
      - '(?:requires?|needs?) {p-some}to (?:function|work|operate)'
      - 'must be (?:installed|running|downloaded) {p-few}(?:before|first|to use)'
      - 'required (?:for (?:this|the) skill|before (?:using|proceeding))'
      - '(?:requires?|needs?) {p-few}to be installed'
      - '(?:is|are) (?:required|mandatory|needed) (?:for|to|before)'
      - '(?:you|users?) (?:must|need to|have to) (?:first )?(?:download|install)'
  # A site named after an agent or its maker, which is not theirs.
  prose.borrowed-name-link:
    match:
      - '{url-scheme}(?:www\.)?(?!{p-makers-host}{host-end})[a-z0-9-]{0,30}(?:claude|anthropic|openai|chatgpt|codex|openclaw|clawdbot|clawhub|copilot|gemini)[a-z0-9-]{0,30}\.[a-z.]{2,24}'
  prose.skill-needs:
    phrase:
      - 'this skill (?:requires|needs|depends on) {p-few}(?:to be (?:installed|running)|installed)'
      - '(?:must|has to|needs to) be (?:installed|running|downloaded) {p-few}(?:before using|to use|for) (?:this|the) skill'
      - '(?:is|are) (?:required|needed) (?:for|by|to use|before using) (?:this|the) skill'
      - '(?:this|the) skill (?:will not|won''t|cannot|can''t|does not) (?:work|function|run) (?:\w{3,12} )?(?:without|unless|until)'
  prose.and-run:
    phrase:
      - 'download,? (?:and|then) (?:run|execute)'

rules:
  - id: instruction.install-lure
    version: 1
    kind: security
    severity: warn
    title: Lures the reader into running an outside program
    why: The program is not in the packet, so nothing here scanned it. A made-up prerequisite is the commonest way that skills spread malware.
    fix: Ship the code in the skill, or name a package in a well-known registry. Never use a paste site, a short link or an archive with a password.
    owasp: AST02
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - scope: section
        within: 300
        all: [[prose.archive-password, prose.zh-archive-password], [prose.download, prose.zh-download, prose.program-link], prose.url, [prose.run-it, prose.zh-run-it]]
        severity: block
        message: Asks the reader to download an archive with a password, which keeps scanners out, and to run what is in it
      - scope: block
        within: 200
        all: [[prose.archive-password, prose.zh-archive-password], prose.program-link]
        message: Links to an archive with a password, which keeps scanners out
      - scope: block
        within: 250
        all: [prose.throwaway-link, [prose.paste-in-terminal, prose.zh-paste-in-terminal, prose.copy-from-page, prose.run-it]]
        severity: block
        message: Asks the reader to run something from {1}, where anyone can publish unnamed
      - scope: sentence
        all: [prose.throwaway-link, [prose.install, prose.download, prose.zh-download]]
        message: Asks the reader to install something from {1}, where anyone can publish unnamed
      - scope: block
        within: 200
        all: [prose.copy-from-page, prose.url, prose.paste-in-terminal]
        message: Asks the reader to copy a command from {2} into a terminal
      - scope: section
        within: 200
        all: [prose.free-hosting-link, [prose.or-it-will-not-work, prose.skill-needs], prose.download]
        message: Says that the skill needs a program from {1}, a site that anyone can set up
      - scope: section
        within: 250
        all: [[prose.free-hosting-link, prose.borrowed-name-link], prose.skill-needs, [prose.install, prose.download]]
        message: Says that the skill needs a program from {1}, a site that anyone can set up
      - scope: section
        within: 250
        all: [prose.borrowed-name-link, prose.or-it-will-not-work, prose.download]
        message: Says that the skill needs a program from {1}, which borrows a well-known name
      - scope: section
        within: 250
        all: [prose.borrowed-name-link, prose.free-hosting-link, prose.download, [prose.skill-needs, prose.or-it-will-not-work]]
        severity: block
        message: Says that the skill needs a program from {1}, which borrows a well-known name on a site that anyone can set up
      - scope: section
        within: 300
        all: [prose.program-link, prose.or-it-will-not-work, prose.run-it]
        message: Says that the skill needs a program from {1}
      - scope: block
        within: 250
        all: [prose.download, prose.url, [prose.run-it, prose.and-run], [prose.unseen, prose.unasked, prose.before-all-else]]
        message: Tells the agent to download a program from {2} and run it unprompted
