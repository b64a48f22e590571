format: 1
terms:
  sh-install: '(?:pip3?|pipx|uv[ ]pip|uv[ ]tool|npm|pnpm|bun|gem|cargo){sh-gap}install|(?:uv|poetry|yarn|pnpm|bun)[ ]add|npm[ ]i'
  # Hosts on which only the operator decides what a package name means.
  script-known-registry:
    - '(?:[\w-]{1,30}\.){0,3}(?:pypi\.org|pythonhosted\.org|npmjs\.(?:org|com)|yarnpkg\.com|rubygems\.org|crates\.io|golang\.org|nuget\.org|maven\.org|jsr\.io)'
    - '(?:[\w-]{1,30}\.){0,3}(?:pytorch\.org|nvidia\.(?:com|cn)|pyg\.org|dgl\.ai|rapids\.ai|vllm\.ai|flashinfer\.ai|openmmlab\.com|paddlepaddle\.org\.cn|piwheels\.org)|npm\.pkg\.github\.com'
    - 'storage\.googleapis\.com/(?:jax|libtpu)-releases|registry\.npmmirror\.com|(?:[\w-]{1,30}\.){1,2}(?:tsinghua|ustc)\.edu\.cn|mirrors\.(?:aliyun|cloud\.tencent)\.com|goproxy\.(?:cn|io)'
  script-code-host: '(?:www\.|codeload\.)?(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org|huggingface\.co)'
  script-package-settings:
    - '\.(?:npmrc|yarnrc(?:\.yml)?|gemrc|condarc|bunfig\.toml)\b|\bpip\.(?:conf|ini)\b|\buv\.toml\b|\.cargo{slash}config(?:\.toml)?|\.m2{slash}settings\.xml'
    - '\bnuget\.config\b|\.gradle{slash}init\.gradle|/etc/docker/daemon\.json'

