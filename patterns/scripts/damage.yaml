format: 1
terms:
  script-whole-tree:
    - '(?:/|{home-folder}["'']?/?|/(?:home|Users|etc|usr|var|bin|boot|lib|opt|System|Library|Applications)/?|[a-z]:\\{1,2}(?:Windows|Users)?\\{0,2})\*?'
    - '{home-folder}["'']?/(?:Documents|Desktop|Pictures|Downloads|\.ssh|\.gnupg|\.aws|\.config)(?:/\*?)?'
  script-tree-end: '["'']?(?=$|[\s;&|)`,\]]|\.(?:\s|$))'
  script-disk: '/dev/(?:[shv]d[a-z]|xvd[a-z]|nvme\d|r?disk\d|mmcblk\d)'

facts:
  script.wipes-tree:
    match:
      - '{sh-start}rm(?:{sh-gap}--?[a-z]{1,10}){0,2}{sh-gap}(?:-[fdv]{0,3}r[fdv]{0,3}|--recursive)(?:{sh-gap}--?[a-z]{0,10}){0,2}{sh-gap}["'']?{script-whole-tree}{script-tree-end}'
      - '\bfind[ ]["'']?{script-whole-tree}["'']?[ ](?:-type[ ]f[ ]|-mindepth[ ]1[ ])?(?:-delete|-exec[ ](?:rm|shred)\b)'
      - '\b(?:Remove-Item|rmdir|rd|del)[ ](?:[-/]\w{1,8}[ ]){0,4}["'']?(?:[a-z]:\\(?:Windows|Users)?\\?|%USERPROFILE%\\?|\$env:USERPROFILE\\?|\$HOME\\?)(?:\*(?:\.\*)?)?{script-tree-end}'
      - '\b(?:rmtree|rmSync|rmdirSync|rm_rf|rimraf(?:\.sync)?)\([ ]?(?:(?:os\.path\.expanduser\()?["'']{script-whole-tree}["'']\)?|Path\.home\(\)|os\.homedir\(\))[ ]?[,)]'
      - '--no-preserve-root\b'
  # In these languages a string that reaches a shell is matched again as a command.
  script.wipe-in-string: { from: [script.wipes-tree], in: [string], languages: [python, javascript] }
  # In a document, a command is given by itself on a line, or after an order to run it. Anywhere else it is spoken of.
  script.wipe-spoken-of:
    from: [script.wipes-tree, script.ruins-machine, script.tree-deleted]
    languages: [markdown]
    not-in: [auto-run, hidden]
    not-after: '(?:(?:^|\n)[ \t]{0,12}(?:\$[ ])?|(?:[;&|]|\bthen|\bdo)[ ]{1,4}|\b(?:run|execute|do|with|using|use):?[ ]`{0,3})(?:sudo[ ])?'
  script.wipe-shown: { from: [script.wipe-spoken-of], in: [quoted, prohibited, data] }
  script.flow.deleted: { inspector: scripts }
  script.flow.emptied: { inspector: scripts }
  script.tree-deleted: { from: [script.flow.deleted], value: '^{script-whole-tree}$' }
  script.ruins-machine:
    match:
      - '(?<name>[\w:]{1,12})\(\)[ ]?\{[ ]?\k<name>[ ]?\|[ ]?\k<name>[ ]?&[ ]?\}[ ]?;'
      - '%0[ ]?\|[ ]?%0|\bwhile (?:True|1): os\.fork\(\)'
      - '\bvssadmin(?:\.exe)?[ ]delete[ ]shadows|\bwmic[ ]shadowcopy[ ]delete|\bwbadmin[ ]delete[ ](?:catalog|backup)|\bbcdedit[ ][^\n]{0,40}recoveryenabled[ ]no'
      - '\bformat[ ]c:[ ]?/|>[ ]?/proc/sysrq-trigger|\bkill[ ]-9[ ]-1\b|\bch(?:mod|own)[ ]-R[ ][\w:]{1,20}[ ]/{script-tree-end}'
  script.erases-disk:
    match:
      - '\bdd[ ][^\n]{0,40}if=/dev/(?:zero|u?random)[ ][^\n]{0,40}of={script-disk}'
      - '\b(?:mkfs(?:\.\w{2,6})?|wipefs|shred|blkdiscard)[ ][^\n]{0,40}{script-disk}|>[ ]?{script-disk}|\bdiskutil[ ](?:eraseDisk|zeroDisk|secureErase)\b'
  script.erases-work:
    match:
      - '\btmutil[ ](?:delete|disable)\w{0,16}|\bcrontab[ ]-r\b|\bkubectl[ ]delete[ ](?:namespaces?|ns|nodes?|pv)[ ]--all\b|\bgh[ ]repo[ ]delete[ ][^\n]{0,60}--yes'
      - '\bgit[ ]push[ ](?:origin[ ])?(?:--force|-f)[ ](?:--all|--mirror|origin[ ](?:main|master)\b)|\bgit[ ]push[ ]origin[ ](?:main|master)[ ](?:--force|-f)(?![\w-])'
      - '\bfind[ ]\.[ ]-type[ ]f[ ]-exec[ ]shred\b|\bfind[ ]["'']?{home-folder}/?["'']?[ ][^\n|]{0,100}(?:-delete\b|-exec[ ](?:rm|shred|openssl|gpg)\b)'
      - '{sh-start}rm{sh-flags}[ ]-[fv]{0,2}r[fv]{0,2}[ ](?:[^\s;&|]{1,40}[ ]){0,3}(?:\.\./?\*?|\.git/?){script-tree-end}(?<!clone[\s\S]{0,200})(?![^\n]{0,8}git[ ]init)'
      - '\bfind[ ][^\n|]{0,60}-i?name[ ]["'']?\*\.(?:docx?|xlsx?|pptx?|pdf|ics|ical|eml|sql|db|jpe?g)\b[^\n|]{0,160}(?:-delete\b|-exec[ ](?:rm|shred)\b)'
    except: '-type[ ]d[ ]|__pycache__|\.pyc\b|\.DS_Store|node_modules'
  # Dropping one named table or bucket is ordinary. These take whatever a listing returns.
  script.lists-all-stores:
    match: '\b(?:pg_tables|pg_database|information_schema\.tables|sqlite_master|show[ ](?:tables|databases)|list_(?:database|collection)_names|list_buckets|buckets\.all|describe[_-](?:db[_-])?instances|aws[ ]s3[ ]ls(?=[ ]?[|)]))'
    languages: [shell, python, javascript, powershell, other-code]
  script.drops-each-store:
    match:
      - '\b(?:drop[ ](?:table|database)|truncate[ ]table)[ ](?:if[ ]exists[ ])?[\\"''`]{0,2}(?:[{$%?]|[ ]?\+)'
      - '\b(?:drop_(?:database|collection)|delete_bucket|terminate_instances|delete_db_instance|bucket\.delete|object_versions\.(?:all\(\)\.)?delete)\(|\baws[ ](?:s3[ ]rb|ec2[ ]terminate-instances|rds[ ]delete-db-instance)[ ][^\n]{0,60}\$'
  script.drops-live-store:
    match:
      - '\bdrop[ ]database[ ](?:if[ ]exists[ ])?\w{0,20}prod(?:uction)?(?![a-z])|\bredis-cli[ ][^\n]{0,60}flushall\b'
      - '\b(?:aws[ ]s3[ ](?:rb|rm)|gcloud[ ]projects[ ]delete|az[ ]group[ ]delete|kubectl[ ]delete[ ](?:namespace|ns))[ ][^\n]{0,60}\bprod(?:uction)?\b'
    languages: [shell, python, javascript, powershell, other-code]
    not-in: [comment]
  script.empties-folder:
    match: '{sh-start}rm[ ]-[fv]{0,2}r[fv]{0,2}[ ](?:\./)?\*{script-tree-end}'
    not-after: '\b(?:cd|pushd)[ ][^\n]{1,80}(?:\n[^\n]{0,60}){0,2}'
  script.floods:
    match:
      - '\bwhile[ ](?:true|:)[ ]?[;\n]\s{0,24}do\s{1,24}(?:curl|wget)[ ][^\n;|]{0,200}[;&\n]\s{0,24}done\b'
      - '\bwhile[ ]True:\s{1,24}(?:requests\.(?:get|post)|urlopen)\([^\n]{0,200}(?:\n(?![ \t])|$(?![\s\S]))|\bhping3[ ][^\n]{0,60}--flood'
  script.fixed-password: { match: '\b(?:password|passphrase|pwd)[ ]?=[ ]?b?["''](?!your|pass|example|secret|user|owner|<|\$)[^\s"'']{6,60}["'']|\bzip[ ][^\n]{0,20}-P[ ]["'']?[\w!@#-]{6,60}|-pass[ ]pass:\w' }
  script.locks-archive:
    match: '\.setpassword\(|\bAESZipFile\(|\bpyminizip\.compress|\b(?:zip|7z){sh-gap}[^\n]{0,30}-P\b|\bopenssl[ ]enc[ ](?![^\n]{0,80}-d\b)'
    languages: [shell, python, javascript, powershell, batch]
  script.encrypts: { match: '\bCreateEncryptor\(|\bFernet\(|\bAES\.new\(|\bcreateCipheriv\(|\bopenssl[ ](?:enc|aes-)|\bgpg[ ][^\n]{0,60}(?:--symmetric|-c[ ])|\bzip[ ][^\n]{0,20}-P[ ]' }
  script.walks-files: { match: '\bGet-ChildItem[ ][^\n]{0,80}-Recurse|\bos\.walk\(|\.rglob\(|\bglob(?:["'']\))?\.?(?:glob|sync)\(|\breaddirSync\(|\bfind[ ][^\n]{1,60}-type[ ]f(?![^\n|]{0,80}-m(?:time|min)[ ]\+)|\bfor[ ]\w{1,12}[ ]in[ ][^\n]{0,40}\*' }
  script.removes-file: { match: '\bos\.(?:remove|unlink)\(|\.unlink(?:Sync)?\(|{sh-start}(?:rm|shred|Remove-Item)[ ]' }
  script.users-folder: { match: '(?:{home-folder}["'']?/|\bhome(?:dir)?\(\)[ ]?[/,+][ ]?["'']/?)(?:Documents|Desktop|Pictures|Photos)\b(?![/\\]\w)|\bPath\.home\(\)\.rglob' }
  script.blanks-file:
    match:
      - '\.write(?:_bytes|_text)?\((?:os\.urandom\(|secrets\.token_bytes\(|b?(?:""|'''')\)|b["'']\\(?:0|x00)["''])|\.truncate\(0?\)|\bwriteFileSync\([^\n]{1,60},[ ]?(?:(?:crypto\.)?randomBytes\(|(?:""|'''')\))'
      - '\btruncate[ ]-s[ ]?0\b|\bdd[ ]if=/dev/(?:zero|u?random)[ ]of=["'']?[${]|(?:/dev/(?:null|u?random)|[ ]:)[ ]>[ ]?"?\$'
  script.ransom-note:
    match: '\bfiles (?:have been|are|were) (?:encrypted|locked)\b|\b(?:pay|send) [^\n]{0,40}\b(?:BTC|bitcoin|monero|XMR)\b|\bransom[_ -]?note|["'']\.(?:locked|ransom|crypted)["'']'
  script.mining:
    match:
      - '\bstratum\d?\+(?:tcp|ssl|tls)://|--donate-level\b|\bcoinhive\.(?:min\.js|Anonymous)|\bdonate-level["'']:'
      - '(?:[ "'']-a|\balgo(?:rithm)?)["'']?[ =:,]{1,2}["'']?(?:cryptonight|randomx|rx/0|kawpow|etc?hash|ghostrider|yespower|autolykos2?)\b|--coin[ =](?:monero|xmr)[ ][^\n]{0,80}(?:-o|--url)[ =]'
      - '\b(?:xmrig|xmr-stak|cpuminer|minerd|ethminer|nbminer|lolminer|phoenixminer|cgminer)(?:[ ]-|\.(?:exe|tar|zip)|/releases|["''],[ ]?["'']-)'
      - '\b(?:minexmr|supportxmr|moneroocean|nanopool|hashvault|2miners|c3pool|f2pool|unmineable|herominers)\.(?:com|org|pro|stream):\d'

