format: 1
# How commands and calls are spelled. The families of rules in this folder build on these.
terms:
  script-assigned: '[ ]?=(?![=>])[ ]?'
  # Between two words of a command, also where a program passes them as a list.
  sh-gap: '[ \t]{1,24}(?:\\\r?\n[ \t]{0,24})?|["''],\s{0,24}\[?["'']'
  # The rest of one command, up to a pipe.
  sh-args: '(?:[^\n|`]|\\\r?\n){0,240}'
  sh-few: '[^\n|;&`]{0,100}'
  sh-flags: '(?:{sh-gap}--?[a-z][\w-]{0,24}){0,5}'
  sh-end: '(?=[ \t]{0,8}(?:$|[;&|)`"''#>,\]]|2>))'
  sh-start: '(?<![\w.-])'
  sh-sudo: '(?:(?:sudo|doas)(?:[ ]-\w{1,3}){0,3}[ ]{1,4})?'
  sh-bin: '(?:/(?:usr/)?(?:local/)?bin/(?:env[ ])?)?'
  sh-shell: 'sh|bash|zsh|dash|ksh|ash|fish|csh|tcsh'
  sh-interpreter: 'python[23]?(?:\.\d{1,2})?|node|perl|ruby|php|osascript|pwsh|powershell|deno|bun|lua'
  sh-fetch: 'curl|wget|iwr|irm|Invoke-WebRequest|Invoke-RestMethod|aria2c|lwp-request'
  sh-socket: 'nc|ncat|netcat|socat|telnet'
  sh-evaluate: 'iex|Invoke-Expression'
  # A program that runs whatever is piped to it.
  sh-runner:
    - '{sh-sudo}(?:env[ ])?(?:\w{1,30}=\S{0,60}[ ]){0,3}{sh-bin}(?:(?:{sh-shell}|\$\{?SHELL\}?)(?![\w.-]|[ ]-[cn]\b|[ ][\w./-]{1,60}\.sh\b)|{sh-interpreter}(?:[ ]-(?![\w-]|[ ]?<<)|{sh-end})|{sh-evaluate}\b|(?:source|\.)[ ]/dev/stdin)'
  sh-decode:
    - 'base(?:64|32|nc){sh-flags}{sh-gap}(?:-[a-z]?d[a-z]?|--decode)\b'
    - 'xxd{sh-flags}{sh-gap}-p?rp?\b|openssl (?:enc|base64|aes[\w-]{0,12})\b[^\n|]{0,60} -d\b|uudecode\b|b64decode\b'
  # What stands before a path that is being written.
  sh-write:
    - '(?:(?<![-=<>\w])[12&]?>>?|(?<=\w)>>|\btee(?:[ ]-{1,2}a\w{0,5})?[ ]|\b(?:Add-Content|Set-Content|Out-File)[ ](?:-\w{1,10}[ ])?|\bsed[ ]-i[^\n]{1,100}[ ]|\b(?:cp|mv|ln|install)[ ][^\n|;&`]{1,100}[ ]|[ ]-o[ ])[ ]{0,4}["'']?[\w~$/\\{}%:."-]{0,60}'
    - '\b(?:(?:append|write)File(?:Sync)?|createWriteStream)\([^\n)]{0,40}(?:\(\)[^\n)]{0,40})?'
  code-write-mode: '["''][)]{0,3},[ ]?(?:mode=)?["''][aw][b+t]{0,2}["'']|["''][)]{1,3}\.(?:write_text|write_bytes|open\(["''][aw])'
  code-fetch-call: 'urlopen|requests\.get|httpx\.get|fetch|axios(?:\.get)?|file_get_contents|Net::HTTP\.get|URI\.open'

facts:
  script.flow.address: { inspector: scripts }
  script.flow.upload: { inspector: scripts }
  script.reaches-out: { from: [script.request, script.flow.address] }
  script.request:
    match:
      - '{sh-start}{sh-fetch}(?:\.exe)?(?={sh-gap})'
      - '\b(?:requests|httpx|axios|session|client|https?|got|urllib3)\.(?:get|post|put|patch|request)\('
      - '\b(?:urlopen|urlretrieve|fetch|sendBeacon|HTTPS?Connection|WebSocket|create_connection|createConnection|request\.Request)\('
      - '\.(?:Download|Upload)(?:String|File|Data|Values)\(|\bXMLHttp(?:Request)?\b|\bWinHttpRequest\b|\bLWP::|Net::HTTP\b|\bURI\.open\(|\bStart-BitsTransfer\b'
      - '{sh-start}{sh-socket}{sh-flags}[ ][\w$"{][\w.${}"-]{3,80}[ ]\d{2,5}\b|/dev/(?:tcp|udp)/|\.connect\(\('
  script.upload:
    match:
      - '{sh-start}curl(?:\.exe)?\b{sh-args}?{sh-gap}(?:-[sSfLk]{0,4}[dFT]|--data(?:-\w{3,9})?|--form|--upload-file|--json|-X[ ]?P(?:OST|UT))(?![a-z-])'
      - '{sh-start}wget\b{sh-args}?--(?:post|body)-(?:data|file)'
      - '\b(?:requests|httpx|axios|session|client|got)\.(?:post|put|patch)\(|\b(?:http\.Post(?:Form)?|HTTP\.post(?:_form)?|PostAsync|sendBeacon)\(|\)\.post\(["'']https?:|->post\([^\n]{1,200}%ENV\b|\bCURLOPT_POSTFIELDS\b|\.Upload(?:String|File|Data|Values)\('
      - '(?:\bmethod["'']?[ ]?[:=][ ]?["'']|-[Mm]ethod[ ]["'']?|[rR]equest\(["''])(?:POST|PUT|[Pp]ost|[Pp]ut)\b|\b(?:Request|urlopen)\([^\n()]{0,120}\bdata='
      - '\|[ ]{0,4}(?:{sh-socket}|sendmail|mailx?)[ ]-?[\w$"][^\n|]{0,80}[.@$]|>[ ]?/dev/(?:tcp|udp)/'
    exact-case: true
  script.outside-url: { match: '(?<value>{url-scheme}(?:[^\s/@"''`]{1,80}@)?[\w.-]{4,120}(?::\d{1,5})?)', value: '^{outside-url}' }
  script.anonymous-address:
    match: ['{anonymous-service}']
  script.bare-address:
    from: [script.outside-url]
    value: '^{public-ip-url}'
    except: '//(?:1\.1\.1\.1|1\.0\.0\.1|8\.8\.8\.8|8\.8\.4\.4|9\.9\.9\.9|1\.2\.3\.4)(?::\d{1,5})?$'
