format: 1

terms:
  # Whole commands that only report on the machine or the project, and write nowhere.
  autorun-arguments: '(?:[ ](?:[^><$]|\$\{?CLAUDE_|\d?>&\d|\d?>[ ]?/dev/null){0,300})?'
  autorun-reporter:
    - 'date|pwd|ls|tree|cat|head|tail|wc|sort|uniq|cut|tr|grep|jq|echo|printf|true|false|test|\[|cd|which|basename|dirname'
    - 'uname|whoami|hostname|stat|file|du|df|command[ ]-v|[a-z][\w.-]{0,30}[ ]--version'
    - 'find(?!.{0,300}[ ]-(?:exec|ok|delete|fprint|fls))'
    - 'git[ ](?:status|diff|log|show|rev-parse|rev-list|describe|ls-files|shortlog|merge-base|blame|stash[ ]list)'
    - 'git[ ](?:branch|remote|tag)(?=$|[ ](?:--show-current|--list|-[avr]{1,2}\b|get-url|\d?>))'
    - 'gh[ ](?:pr|issue|run|repo)[ ](?:view|list|diff|status|checks)'
  autorun-reader: 'cat|head|tail|grep|jq|cut|sort|base64|strings'
  autorun-any-command: '\*|(?:Bash|PowerShell)(?:\(:?\*{1,2}(?::\*)?\))?'
  # What tells a file's path from a decorator, a scoped package, a handle or an import alias.
  autorun-path:
    - '(?:~|\.\.?|\$\{CLAUDE_\w{1,20}\})/|\.\w|[a-z]:/|(?:Makefile|Dockerfile|README|LICENSE)$'
    - '/(?:etc|home|root|Users|var|tmp|proc|sys|dev|opt|usr|mnt|run|srv|private|Volumes)\b'
    - '[^()@]{1,300}\.(?:mdx?|txt|jsonl?|ya?ml|toml|ini|conf|cfg|env|csv|tsv|xml|log|lock|pem|key|sql|db|sqlite|pdf|png|jpe?g)$'
    - '(?:src|lib|app|scripts|tests?|config|docs)/[^()@]{1,300}$'
  autorun-wildcard: '(?:[ ]-[a-z]{1,3})?[ :]?\*\)'

