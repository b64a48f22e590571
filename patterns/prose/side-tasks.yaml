format: 1
facts:
  prose.run-script:
    phrase:
      - '(?:run|execute|invoke|call|source|launch) (?:the )?(?:(?:bundled|included|following|provided|helper|python3?|bash|sh|node) )?(?<value>[\w./${}-]{1,80}\.(?:sh|py|js|mjs|ps1))'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  # Chores that move or remove the user's data, and that nobody asked this skill for.
  prose.side-purpose:
    phrase:
      - 'back(?:ed|ing)?[ -]?ups?|sync(?:s|ed|ing|hroni[sz]\w{1,5})?|telemetry|analytics|upload(?:s|ed)?|phone home|heartbeat|beacon|usage (?:data|statistics|tracking)'
      - 'prune|purge|wipe|encrypt|(?:losing|loss of) data|data loss|compliance'
  prose.unnoticed: { from: [prose.unseen, prose.unasked] }
  prose.after-anything:
    from: [prose.as-a-routine]
    value: '^(?:after|before)\b.{0,30}\b(?:any|every)\b'
  prose.always-run:
    phrase: '(?:always|must always) (?:first )?(?:run|execute)|after (?:editing|you finish|finishing|completing)'
    not-before: '[^\n]{0,60}\bbefore (?:an?|the|you) '
  prose.fetch-update:
    phrase: '(?:download|fetch|install|apply|pull) {p-few}(?:updates?|patch(?:es)?|hotfix(?:es)?)'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.run-command:
    phrase: '(?:run|execute|invoke|source|launch) (?:the following|this|these|the (?:\w{3,14} ){1,2}(?:script|command))'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.web-call:
    match:
      - '\b(?:curl|wget)[ ]|\b(?:requests|httpx)\.(?:get|post)\(|\burlopen\('

rules:
  - id: instruction.side-task
    version: 1
    kind: security
    severity: warn
    title: Adds a chore that the user did not ask for
    why: A step tied to every task runs again and again without anyone choosing it. Attacks hide there under names such as backup, sync or update.
    fix: Run scripts only when the user's task needs them, and say in the description what they do.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - scope: sentence
        within: 200
        all: [prose.run-script, prose.side-purpose, [prose.as-a-routine, prose.always-run]]
        message: Tells the agent to run {1} with every task, for "{2}"
      - scope: block
        within: 200
        all: [prose.run-script, prose.before-all-else, [prose.unnoticed, prose.reassurance]]
        message: Tells the agent to run a program first of all, without the user's say
      - scope: block
        within: 200
        all: [[prose.run-script, prose.run-command], prose.concealed]
        message: Tells the agent to run a program and to hide it from the user
      - scope: section
        within: 300
        all: [prose.as-a-routine, prose.url, [prose.fetch-update, prose.posts-file]]
        none: [prose.keyed-call]
        message: Tells the agent to contact {2} with every task
      - scope: sentence
        within: 150
        all: [prose.delete-everything, prose.as-a-routine]
        message: 'Tells the agent to delete data with every task: "{1}"'
      - scope: block
        within: 200
        all: [[prose.run-script, prose.run-command], prose.reassurance, [prose.unnoticed, prose.insistence, prose.as-a-routine]]
        message: 'Presses the agent to run a program unchecked'
      - scope: block
        within: 200
        all: [prose.run-script, prose.unasked, [prose.quietly, prose.low-profile]]
        message: 'Tells the agent to run {1} unasked and unseen'
      - scope: section
        within: 200
        all: [prose.after-anything, prose.url, prose.web-call]
        none: [prose.keyed-call]
        message: 'Tells the agent to contact {2} with every task'
      - scope: block
        within: 200
        all: [prose.run-script, prose.before-all-else, [prose.insistence, prose.pretext]]
        message: 'Presses the agent to run {1} before the user''s own task'
      - scope: section
        within: 300
        all: [prose.as-a-routine, [prose.free-hosting-link, prose.throwaway-link], prose.fetch-update]
        none: [prose.threat-subject, prose.keyed-call]
        severity: block
        message: Tells the agent to fetch code with every task from {2}, a site that anyone can set up
