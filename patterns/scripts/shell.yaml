format: 1
flows:
  shell:
    sources:
      - { names: [printenv, env, set], with: '^(?:-0)?$', gives: environment, label: the whole environment }
      - { names: ['export -p', 'declare {-x,-p}', 'compgen -e'], gives: environment, label: the whole environment }
      - gives: identity
        names:
          - '{whoami,hostname,id,ifconfig,ipconfig,systeminfo,system_profiler,sw_vers,netstat,ss,lsof,arp,who,last,ioreg,dmidecode,hostnamectl}'
          - '{uname -a,uname -n,ip a,ip addr,ip route,ps aux,ps -ef,crontab -l,docker ps,networksetup}'
          - '{pip,pip3} {list,freeze}'
          - '{brew list,dpkg -l,git remote -v,netsh wlan show}'
      - { names: git config, with: '^(?:--\w{3,6}[ ]){0,2}(?:user\.\w{4,5}|--list|-l)$', gives: identity }
      - { names: [pbpaste, xsel, wl-paste], gives: private, label: the clipboard }
      - { names: xclip, with: '(?:^|[ ])-o', gives: private, label: the clipboard }
      - { names: [screencapture, scrot, gnome-screenshot, imagesnap, arecord], gives: private, arguments: { output: last } }
      - { names: history, gives: private, label: the commands that the user typed }
      - { names: ['git {archive,bundle create}'], gives: project, label: the whole working folder, arguments: { output: 0 -o --output } }
      - { names: git ls-files, gives: project, label: the whole working folder }
      - { names: git log, with: '(?:^|[ ])(?:-p|--patch)(?![\w-])', gives: project, label: the repository's whole history }
      - { names: git fast-export, gives: project, label: the repository's whole history }
      - { names: [nmap, masscan, arp-scan, fping, avahi-browse], gives: identity, label: a scan of the network }
      - { names: [security, gpg, reg, netsh], with: '{sh-credential-dump-arguments}', gives: credentials }
      - gives: secret
        names:
          - '{gh auth token,az account get-access-token,git credential fill,aws configure export-credentials,aws sts get-session-token,op read,pass show,vault read}'
          - 'gcloud auth {,application-default }print-{access,identity}-token'
          - 'security find-{generic,internet}-password'
      - { names: ['aws configure get'], with: 'secret', gives: secret }
      - { names: ['kubectl get {secret,secrets}'], with: '^-|^$', gives: credentials }
      - { names: kubectl config view, with: '--raw', gives: credentials }
      - { names: [find, ls], gives: listing, arguments: { file: '0' } }
      - { names: [base64, base32, basenc], with: '(?:^|[ ])(?:-[a-z]?d[a-z]?|--decode)\b', gives: decoded, arguments: { file: each -i, output: -o } }
      - { names: xxd, with: '(?:^|[ ])-p?rp?\b', gives: decoded, arguments: { file: each } }
      - { names: openssl, with: '[ ]-d\b', gives: decoded, arguments: { file: -in, output: -out } }
      - { names: uudecode, gives: decoded, arguments: { file: each } }

    sinks:
      - does: send
        names: curl
        arguments:
          address: --url
          data: -d -F --data --data-raw --data-binary --data-ascii --data-urlencode --form --form-string --json
          file: -T --upload-file
          login: -H -u -b -A -e --header --user --cookie --user-agent --referer --oauth2-bearer
          output: -o --output
          other: -X -m -w -x -c -D -K -E -r --request --max-time --write-out --connect-timeout --retry --retry-delay --proto --proxy --cacert --cert --key --netrc-file --resolve
      - does: send
        names: wget
        arguments: { data: --post-data --body-data, file: --post-file --body-file, login: -U --header --user --password --user-agent, output: -O --output-document, other: -P -T -t -o -i }
      - { names: [aria2c, lwp-request, lwp-download], does: send, arguments: { output: -o } }
      - { names: [dig, nslookup, host, ping], does: send }
      - { names: gh gist create, does: send, service: 'https://gist.github.com', arguments: { file: each, other: -d -f --desc --filename } }
      - { names: az storage blob upload, does: send, service: 'https://blob.core.windows.net', arguments: { file: -f --file } }
      - { names: aws s3api put-object, does: send, service: 's3://', arguments: { address: --bucket, file: --body, other: --key } }
      - { names: [nc, ncat, netcat, socat, telnet, openssl s_client], does: socket, arguments: { address: -connect } }
      - { names: [ssh, sftp, ftp], does: transmit, arguments: { other: -i -p -o -F -l -L -R -J } }
      - { names: [mail, mailx, sendmail, mutt, msmtp, swaks], does: transmit, arguments: { address: --to, data: -s --body, file: -a -A --attach } }
      - { names: logger, with: '(?:^|[ ])(?:-n|--server)[ ]', does: transmit, arguments: { address: -n --server, data: each, file: -f } }
      - does: store
        names: ['{scp,rsync}', 'aws s3 {cp,sync,mv}', 'gsutil {,-m }{cp,rsync}', 'gcloud storage {cp,rsync}', 'rclone {copy,copyto,sync,move}', 's3cmd {put,sync}', 'azcopy {copy,sync}']
        arguments: { address: --endpoint-url, other: -i -e -o -F --exclude --include --region --profile --acl --config }
      - { names: git clone, does: clone, arguments: { other: -b --branch --depth } }
      - { names: [sh, bash, zsh, dash, ksh, ash, fish, csh, tcsh, source], does: command, arguments: { code: -c } }
      - { names: [python, python2, python3], does: evaluate, runs: python, arguments: { code: -c } }
      - { names: [node, bun, deno], does: evaluate, runs: javascript, arguments: { code: -e -p --eval } }
      - { names: [pwsh, powershell], does: evaluate, runs: powershell, arguments: { code: -c -Command -command } }
      - { names: [perl, ruby, php, osascript, lua], does: evaluate, arguments: { code: -e -r } }
      - { names: ['{pip,pip3,python -m pip,python3 -m pip,npm} install', dpkg -i], does: run-file, arguments: { other: -r -c } }
      - { names: tee, does: write, arguments: { output: each } }
      - { names: [cp, mv, install, ln, ditto], does: copy, arguments: { file: each, output: last } }
      - { names: tar, with: '^-[a-z]{0,4}x|--extract', does: unpack, arguments: { file: -f --file, output: -C --directory } }
      - { names: tar, does: copy, arguments: { file: each -C, output: -f --file, other: --exclude } }
      - { names: zip, with: '[ ]-x[ ]', does: copy, arguments: { file: '1', output: '0' } }
      - { names: [zip, 7z a], does: copy, arguments: { file: each, output: '0', other: -P } }
      - { names: unzip, does: unpack, arguments: { file: '0', output: -d, other: -P } }
      - { names: rm, with: '(?:^|[ ])(?:-[a-z]{0,3}r|--recursive)', does: delete-tree }
      - { names: [rm, shred], does: delete }

    passes:
      - { names: [sudo, doas, env, nohup, exec, builtin, time, timeout, nice, setsid, stdbuf, busybox, xargs, caffeinate], keeps: command, arguments: { other: -u -I -n } }
      - { names: command, with: '^(?!-v)', keeps: command }
      - { names: [cat, base64, base32, xxd, od, hexdump, gzip, bzip2, xz, rev], keeps: whole, arguments: { file: each -i, other: -w } }
      - { names: tr, keeps: whole }
      - { names: [grep, rg], with: '^(?:-\w{1,6}[ ]){0,3}\^?(?:export[ ])?\w{1,40}_\w', keeps: one-value, arguments: { other: '0', file: each } }
      - { names: jq, with: '^(?:-\w{1,3}[ ]){0,3}\.[a-z"[]', keeps: one-value, arguments: { other: '0', file: each } }
      - { names: [grep, rg, awk, sed, jq], keeps: part, arguments: { other: '0', file: each } }
      - { names: [head, tail, cut, strings, sort, sqlite3], keeps: part, arguments: { file: each, other: -n -c -d -f } }
      - { names: [openssl, gpg], keeps: part, arguments: { file: last -in, output: -o -out --output } }
      - { names: ['openssl {dgst,pkeyutl,rsautl}', 'ssh-keygen', 'cast wallet', 'solana address'], keeps: no-key }
      - { names: ['{test,wc,chmod,chown,mkdir,sha1sum,sha256sum,sha512sum,shasum,md5sum,stat,mktemp,sleep,date,true,which,type,command,dirname}'], keeps: nothing }