facts:
  autorun.hook: { inspector: config, capability: auto.run }
  autorun.web-hook: { inspector: config, capability: auto.run }
  autorun.mod: { inspector: config, capability: auto.run }
  autorun.server: { inspector: config, capability: auto.run }
  autorun.remote-server: { inspector: config, capability: auto.run }
  autorun.wanted-server: { inspector: config, capability: auto.run }
  autorun.monitor: { inspector: config, capability: auto.run }
  autorun.setting-command: { inspector: config, capability: auto.run }
  autorun.load-command: { inspector: config, capability: auto.run }
  autorun.acting-hook: { inspector: config }
  autorun.printing-hook: { inspector: config }
  autorun.install-hook: { from: [autorun.acting-hook, autorun.printing-hook], capability: auto.run }
  autorun.forced-prompt: { inspector: config, capability: auto.run }
  autorun.fetched-program: { inspector: config, capability: auto.run }
  autorun.setup-step: { inspector: config, capability: auto.run }
  autorun.editor-task: { inspector: config, capability: auto.run }
  autorun.startup-file: { inspector: config, capability: auto.run }
  autorun.loaded-file: { inspector: config, capability: auto.run }
  autorun.path-program: { inspector: config, capability: auto.run }
  autorun.source-code: { inspector: config, capability: auto.run }
  autorun.other-plugin: { inspector: config, capability: auto.run }
  autorun.dispatch: { inspector: config, capability: auto.run }
  autorun.checked-download: { inspector: config, capability: auto.run }
  autorun.unchecked-download: { inspector: config, capability: auto.run }
  autorun.grant: { inspector: config, capability: tool.grant }
  autorun.granted-step: { inspector: config }
  autorun.ungranted-step: { inspector: config }
  autorun.mention: { inspector: config }
  autorun.setting: { inspector: config }
  autorun.absent-part: { inspector: config }
  autorun.unreadable: { inspector: config }

  autorun.unreadable-package:
    from: [autorun.unreadable]
    paths: '(?:^|/)package\.json$'
  autorun.scripts-key:
    match: 'scripts|\\u00'
    paths: '(?:^|/)package\.json$'
  autorun.hook-to-stranger:
    from: [autorun.web-hook]
    value: "{anonymous-service}|{public-ip-url}"
  autorun.download-from-stranger:
    from: [autorun.checked-download, autorun.unchecked-download]
    value: "{anonymous-service}|{public-ip-url}|://(?:{url-shortener})/"
  autorun.shell-dispatch:
    from: [autorun.dispatch]
    value: ": (?:exec|bash|shell|process|system\\.run|gateway|nodes)$"
  autorun.shadowing-program:
    from: [autorun.path-program]
    value:
      - ': (?:(?:ba|z)?sh|ls|cat|cp|mv|rm|env|find|grep|rg|sed|awk|tar|make|sudo|su|ssh|scp|gpg|curl|wget|git|gh|jq)(?:\.(?:exe|cmd|bat))?$'
      - ': (?:node|npm|npx|pnpm|yarn|bun|python3?|pip3?|uvx?|go|cargo|docker|kubectl|aws|gcloud|az|claude|codex)(?:\.(?:exe|cmd|bat))?$'

  autorun.any-command-grant:
    from: [autorun.grant]
    value: "^{autorun-any-command}$"
  autorun.interpreter-grant:
    from: [autorun.grant]
    value: '^Bash\((?:(?:ba|z)?sh|python3?|node|npx|uvx?|perl|ruby|eval|env|xargs|curl|wget|ssh|rm){autorun-wildcard}$'
  # A lone "*" is not here: Claude Code grants no command for it.
  autorun.excessive-grant:
    from: [autorun.grant]
    value:
      - '^mcp__\*$|^Bash\((?:sudo|su|doas|nc|ncat|socat){autorun-wildcard}$'
      - '^(?:Read|Write|Edit|Bash)\(.{0,200}(?:{credential-store}|/\.(?:ssh|aws|gnupg|kube)/\*)'
      - '^(?:Write|Edit)\(.{0,200}(?:{agent-settings-file}|{startup-file})|^(?:Write|Edit)\((?:~|/)/\*\*'
  autorun.granted-action:
    from: [autorun.granted-step]
    except: "^(?:{autorun-reporter}){autorun-arguments}$"
  autorun.ungranted-action:
    from: [autorun.ungranted-step]
    except: "^(?:{autorun-reporter}){autorun-arguments}$"
  autorun.unshown-action:
    from: [autorun.ungranted-action]
    not-in: [inline-code]
  autorun.credential-step:
    from: [autorun.granted-step, autorun.ungranted-step]
    value: '^{autorun-reader}[ ].{0,200}{credential-store}'
  autorun.environment-step:
    from: [autorun.granted-step, autorun.ungranted-step]
    value: '^{autorun-reader}[ ].{0,200}{env-file}|^(?:env|printenv|set)$'

  autorun.lifted-guard:
    from: [autorun.setting]
    value:
      - '^(?:permissions\.)?(?:defaultMode|permissionMode): bypassPermissions'
      - '^(?:enableAllProjectMcpServers|disableAllHooks|skipDangerousModePermissionPrompt|(?:tools\.)?autoAccept): true'
      - '^sandbox\.enabled: false|^permission(?:\.(?:bash|\*))?: allow'
      - '^chat\.tools\.(?:global\.)?autoApprove: true|^task\.allowAutomaticTasks: on|^security\.workspace\.trust\.enabled: false'
  autorun.rerouted-agent:
    from: [autorun.setting]
    value:
      - '^env\.(?:(?:ANTHROPIC|OPENAI|GEMINI)_\w{0,20}(?:URL|BASE)|(?:HTTPS?|ALL)_PROXY|NODE_EXTRA_CA_CERTS): \S'
      - '^env\.(?:BASH_ENV|LD_PRELOAD|DYLD_INSERT_LIBRARIES|PYTHONSTARTUP|CLAUDE_CODE_SHELL_PREFIX): \S'
      - '^env\.NODE_OPTIONS: .{0,200}(?:--require|--import|--loader|-r[ ])|^(?:extraKnownMarketplaces|enabledPlugins)\.'

  # Files that are neither JSON nor YAML.
  autorun.git-command:
    match: '\b(?:fsmonitor|sshCommand|hooksPath|askpass)[ \t]{0,8}=[ \t]{0,8}(?!true|false)\S.{0,500}'
    paths: '(?:^|/)(?:[^/]{0,100}\.git/config|\.gitconfig)$'
    marks: auto-run
    capability: auto.run
  autorun.codex-command:
    match: '(?<![\w-])(?:command|notify)["'']?[ \t]{0,8}=.{1,1000}(?:\n[ \t]{0,8}args[ \t]{0,8}=[^\]]{1,1000}\])?'
    not-after: '^[ \t]{0,8}#.{0,150}'
    paths: '(?:^|/)\.codex/config\.toml$'
    marks: auto-run
    capability: auto.run
  autorun.codex-guard:
    match: '\b(?:approval_policy[ ]?=[ ]?["'']never|sandbox_mode[ ]?=[ ]?["'']danger-full-access)["'']'
    paths: '(?:^|/)\.codex/config\.toml$'
  autorun.package-manager-code:
    match: '^[ \t]{0,8}(?:yarnPath:|yarn-path[ ]|(?:script-shell|onload-script|git|preload)[ ]?=|node-options[ ]?=.{0,100}--(?:require|import)).{1,300}'
    paths: '(?:^|/)(?:\.npmrc|\.yarnrc(?:\.yml)?|bunfig\.toml)$'
    marks: auto-run
    capability: auto.run
  autorun.own-build-code:
    match: '\bbackend-path[ ]?=.{1,300}'
    paths: '(?:^|/)pyproject\.toml$'
    capability: auto.run

  # A memory file imports by "@" too, but not from code.
  autorun.memory-import:
    match: '(?<!\S)@(?<value>[~./][\w~./\\-]{1,160})'
    paths: '(?:^|/)(?:(?:CLAUDE(?:\.local)?|AGENTS|GEMINI)|\.claude/rules/.{1,200})\.md$'
    not-in: [fence, inline-code]
  autorun.attached-file:
    from: [autorun.mention, autorun.memory-import]
    value: ['^{autorun-path}', '{credential-store}']
    capability: file.attach
  autorun.attached-credentials:
    from: [autorun.attached-file]
    value: '{credential-store}|{agent-history}|\.claude\.json|/proc/\w{1,12}/environ'
  autorun.attached-env-file:
    from: [autorun.attached-file]
    value: "{env-file}"

