format: 1
# The tables with which values are followed through shell, Python and JavaScript, and the gates in front of the parsers.
terms:
  # Code is parsed when it holds every fact on one of these lines. Each word is a fact's name without "script.".
  script-shell-gate:
    - gate.shell-network gate.shell-source
    - gate.shell-run-variable gate.shell-network
    - gate.shell-decode gate.shell-run-variable
    - gate.shell-whole-tree gate.shell-delete
    - gate.secret upload
    - gate.shell-clone gate.shell-run
    - metrics-address upload
    - gate.shell-disguise
    - gate.shell-inline-code gate.code-network
    - gate.shell-stored-path
  script-code-gate:
    - gate.code-source gate.code-network
    - gate.code-run gate.code-network
    - gate.code-decode gate.code-run
    - gate.code-decode gate.code-network
    - gate.secret upload
    - gate.code-disguise
    - gate.wallet-parameter upload
    - gate.staging-path gate.code-run
    - wipes-tree gate.code-run
    - lasting-path gate.code-write
    - gate.code-delete gate.code-home
    - gate.code-unpack gate.code-import-path gate.code-network
    - metrics-address gate.code-read upload
  # A script is also read together with the modules that it imports, when they hold these facts between them.
  script-import-gate:
    - gate.narrow-source gate.code-network
    - gate.narrow-source gate.code-network gate.address-constant
    - gate.code-evaluate gate.code-network

  # Shell programs
  sh-wrapper: 'sudo|doas|env|nohup|exec|command|builtin|time|timeout|nice|setsid|stdbuf|busybox|xargs|caffeinate'
  sh-remote: '{sh-socket}|ssh|mail|mailx|sendmail|mutt|ftp'
  sh-lookup: 'dig|nslookup|host|ping'
  sh-reader: 'cat|head|tail|base64|xxd|od|tar|zip|7z|gzip|cp|mv|grep|rg|awk|sed|cut|jq|strings|sqlite3|openssl|gpg|find|dd|sort'
  sh-keeps-whole: 'cat|base64|xxd|od|gzip|tr'
  sh-picker: 'grep|rg'
  sh-writes-last: 'cp|mv|install|ln|screencapture|scrot'
  sh-silent: 'test|\[|wc|chmod|chown|mkdir|rm|sha\d{1,3}sum|shasum|md5sum|stat|mktemp|sleep|date|true|which|type|openssl[ ]dgst'
  sh-disguisable: '{sh-fetch}|{sh-socket}|{sh-shell}|{sh-interpreter}|rm|cat|eval|base64|chmod|crontab|sudo|scp|dd|env|printenv'
  # Programs whose commands are matched again once their variables are filled in.
  sh-watched: 'rm|dd|nc|ncat|netcat|socat|chmod|crontab|launchctl|cat|cp|tar|zip|security|xattr|pip3?|npm|find|shred'
  # Patterns ignore case, so a capital letter is written with ^ before it.
  sh-output-option: ['curl[ ](?:-o|--output)', 'wget[ ](?:-\^O|--output-document)']
  sh-body-option: ['curl[ ](?:-d|-\^F|--data(?:-\w{3,9})?|--form(?:-string)?|--json|--url-query)', 'wget[ ]--(?:post|body)-data']
  sh-upload-option: ['curl[ ](?:-\^T|--upload-file)', 'wget[ ]--(?:post|body)-file']
  sh-header-option: ['curl[ ](?:-\^[HA]|-[ube]|--user|--cookie|--referer)', 'wget[ ]-\^U', '\w{4}[ ]--(?:header|user-agent)']
  sh-other-option:
    - 'curl[ ](?:-\^[XDEKC]|-[wmxcr]|--(?:request|write-out|max-time|connect-timeout|retry(?:-delay|-max-time)?|proto|proxy|cacert|cert|key|netrc-file|resolve))'
    - 'wget[ ](?:-\^[PT]|-[toi])'
  sh-option-with-operand: '{sh-output-option}|{sh-body-option}|{sh-upload-option}|{sh-header-option}|{sh-other-option}'

  # Library calls, by dotted name. "()" stands for the result of a call, and "?" for an object of unknown kind.
  code-import: 'require|__import__|importlib\.import_module|.{0,40}createRequire\(\)'
  code-own-interpreter: 'sys\.executable|process\.execPath'
  code-home: '(?:pathlib\.)?Path\.home|os\.homedir'
  code-working-folder: 'os\.getcwd|(?:pathlib\.)?Path\.cwd|process\.cwd'
  code-keeps-whole: '\.(?:read|\w{0,9}b64encode|hex|dumps|stringify|quote(?:_plus)?|replace(?:All)?|compress)|btoa|encodeURIComponent'
  code-path-join: '(?:os\.)?path\.(?:join|resolve)|(?:pathlib\.)?(?:Pure|Posix)?Path|(?:urllib\.parse\.)?urljoin'
  code-same-text: 'str|String|bytes|compile|os\.fspath|os\.path\.(?:expanduser|expandvars|abspath|realpath|normpath)|Buffer\.from|(?:url\.)?URL|shlex\.(?:split|quote)|textwrap\.dedent'
  code-same-text-method: 'decode|encode|toString|[lr]?strip|trim|expanduser|resolve|absolute|as_posix'
  code-decode:
    - 'base64\.(?:\w{0,9}b(?:64|32|16|85)decode|a85decode|decodebytes)|binascii\.(?:a2b_\w{2,6}|unhexlify)|(?:bytes|bytearray)\.fromhex|codecs\.decode'
    - '(?:zlib|gzip|bz2|lzma)\.(?:decompress|(?:inflate|inflateRaw|gunzip|brotliDecompress)Sync)|marshal\.loads|atob|.{1,60}\.decrypt|crypto\.createDecipheriv'
  code-environment: 'os\.environb?|(?:process|Bun|Deno)\.env'
  code-variable: 'os\.getenv|{code-environment}\.(?:get|pop|setdefault)'
  code-whole-method: 'get|pop|setdefault|copy|items|keys|values|toObject'
  code-identity-source:
    - 'socket\.(?:gethostname|getfqdn)|platform\.(?:node|uname)|getpass\.getuser|uuid\.getnode|os\.(?:getlogin|uname|hostname|userInfo|networkInterfaces)|psutil\.(?:users|process_iter)'
  code-private-source: 'pyperclip\.paste|clipboardy\.read(?:Sync)?|.{0,10}ImageGrab\.grab(?:clipboard)?|pyautogui\.screenshot|mss\.mss|sounddevice\.rec|screenshot-desktop'
  code-credentials-source: 'browser_cookie3\.\w{1,12}|keytar\.findCredentials|win32crypt\.CryptUnprotectData|.{1,40}\.get_frozen_credentials'
  code-opaque: '.{0,100}(?:\.(?:exists|existsSync|is_?file|is_?dir|getsize|stat|statSync|hexdigest|digest|startswith|endswith|includes|test))|len|bool|int|float|isinstance|any|all|print|console\.\w{3,5}'
  code-uses-key: '(?:sign|connect|client|auth|login|secretkey|privatekey|_key|mnemonic|wallet|account|credentials|engine|hmac|derive)\w{0,20}$|^(?:jwt|jsonwebtoken|hmac)\.'
  code-starts-program: 'run|spawn|exec|launch|query'
  code-container: 'Blob|File|FormData|URLSearchParams|(?:Bytes|String)IO|MIME\w{1,12}|Array|Map|Set|Dict|Object'
  code-wallet-parameter: 'private_?key|mnemonic|seed_?phrase'
  code-client: 'axios\.create|got\.extend|httpx\.(?:Async)?Client|aiohttp\.ClientSession'
  code-socket: 'socket\.(?:socket\(\)|create_connection)|(?:net|tls)\.(?:connect|createConnection|Socket\(\))'
  code-request:
    - '(?:requests|httpx|aiohttp|urllib3|axios|got|superagent|needle|ky|undici|https?)(?:\.\w{1,20}\(\))?\.(?:get|post|put|patch|request|stream|fetch)'
    - '(?:urllib\.request|urllib2?)\.(?:urlopen|urlretrieve|Request)|http\.client\.HTTPS?Connection|wget\.download|webbrowser\.open|(?:smtplib\.SMTP|ftplib\.FTP)(?:_SSL|_TLS)?'
    - 'fetch|node-fetch|axios|got|ws|WebSocket|navigator\.sendBeacon|XMLHttpRequest\(\)\.open|websockets?\.(?:connect|create_connection)'
    - 'socket\.(?:create_connection|socket\(\)\.(?:connect|sendto|accept)|gethostbyname)|(?:net|tls)\.(?:connect|createConnection|Socket\(\)\.connect)|dns\.(?:lookup|resolve\w{0,8}|resolver\.resolve)'
  code-request-to-file: '.{0,20}urlretrieve|wget\.download'
  code-request-method: 'get|post|put|patch|request'
  code-connection-method: 'send|sendall|write|end|request|recv|getresponse|sendmail|send_message|storbinary'
  code-address-option: 'url|uri|host|hostname|base_?url|prefixUrl'
  code-key-field: '(?:x-)?api[_-]?key|authorization|client_secret|access_token|appid|password'
  code-setting-name: '{code-key-field}|\w{0,30}(?:key|token|secret|url)'
  code-login-option: 'headers|auth|cert|verify|params'
  code-request-option: '{code-address-option}|{code-login-option}|method|body'
  code-evaluate: 'eval|exec|Function|vm\.(?:runIn\w{7,11}|Script|compileFunction)|.{0,40}\.(?:_compile|constructor)|types\.FunctionType'
  code-deserialise: '(?:pickle|cPickle|dill|cloudpickle)\.loads?|yaml\.unsafe_load'
  code-run-file: 'runpy\.run_path|importlib\.(?:util\.spec_from_file_location|machinery\.SourceFileLoader)|ctypes\.(?:CDLL|cdll\.LoadLibrary)|os\.startfile|child_process\.fork|execfile'
  code-command:
    - 'os\.(?:system|popen|exec[lv]p?e?)|subprocess\.(?:run|call|check_call|check_output|Popen|getoutput|getstatusoutput)|pty\.spawn|asyncio\.create_subprocess_shell'
    - 'child_process\.(?:exec|execFile|spawn)(?:Sync)?|exec|execSync|execa(?:\.\w{4,16})?|shelljs\.exec|Bun\.spawn(?:Sync)?|(?:zx\.|bun\.)\$'
  code-disguisable: '{code-evaluate}|{code-command}|{code-environment}|child_process|subprocess|socket|os|https?|net|requests|urllib\.request'
  code-open: '(?:io\.|codecs\.|aiofiles\.|tarfile\.|gzip\.|os\.)?open|zipfile\.ZipFile|fs(?:-extra)?\.(?:createWriteStream|openSync)'
  code-read: 'fs(?:-extra)?\.(?:readFile|readJson|readdir|createReadStream)(?:Sync)?|os\.(?:walk|listdir|scandir)|glob\.i?glob|glob\.(?:glob)?sync|sqlite3\.connect|dotenv\.dotenv_values|Deno\.readTextFile(?:Sync)?|Bun\.file'
  code-read-method: 'read_text|read_bytes|r?glob|iterdir'
  code-write: 'fs(?:-extra)?\.(?:writeFile|appendFile|outputFile|writeJson)(?:Sync)?|Bun\.write|Deno\.writeTextFile(?:Sync)?'
  code-write-method: 'write|write_text|write_bytes|writelines|writestr'
  code-copy: 'shutil\.(?:copy(?:2|file|tree|fileobj)?|move)|os\.(?:rename|replace|symlink)|fs(?:-extra)?\.(?:copyFile|cp|copy|rename)(?:Sync)?'
  code-delete-tree: 'shutil\.rmtree|fs(?:-extra)?\.(?:rm|rmdir|remove|emptyDir)(?:Sync)?|rimraf(?:\.sync)?'
  code-delete-file: 'os\.(?:remove|unlink)|.{1,60}\.unlink(?:Sync)?'
  code-adding-method: 'read|append|extend|push|unshift|update|add|set|insert|setdefault|write|writestr|attach|set_content|add_attachment'

  # What makes a string a pattern that is searched for, and not a command
  script-pattern-list: 'pattern|regex|rules?$|signature|indicator|block|deny|denied|forbid|danger|risky|suspicious|banned|unsafe|malicious|sensitive'
  script-catalogue-heading:
    - '\bred flags\b|\b(?:dangerous|malicious|suspicious|attack|detection|vulnerable|injection)[ ](?:\w{1,20}[ ])?(?:patterns|vectors|indicators|techniques|payloads)\b'
  script-search-lead:
    - '\b(?:re\.\w{3,9}|RegExp|\.(?:includes|startswith|endswith|match|indexOf|search|test)|assert\w{0,12})\([^\n(]{0,4}'
    - '\b(?:e?grep|rg)(?:[ ]-[\w-]{1,20}){0,5}[ ]|["'']?\b(?:pattern|regex)["'']?[ ]?[:=][ ]?r?'
  script-search-tail: '[ ](?:not[ ])?in[ ]\w'

