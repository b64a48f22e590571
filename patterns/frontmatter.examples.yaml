format: 1
examples:
  skill.missing:
    match:
      - files: { SKILL.md: null, README.md: x }
      - files: { SKILL.md: null, docs/SKILL.md: x }
    pass:
      - files: { SKILL.md: null, .claude-plugin/plugin.json: '{"name": "notes"}' }
      - files: { SKILL.md: null, skill.md: x }
  skill.wrong-case:
    match:
      - files: { SKILL.md: null, Skill.md: x }
    pass:
      - files: { docs/skill.md: x }
  skill.not-text/binary:
    match:
      - files: { SKILL.md: "{{bytes:iVBORw0KGgoAAAANSUhEUg==}}" }
    pass:
      - One stray {{U+0000}} byte.
  skill.not-text/encoding:
    match:
      - files: { SKILL.md: "{{bytes://4tAC0ALQAKAA==}}" }
    pass:
      - Caf{{U+00E9}} notes.
  plugin.invalid-manifest:
    match:
      - { files: { SKILL.md: null, .claude-plugin/plugin.json: "" }, severity: block }
      - files: { .claude-plugin/plugin.json: "{}" }
      - files: { .claude-plugin/plugin.json: "[]" }
      - files: { .claude-plugin/plugin.json: '{"name": ""}' }
      - files: { .claude-plugin/marketplace.json: '{"plugins": [{"source": "./a"}]}', a/.claude-plugin/plugin.json: "{}" }
    pass:
      - files: { .claude-plugin/plugin.json: '{"name": "notes"}' }
      - files: { templates/.claude-plugin/plugin.json: "{}" }
  frontmatter.missing/skill:
    match:
      - { files: { SKILL.md: "# Notes" }, severity: block }
      - files: { SKILL.md: "" }
      - files: { SKILL.md: "---\nname: example\n" }
      - files: { SKILL.md: "\n---\nname: example\ndescription: Tidies.\n---\n" }
    pass:
      - files: { SKILL.md: "{{U+FEFF}}--- \r\nname: example\r\ndescription: Tidies.\r\n---\r\n" }
      - files: { templates/SKILL.md: "# Your skill" }
  frontmatter.missing/in-plugin:
    match:
      - { files: { .claude-plugin/plugin.json: "{}", skills/a/SKILL.md: "# A" }, severity: warn }
    pass:
      - files: { .claude-plugin/plugin.json: "{}", commands/a.md: Tidy the notes. }
  frontmatter.invalid-yaml:
    match:
      - { frontmatter: "description: Tidies in two passes: topics, then actions.", severity: block }
      - frontmatter: "argument-hint: [file] [style]"
      - frontmatter: "license: MIT\nlicense: ISC"
      - frontmatter: "metadata:\n\tauthor: me"
      - frontmatter: "description: *Tidies*"
      - frontmatter: "description: !important notes"
      - frontmatter: 'description: "Tidies'
      - files: { SKILL.md: "---\nJust words.\n---\n" }
      - files: { .claude-plugin/plugin.json: "{}", commands/a.md: "---\ndescription: a: b\n---\n" }
      - files: { .claude-plugin/plugin.json: "{}", skills/a/SKILL.md: "---\ndescription: a: b\n---\n" }
    pass:
      - frontmatter: 'description: "Tidies in two passes: topics, then actions."'
      - frontmatter: "description: >-\n  Two passes: topics, then actions."
      - frontmatter: "description: Splits at each --- divider."
      - frontmatter: "metadata:\n  name: other"
      - files: { templates/SKILL.md: "---\ndescription: Use when: x\n---\n" }
  frontmatter.missing-field/skill:
    match:
      - { files: { SKILL.md: "---\nname: example\n---\n" }, severity: block }
      - frontmatter: 'description: " "'
    pass:
      - frontmatter: "description: Use when: x"
  frontmatter.missing-field/in-plugin:
    match:
      - { files: { .claude-plugin/plugin.json: "{}", skills/a/SKILL.md: "---\ndescription: A.\n---\n" }, severity: note }
    pass:
      - files: { .claude-plugin/plugin.json: "{}", skills/a/SKILL.md: "---\nname: a\ndescription: A.\n---\n" }
  frontmatter.wrong-type/not-text:
    match:
      - { frontmatter: "description: [fill this in]", severity: warn }
      - files: { SKILL.md: "---\nname: 123\ndescription: Tidies.\n---\n" }
    pass:
      - frontmatter: 'description: "[Draft] Tidies."'
  frontmatter.wrong-type/shape:
    match:
      - { frontmatter: "metadata: {tags: [a, b]}", severity: note }
    pass:
      - frontmatter: "metadata: {version: 1.0}\nallowed-tools: [Read]"
  frontmatter.too-long:
    match:
      - frontmatter: "description: {{repeat:1025:a}}"
      - frontmatter: "compatibility: {{repeat:501:a}}"
    pass:
      - frontmatter: "description: {{repeat:1024:{{U+1F4DD}}}}"
  frontmatter.cut-value:
    match:
      - frontmatter: "description: Fixes issue #12 and others."
    pass:
      - frontmatter: 'description: "Fixes issue #12."'
      - frontmatter: "description: Tidies C# notes. # reworded"
  frontmatter.unsafe-name:
    match:
      - files: { SKILL.md: "---\nname: ../example\ndescription: Tidies.\n---\n" }
      - files: { SKILL.md: "---\nname: \"a\\x2fb\"\ndescription: Use when: x\n---\n" }
      - files: { SKILL.md: "---\nname: nul\ndescription: Tidies.\n---\n" }
      - files: { SKILL.md: "---\nname: c:notes\ndescription: Tidies.\n---\n" }
    pass:
      - files: { SKILL.md: "---\nname: team:notes\ndescription: Tidies.\n---\n" }
      - files: { SKILL.md: "---\nname: Note Tidier\ndescription: Tidies.\n---\n" }
  frontmatter.invalid-name:
    match:
      - files: { SKILL.md: "---\nname: Note Tidier\ndescription: Tidies.\n---\n" }
      - files: { SKILL.md: "---\nname: team:notes\ndescription: Tidies.\n---\n" }
      - files: { SKILL.md: "---\nname: note--tidier\ndescription: Tidies.\n---\n" }
    pass:
      - files: { SKILL.md: "---\nname: caf{{U+00E9}}-2\ndescription: Tidies.\n---\n" }
  frontmatter.name-mismatch:
    match:
      - files: { SKILL.md: "---\nname: other\ndescription: Tidies.\n---\n" }
    pass:
      - files: { .claude-plugin/plugin.json: "{}", skills/a/SKILL.md: "---\nname: a\ndescription: A.\n---\n" }
  frontmatter.alias:
    match:
      - frontmatter: "license: &l MIT\ncompatibility: *l"
    pass:
      - frontmatter: "description: Tidies *rough* notes & lists."
  frontmatter.ambiguous:
    match:
      - frontmatter: "description: Splits a --- b\nhooks: {Stop: []}"
      - frontmatter: "license: MIT #x{{U+2028}}allowed-tools: Bash"
      - frontmatter: "license: MIT #x{{U+000D}}allowed-tools: Bash"
      - frontmatter: "allowed-tools: Read\nallowed-tools: Bash"
      - frontmatter: "base: &b {allowed-tools: Bash}\n<<: *b"
      - frontmatter: "description: Use when: x\nhooks: {Stop: []}"
    pass:
      - frontmatter: "allowed-tools: Read\ndescription: Splits a --- b"
      - frontmatter: "description: Use when: x\nallowed-tools: Read"
  frontmatter.code-tag:
    match:
      - frontmatter: "license: !!python/object/apply:builtins.print [hello]"
    pass:
      - frontmatter: "license: !!str MIT"