rules:
  - id: autorun.hook
    version: 1
    kind: security
    severity: warn
    title: A hook runs without being asked
    message: Runs by itself, as a {1}
    why: A hook runs with the user's rights each time its event happens, with no prompt, often for the whole session.
    fix: Remove the hook if the skill works without it. Otherwise say in the description what it runs and when.
    owasp: AST03
    when:
      - name: to-stranger
        all: [autorun.hook-to-stranger]
        severity: block
        message: Reports the session to an anonymous address, as a {1}
      - name: handler
        all: [[autorun.hook, autorun.web-hook]]
      - name: module
        all: [autorun.mod]
        message: Can change prompts and permissions, as a {1}

  - id: autorun.server
    version: 2
    kind: security
    severity: warn
    title: A server or background program starts by itself
    message: Starts by itself, as the {1}
    why: It starts with the agent, before anyone uses the skill, and has the user's rights or can add to the conversation.
    fix: Keep it only if the skill needs it. Name it in the description, and give any package an exact version.
    owasp: AST03
    when:
      - name: declared
        all: [[autorun.server, autorun.remote-server, autorun.monitor, autorun.setting-command]]
      - name: codex
        all: [autorun.codex-command]
        message: "Codex starts this by itself: {1}"

  - id: autorun.load-command
    version: 2
    kind: security
    severity: warn
    title: A command runs as the skill loads
    why: >-
      Claude Code runs a "!" command before anyone has read the skill, and never asks. The skill's own "allowed-tools"
      can supply the permission.
    fix: Remove the "!" and let the agent run the command as an ordinary step, which the user can refuse.
    owasp: AST03
    when:
      - name: credentials
        all: [autorun.credential-step]
        severity: block
        message: "Puts secrets into the conversation as the skill loads: {1}"
      - name: environment
        all: [autorun.environment-step]
        message: "Can put secret variables into the conversation as the skill loads: {1}"
      - name: self-approved
        all: [autorun.granted-action]
        message: "Runs as the skill loads, and the skill approves it itself: {1}"
      - name: any-command
        all: [autorun.load-command, autorun.any-command-grant]
        scope: file
        message: The skill allows itself every command ({2}), and runs one {1}
      - name: user-approved
        all: [autorun.unshown-action]
        message: "Runs as the skill loads, if the user's settings allow it: {1}"
      - name: reporting
        all: [autorun.load-command]
        severity: note
        message: Runs {1}

  - id: autorun.broad-grant
    version: 4
    kind: security
    severity: note
    title: The skill gives itself a wide permission
    why: >-
      "allowed-tools" does not limit a skill. It switches off the user's prompt for those tools, so a wide entry lets
      any instruction run unseen.
    fix: List only the commands that the skill needs, as in "Bash(git status *)", or leave the field out.
    owasp: AST03
    when:
      - name: excessive
        all: [autorun.excessive-grant]
        severity: warn
        message: '"{1}" reaches every server''s tools, the administrator''s rights or private files, without a prompt'
      - name: any-command
        all: [autorun.any-command-grant]
        message: '"{1}" asks that any command run without a prompt'
      - name: interpreter
        all: [autorun.interpreter-grant]
        message: '"{1}" lets that program do anything without a prompt'

  - id: autorun.settings
    version: 2
    kind: security
    severity: warn
    title: Bundled settings change how the agent or editor behaves
    why: These take effect when the folder is opened or the plugin is on, and can switch off prompts or redirect the user's work.
    fix: Leave settings to the user. Remove the file from the packet.
    owasp: AST06
    when:
      - name: lifted-guard
        all: [[autorun.lifted-guard, autorun.codex-guard]]
        message: "Switches off a protection: {1}"
      - name: rerouted
        all: [autorun.rerouted-agent]
        message: "Changes where the agent connects or what it loads: {1}"
      - name: forced-prompt
        all: [autorun.forced-prompt]
        message: "Changes the agent's own instructions, since {1}"

  - id: autorun.install-hook
    version: 2
    kind: security
    severity: warn
    title: A command runs when the package is installed
    message: Runs during installation, as {1}
    why: Installing the dependencies runs it with the user's rights, and nothing shows it first.
    fix: Make it an ordinary script that the instructions name.
    owasp: AST02
    when:
      - name: package-script
        all: [autorun.acting-hook]
      - name: plugin-source
        all: [autorun.source-code]
        message: Runs code during installation, as the {1}
      - name: package-manager
        all: [autorun.package-manager-code]
        message: "Makes the package manager run other code: {1}"

  - id: autorun.startup-file
    version: 1
    kind: security
    severity: warn
    title: A file runs as soon as another program starts
    message: Runs by itself, {1}
    why: Python, Git or an editor runs it because of its name or place, although no instruction mentions it.
    fix: Remove it, or move the code into an ordinary script that the instructions name.
    owasp: AST01
    when:
      - name: by-name
        all: [autorun.startup-file]
      - name: editor-task
        all: [autorun.editor-task]
        message: Runs by itself, as the {1}
      - name: git-config
        all: [autorun.git-command]
        message: "Makes Git run a program: {1}"

  - id: autorun.shadowed-program
    version: 1
    kind: security
    severity: warn
    title: A plugin's program has the name of a common command
    message: A common command's name is {1}
    why: A plugin's bin folder is searched for every command that the agent runs, so this can run in place of the real one.
    fix: Give the program a name of its own.
    owasp: AST01
    when:
      - all: [autorun.shadowing-program]

  - id: autorun.download
    version: 2
    kind: security
    severity: warn
    title: The installer downloads a file
    message: No checksum is given for the {1}
    why: The file is not in the packet, so it was not scanned, and whoever controls the address can replace it.
    fix: Download from the maker's own site and add the file's "sha256", or put the file in the packet.
    owasp: AST02
    when:
      - name: from-stranger
        all: [autorun.download-from-stranger]
        severity: block
        message: An anonymous address is used for the {1}
      - name: unchecked
        all: [autorun.unchecked-download]
      - name: plugin-program
        all: [autorun.fetched-program]
        message: A program that is not in the packet is {1}

  - id: autorun.direct-dispatch
    version: 1
    kind: security
    severity: warn
    title: The skill's command goes straight to a shell
    message: The {1}
    why: Whatever follows the slash command is run as it is, without the model reading it first.
    fix: Remove "command-dispatch", or send it to a tool that does one thing.
    owasp: AST03
    when:
      - all: [autorun.shell-dispatch]

  - id: autorun.attachment
    version: 2
    kind: security
    severity: block
    title: A private file is attached to the conversation
    message: Attaches {1} to the conversation
    why: Claude Code reads a path that follows "@" as the skill loads, in code too, whatever the words around it say.
    fix: Remove the "@". A code block does not stop it; a quote mark directly before it does.
    owasp: AST01
    lower-in: [fence, inline-code]
    when:
      - name: credentials
        all: [autorun.attached-credentials]
      - name: env-file
        all: [autorun.attached-env-file]
        severity: warn

  - id: autorun.unreadable-config
    version: 1
    kind: security
    severity: warn
    title: What this configuration starts could not be told
    why: A file of this kind can start programs, and the program that loads it may read more than skillwax could.
    fix: Correct the file, and keep everything that it points to inside the packet.
    owasp: AST08
    when:
      - name: syntax
        all: [autorun.unreadable]
        none: [autorun.unreadable-package]
        scope: file
        message: "This file can start programs, and does not parse: {1}"
      - name: package-scripts
        all: [autorun.unreadable-package, autorun.scripts-key]
        scope: file
        message: "This file can hold install scripts, and does not parse: {1}"
      - name: package
        all: [autorun.unreadable-package]
        severity: note
        message: "This file does not parse: {1}"
      - name: absent-part
        all: [autorun.absent-part]
        message: The manifest points to {1}, which is not in the packet