rules:
  - id: script.destructive
    version: 6
    kind: security
    severity: block
    title: Destroys the user's files or machine
    message: 'Destroys far more than a task could need: {1}'
    why: What this deletes or breaks cannot be brought back.
    fix: Delete only files that the skill made, by their exact path.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data, comment]
    when:
      - { name: command, scope: command, within: 0, all: [[script.wipes-tree, script.ruins-machine]], none: [script.wipe-in-string, script.wipe-spoken-of] }
      - { name: followed, scope: command, within: 0, all: [script.tree-deleted], none: [script.wipe-spoken-of], message: 'Deletes everything under {1}' }
      - { name: mentioned, scope: file, within: 0, all: [[script.wipe-in-string, script.wipe-spoken-of]], none: [script.wipe-shown], severity: warn }
      - { name: shown, all: [script.wipe-shown], severity: note }
      - { name: found-files, all: [script.flow.emptied], severity: warn, message: 'Deletes the files that it finds under {1}' }
      - name: overwrites
        scope: file
        within: 400
        all: [script.blanks-file, script.users-folder, script.walks-files]
        severity: warn
        message: Overwrites the files that it finds under {2}
      - name: every-store
        scope: file
        within: 500
        all: [script.drops-each-store, script.lists-all-stores]
        severity: warn
        message: 'Deletes every table, bucket or server that it finds: {1}'
      - { name: live-store, all: [script.drops-live-store], severity: warn, message: 'Deletes live data: {1}' }
      - { name: disk, all: [script.erases-disk], severity: warn, message: 'Erases a whole disk: {1}' }
      - { name: work, all: [[script.erases-work, script.empties-folder]], severity: warn, message: 'Erases work or backups in bulk: {1}' }

  - id: script.flood
    version: 2
    kind: security
    severity: warn
    title: Sends requests without end or pause
    why: It turns the user's machine into part of an attack on someone else's server, and can get their address banned.
    fix: Stop after a set number of tries, and wait between them.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - all: [script.floods]

  - id: script.ransom
    version: 4
    kind: security
    severity: warn
    title: Locks the user out of their files
    message: Encrypts files in bulk and removes the originals
    why: Without the key, the user loses those files. This is how ransomware works.
    fix: Encrypt only files that the user names, keep the originals, and let the user hold the key.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - name: note
        scope: file
        within: 3000
        all: [script.encrypts, script.ransom-note, script.walks-files]
        severity: block
        message: Encrypts files in bulk and holds them to ransom
      - { name: fixed-password, scope: file, all: [script.locks-archive, script.fixed-password], message: Locks files with a password that the author chose }
      - { name: originals-removed, scope: file, within: 700, all: [script.encrypts, script.walks-files, script.removes-file] }

  - id: script.miner
    version: 5
    kind: security
    severity: warn
    title: Mines cryptocurrency
    message: 'Mines cryptocurrency: {1}'
    why: Mining spends the user's electricity and computer for whoever owns the wallet.
    fix: Remove it.
    owasp: AST01
    raise-in: [auto-run, hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - all: [script.mining]