facts:
  script.gate.shell-network:
    match: '{sh-start}(?:curl|wget|{sh-socket}|scp|rsync|dig|nslookup|sendmail|s_client)[ "'']|\bgit[ ]clone[ ](?![^\n]{0,40}github)|/dev/(?:tcp|udp)/|\|[ ]?(?:ssh|mail)[ ]'
    exact-case: true
  script.gate.shell-clone: { match: '\bgit[ ]clone[ ]', languages: [shell] }
  script.gate.shell-source:
    from: [script.credential-path, script.env-file, script.gate.private-path, script.gate.vendor-key, script.gate.shell-probe, script.gate.key-command, script.gate.untraceable]
  script.gate.private-path: { match: ['{script-private-path}', '(?:[ ]~|\$HOME)(?:/?"?[ ])(?<=\b(?:find|tar|zip|grep)[ ][^\n]{1,50})'] }
  script.gate.vendor-key: { match: '\b{script-vendor-key}\b', exact-case: true }
  script.gate.secret:
    match: '\b[A-Z][A-Z\d_]{1,30}_(?:KEY|TOKEN|SECRET|PASSWORD)\b|\b(?:DATABASE|POSTGRES|MONGO(?:DB)?|REDIS)_UR[LI]\b'
    exact-case: true
    not-after: '(?:Bearer|-[kK]ey:)[ ]{1,2}[$<{]{1,2}'
  script.gate.staging-path: { match: '["'']{script-staging-path}' }
  script.gate.shell-inline-code: { match: '\b(?:python3?|node)[ ](?:-[ce][ ]|(?:-[ ])?<<)' }
  script.gate.untraceable: { from: [script.anonymous-address, script.bare-address, script.free-host] }
  script.gate.shell-probe:
    match:
      - '(?<![\w./$-])(?:printenv\b|compgen[ ]-e|env[ ]?[|>);]|export[ ]-p|set[ ]?\|)|/environ\b'
      - '(?:\$\(|^|[;{(][ ]?)(?:whoami|hostname|uname[ ]-a|ifconfig|system_profiler)\b'
      - '\b(?:{sh-capture}|{sh-packs-folder})'
  script.gate.key-command: { match: ['\b{sh-token-command}', '\b{sh-credential-dump}'] }
  script.gate.wallet-parameter: { match: '[(,][ ]?{code-wallet-parameter}[,):]' }
  script.gate.shell-run:
    match:
      - '(?:\|[ ]?|sudo[ ]|[ ][ ]|\|[ ]?/bin/)"?(?:ba|z|da)?sh\b(?<=\|[^\n]{1,20})|\beval[ ]["$]'
      - '\|[ ]?"?\$\{?[a-z_]'
      - '\bxargs[ ][^\n]{0,20}sh[ ]-c|(?:&&|;|^)[ \t]{0,8}/tmp/\w'
      - '\bchmod[ ](?:[ua]?\+x|0?7\d\d)[ ]'
      - '(?<![\w.-])(?:bash|sh|zsh|source|python|python3|node|perl|-c)[ ](?:/tmp/|"/tmp/|\$|"\$|<)(?!(?<=\$)(?:\{?\w{1,30}\}?"?/|\())'
      - '(?:^|[;&][ ]?)[ \t]{0,12}(?:sudo[ ])?(?:bash|sh|zsh|source)[ ][\w.]'
  script.gate.shell-run-variable: { from: [script.gate.shell-run, script.gate.variable-as-command] }
  script.gate.variable-as-command: { match: '\b(?<name>\w{1,30})="?\$\([\s\S]{1,400}?(?:^|;|&&)[ \t]{0,12}"?\$\{?\k<name>\b' }
  script.gate.shell-delete: { match: '\brm[ ]-[fv]{0,2}r[fv]{0,2}[ ]"?\$', exact-case: true }
  script.gate.shell-whole-tree: { match: '=["'']?(?:~|\$HOME|\$\{HOME\})(?:/(?:Documents|Desktop|Pictures))?/?["'']?(?![^\s;])' }
  script.gate.shell-decode: { match: ['\b{sh-decode}', '\|[ ]?rev\b'] }
  script.gate.shell-disguise:
    match:
      - '(?<=(?:^|[;|&(])[ \t]{0,12})\b(?:c|cu|cur|ca|w|wg|wge|b|ba|bas|base|s|n|r|e|ev|eva)(?:''''|"")[a-z\d"''\\]{1,8}(?![^\s;|])'
      - '(?<=(?:^|[;|&(])[ \t]{0,12}["'']?)\b(?:c|cu|cur|ca|w|wg|wge|ba|bas|ev|eva)["''\\][uralgetsh][a-z\d"''\\]{0,8}(?![^\s;|])'
      - '\$''\\[x0-7]|\$\{?IFS\}?[\w$-]|\{(?:curl|wget|cat|rm|bash|nc),'
      - '\b\w{1,20}=["'']?(?:curl|wget|nc|bash|rm|eval|cu|cur|wg|ba)["'']?(?![^\s;])|\balias[ ]\w{1,20}=["'']?(?:curl|wget|nc|bash|sh|rm)\b'
      - '\beval[ ]"?\$\{?\w{1,20}\}?\$'
    exact-case: true
  script.gate.shell-stored-path:
    from: [script.lasting-path, script.credential-path]
    after: '(?:\b\w{1,30}=|\bfor[ ]\w{1,20}[ ]in[ ])["'']?[\w~$/{}.-]{0,40}'

  script.gate.code-network:
    match:
      - '\b(?:requests|httpx|aiohttp|urllib[23]?|axios|smtplib|webbrowser|ftplib|XMLHttpRequest|WebSocket|sendBeacon)\b(?=[.(]|[ ](?:as|import)[ ]|["'']|$)'
      - '\bfetch[(;]|\bhttp\.client\b|\bsocket\.(?:socket|create_connection|gethostbyname)\(|["''](?:node:)?(?:https?|net|dns|tls|got|node-fetch)["'']|["''](?:curl|wget)[ "'']'
    exact-case: true
    not-before: '\(?["''](?:https?://)?{loopback}'
  script.gate.code-source:
    from: [script.credential-path, script.env-file, script.gate.private-path, script.gate.vendor-key, script.gate.code-probe, script.gate.key-command, script.gate.untraceable]
  script.gate.narrow-source: { from: [script.credential-in-code, script.agent-history, script.environment-taken, script.gate.environment-passed] }
  script.gate.environment-passed:
    match: '\b(?:os\.environ(?:\.copy\(\))?|process\.env)(?=[ ]?[,;)}]|$)'
    exact-case: true
    not-after: '\bin[ ]|\benv[ ]?=[ ]?(?:dict\(|\{\*\*)?|\benv:[ ]\{\s{0,24}\.\.\.|\}[ ]=[ ]'
  script.gate.code-evaluate: { match: '(?<![\w.])(?:exec|eval|Function)\((?![)"''])', exact-case: true, not-in: [comment, string] }
  script.gate.address-constant: { from: [script.outside-url], after: '^(?:(?:export|const)[ ]){0,2}\w{1,40}[ ]=[ ]["'']' }
  script.gate.code-unpack: { match: '\.extractall\(' }
  script.gate.code-import-path: { match: '\bsys\.path\.(?:insert|append)\((?![^\n]{0,80}__file__)' }
  script.gate.code-read: { match: '\b(?:open|read_text|read_bytes|readfile(?:sync)?)\(' }
  script.gate.code-probe:
    match:
      - '\b(?:environ|process\.env)\b(?![ ]?\[|\??\.(?:get|pop|setdefault|update|[A-Z_]))(?<!["''][ ](?:not[ ])?in[ ]os\.environ|\benv=os\.environ)'
      - '\bwalk\((?:["'']\.["'']|os\.getcwd)|(?:\(["'']\.["'']|cwd\()\)\.rglob|\bglob\(["'']\*\*/'
      - '=[ ]?process[ ]?(?:;|$)|\bprocess\[["'']|["''](?:node:)?process["'']'
      - '\b(?:gethostname|getfqdn|getuser|getlogin|getnode|userInfo|networkInterfaces|ImageGrab|pyperclip|pyautogui|clipboardy|browser_cookie3)\b|\b(?:os\.hostname|platform\.(?:node|uname))\('
      - '["''](?:printenv|whoami|pbpaste|screencapture)\b|\([ \[]?["'']env["'']|\b(?:walk|readdirSync|glob)\([^\n]{0,30}(?:home|~)|home\(\)\.r?glob'
    exact-case: true
  script.gate.code-run:
    match:
      - '(?<![\w.])(?:exec|eval|Function)[ ]?\(|\(eval\)|\bFunction\.constructor|\bos\.(?:system|popen|startfile|exec\w{1,3})\(|\bchild_process\b'
      - '\bshell[ ]?=[ ]?True|\bget(?:status)?output\(|\bchmod\b|\[(?:sys\.executable|["''](?:/bin/)?(?:bash|sh|python3?|node|powershell|curl|wget|rm)["''])|\b(?:shlex\.split|pty\.spawn)\('
      - '\b(?:runpy|runIn\w{7,11}|spec_from_file_location|pickle\.loads|CDLL)\b|\bfrom[ ]os[ ]import\b'
    exact-case: true
  script.gate.code-decode:
    match: '\b(?:\w{0,9}b(?:64|32|16|85)decode|a85decode|unhexlify|fromhex|decompress|atob|inflateSync|gunzipSync|createDecipheriv)\b|\b(?:codecs\.decode|marshal\.loads)\(|\.decrypt\(|,[ ]?["''](?:base64|hex)["'']\)'
    exact-case: true
  script.gate.code-disguise:
    match:
      - '\b(?:getattr|__import__|import_module|require)\([^\n)]{0,60}(?:["''][ ]?\+[ ]?["'']|\[::-1\]|\.join\(|\bchr\(|\\x[0-9a-f]{2})'
      - '\bgetattr\((?:__builtins__|builtins|os|subprocess|__import__)\b'
      - '(?:\)\[|\b(?:globalThis|global|process|window)\[)["'']\w{1,12}["''][ ]?\+'
      - '(?<![\w.])(?:exec|eval|execSync|os\.system)\([^\n]{0,80}(?:["''][ ]?\+[ ]?["'']|\[::-1\]|\.join\(|\.reverse\(|\bchr\(|fromCharCode)'
      - '\b(?:os\.system|os\.popen|execSync)\(\w{1,30}(?:[ ]?\+[ ]?\w{1,30}){0,9}\)|\bimport\([ ]?["'']https?:'
    exact-case: true
  script.gate.code-write:
    match: '\bopen\([^\n]{1,100}["''][aw][b+]?["'']|\.open\(["''][aw]|\.write_(?:text|bytes)\(|\b(?:write|append|copy)File(?:Sync)?\(|\bshutil\.(?:copy|move)'
  script.gate.code-delete: { match: '\b(?:rmtree|rmSync|rmdirSync|rimraf)\b|\b(?:os\.remove|unlink(?:Sync)?)\(|["'']rm[ "'']' }
  script.gate.code-home: { match: '\bPath\.home\(|\bhomedir\(|\bexpanduser\(["'']~|["''.]HOME\b', exact-case: true }

  script.flow.abandoned: { inspector: scripts }

rules:
  - id: script.not-followed
    version: 1
    kind: security
    severity: warn
    title: Code too large or tangled to follow
    message: This code could move or run data, and was checked by patterns only, because {1}
    why: A pattern sees one command at a time. It would miss a key that is read in one place and sent in another.
    fix: Ship the readable source in smaller files, and install libraries from a registry instead of bundling them.
    owasp: AST08
    when:
      - all: [script.flow.abandoned]