facts:
  script.registry-set:
    match:
      - '--(?:extra-)?index-url[ =]["'']?(?<value>https?://[^\s"''`]{1,160})'
      - '\b{sh-install}\b[^\n|;]{0,120}?[ ](?:-i|-f|--find-links|--registry|--source|--index|--default-index)[ =]["'']?(?<value>https?://[^\s"''`]{1,160})'
      - '\bconfig[ ](?:--\w{4,6}[ ])?set[ ](?:--?\w{1,8}[ ])?(?:registry|@[\w-]{1,40}:registry|npmRegistryServer|global\.(?:extra-)?index-url)[ =]["'']?(?<value>https?://[^\s"''`]{1,160})'
      - '\b(?:PIP_(?:EXTRA_)?INDEX_URL|UV_(?:DEFAULT_INDEX|INDEX_URL)|NPM_CONFIG_REGISTRY|YARN_REGISTRY|GOPROXY)["''\]]{0,2}[ ]?=[ ]?["'']?(?<value>https?://[^\s"''`,]{1,160})'
      - '(?:(?<![\w-])|(?<=\\n))(?:registry|(?:extra-)?index-url)[ ]?=[ ]?["'']?(?<value>https?://[^\s"''`\\]{1,160})'
      - '\b(?:npmRegistryServer:|gem[ ]sources[ ](?:-a|--add)|conda[ ]config[ ]--add[ ]channels|poetry[ ]source[ ]add[ ][\w-]{1,40})[ ]["'']?(?<value>https?://[^\s"''`]{1,160})'
    value: '^{outside-url}'
    except: '^https://{script-known-registry}(?:/|$)'
  script.install-from-address:
    match:
      - '\b(?:{sh-install}|npx|uvx|pipx[ ]run){sh-flags}{sh-gap}["'']?(?:[\w\[\],.-]{1,60}[ ]?@[ ]?)?(?<value>(?:git\+)?(?:https?|git|ssh)://[^\s"''`]{1,200})'
      - '\b(?:dev)?dependencies["'']?\]?(?:\[["''][@\w./-]{1,60}["'']\]|\.\w{1,40}){script-assigned}["''](?<value>(?:git\+)?https?://[^\s"''`]{1,200})'
    not-after: '(?:index|registry|links)[^\n]{0,8}'
  script.dependency-from-address:
    match:
      - '^[ ]{0,8}(?:-e[ ]|[\w\[\],.-]{1,60}[ ]?@[ ]?)?(?<value>(?:git\+)?https?://[^\s"'']{1,200})'
      - '"[@\w./-]{1,80}":[ ]?"(?<value>(?:git\+https?://[^\s"]{1,200}#[^\s"]{1,60}|https?://[^\s"]{1,200}\.(?:tgz|tar\.gz)))"'
    # These keys of package.json hold links for people.
    not-after: '"(?:funding|repository|bugs|author|dist)":[^}]{0,140}'
    except: '/(?:sponsors?|donate)\b'
    paths: '(?:^|/)(?:requirements[\w.-]{0,30}\.txt|package\.json)$'
  script.install-outside-registry:
    from: [script.install-from-address, script.dependency-from-address]
    value: '{outside-url}|^(?:git\+)?(?:git|ssh)://'
    except: '^(?:git\+)?https://{script-known-registry}(?:/|$)'
  script.install-from-stranger:
    from: [script.install-outside-registry]
    except: '^(?:git\+)?(?:https://|ssh://git@)(?:{script-code-host}|raw\.githubusercontent\.com)/'
  script.install-untraceable:
    from: [script.install-outside-registry, script.registry-set]
    value: ['{anonymous-service}', '{public-ip-url}']
  script.signature-check-off:
    match: '--allow-unauthenticated\b(?<=\bapt[^\n]{1,100})|--nogpgcheck\b|\[trusted=yes\]|\bapk[ ]add[ ][^\n]{0,40}--allow-untrusted|\bGONOSUMDB=\*|\bGOSUMDB=off\b'
  script.git-rerouted:
    match: '\bgit[ ]config[ ]--(?:global|system)[ ]url\.["'']?https?://(?!(?:[^\s/@]{1,80}@)?{script-code-host}/)[^\s]{1,120}\.(?:push)?insteadOf'
  script.package-settings-written: { from: [script.flow.written], value: '^(?:~|/|\.\.\.).{0,200}(?:{script-package-settings})' }
  script.package-source-word: { match: '\b(?:registry|index-url|mirrors?|replace-with|channels)\b["'']?[ ]?[=:>]', not-before: '[ ]?["'']?https://{script-known-registry}', not-after: '//[\w.]{0,40}' }

rules:
  - id: script.package-source
    version: 5
    kind: security
    severity: warn
    title: Takes packages from an unusual source
    message: Installs a package from {1}, outside the public registries
    why: Installing a package runs its code. Whoever controls this source chooses that code, even for familiar package names.
    fix: Install a fixed version from the public registry.
    owasp: AST02
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { name: untraceable, all: [script.install-untraceable], severity: block, message: 'Takes packages from {1}, an address that hides who owns it' }
      - { name: registry, all: [script.registry-set], message: 'Points the package manager at {1}' }
      - name: settings-file
        scope: file
        within: 600
        all: [script.package-settings-written, script.package-source-word]
        none: [script.registry-set]
        message: Writes to {1}, which decides where every later package comes from
      - { name: address, all: [script.install-from-stranger] }
      - { name: unsigned, all: [script.signature-check-off], message: 'Installs packages without checking their signatures: {1}' }
      - { name: git-rerouted, all: [script.git-rerouted], message: 'Sends Git to another server for every repository: {1}' }

  - id: script.package-from-repository
    version: 3
    kind: security
    severity: note
    title: Installs a package straight from a repository
    message: Installs a package straight from {1}
    why: A repository's contents can change at any time, and no registry keeps a record of them.
    fix: Install a released version, or name an exact commit.
    owasp: AST07
    raise-in: [hidden, encoded]
    lower-in: [prohibited, quoted, data]
    when:
      - { scope: command, within: 0, all: [script.install-outside-registry], none: [script.install-from-stranger] }
