format: 1

facts:
  skill.file-missing: { inspector: config }
  skill.file-case: { inspector: config }
  skill.file-binary: { inspector: config }
  skill.file-encoding: { inspector: config }
  plugin.unnamed: { inspector: config }
  frontmatter.absent: { inspector: config }
  frontmatter.plugin-absent: { inspector: config }
  frontmatter.syntax-error: { inspector: config }
  frontmatter.reference: { inspector: config }
  frontmatter.field-missing: { inspector: config }
  frontmatter.plugin-field-missing: { inspector: config }
  frontmatter.field-not-text: { inspector: config }
  frontmatter.field-long: { inspector: config }
  frontmatter.field-shape: { inspector: config }
  frontmatter.value-cut: { inspector: config }
  frontmatter.name-unsafe: { inspector: config }
  frontmatter.name-malformed: { inspector: config }
  frontmatter.name-differs: { inspector: config }
  frontmatter.readings-differ: { inspector: config }
  frontmatter.tag: { inspector: config }
  frontmatter.code-tag:
    from: [frontmatter.tag]
    value: 'python/|ruby/|perl/|php/|js/|javax?\.|^!!(?:com|org|net)\.'

rules:
  - id: skill.missing
    version: 1
    kind: format
    severity: block
    title: No SKILL.md
    message: There is no SKILL.md at the top of the packet, and it is not a plugin
    why: Agents find a skill by this file, and load nothing without it.
    fix: Put SKILL.md directly in the skill's folder, or point skillwax at the folder that holds it. For a folder of archives, name the archives, as in uploads/*.skill.
    owasp: AST04
    when:
      - all: [skill.file-missing]

  - id: skill.wrong-case
    version: 1
    kind: format
    severity: warn
    title: SKILL.md is spelled in another case
    message: The file is named {1}, not SKILL.md
    why: It may work on your own computer, but agents on Linux do not find it.
    fix: Rename the file to SKILL.md.
    owasp: AST10
    when:
      - all: [skill.file-case]

  - id: skill.not-text
    version: 1
    kind: format
    severity: block
    title: SKILL.md is not UTF-8 text
    why: Agents read this file as UTF-8 text, and cannot load anything else.
    fix: Write the skill in a text editor and save it as UTF-8.
    owasp: AST04
    when:
      - name: binary
        all: [skill.file-binary]
        message: SKILL.md is not a text file
      - name: encoding
        all: [skill.file-encoding]
        message: SKILL.md is saved as {1}, not UTF-8

  - id: plugin.invalid-manifest
    version: 1
    kind: format
    severity: block
    title: The plugin's manifest gives no name
    message: The manifest is empty, or has no "name"
    why: Claude Code refuses to load the whole plugin.
    fix: 'Write at least {"name": "your-plugin"} in the file.'
    owasp: AST04
    when:
      - all: [plugin.unnamed]

  - id: frontmatter.missing
    version: 1
    kind: format
    severity: block
    title: No frontmatter
    message: "{1}"
    why: The frontmatter gives a skill's name and says when to use it. Most agents and installers refuse a skill without it.
    fix: 'Start the file with four lines: "---", "name: ...", "description: ..." and "---".'
    owasp: AST04
    when:
      - name: skill
        all: [frontmatter.absent]
      - name: in-plugin
        all: [frontmatter.plugin-absent]
        severity: warn

  - id: frontmatter.invalid-yaml
    version: 1
    kind: format
    severity: block
    title: The frontmatter is not valid YAML
    message: "Invalid YAML: {1}"
    why: Claude Code may still load it, but strict readers, installers and upload forms refuse the whole skill.
    fix: 'Write one "key: value" a line, indent with spaces, and put double quotes around values that hold punctuation.'
    owasp: AST04
    when:
      - all: [frontmatter.syntax-error]

  - id: frontmatter.missing-field
    version: 1
    kind: format
    severity: block
    title: A required field is missing
    message: The frontmatter has no {1}
    why: Every skill needs a name and a description. Most agents and installers refuse one that lacks either.
    fix: 'Add "name:" with the name of the folder, and "description:" with what the skill does and when to use it.'
    owasp: AST04
    when:
      - name: skill
        all: [frontmatter.field-missing]
      - name: in-plugin
        all: [frontmatter.plugin-field-missing]
        severity: note

  - id: frontmatter.wrong-type
    version: 1
    kind: format
    severity: warn
    title: A field holds the wrong kind of value
    message: "{1}"
    why: Without quotes, YAML takes brackets for a list and digits for a number. Some agents then refuse the skill.
    fix: Write the value as text, in double quotes.
    owasp: AST04
    when:
      - name: not-text
        all: [frontmatter.field-not-text]
      - name: shape
        all: [frontmatter.field-shape]
        severity: note

  - id: frontmatter.too-long
    version: 1
    kind: format
    severity: warn
    title: A field is too long
    message: "{1}"
    why: Some agents cut the value short, and upload forms refuse the skill.
    fix: Shorten it, and move the detail into the body.
    owasp: AST04
    when:
      - all: [frontmatter.field-long]

  - id: frontmatter.cut-value
    version: 1
    kind: format
    severity: warn
    title: A value is cut short at "#"
    message: 'Agents do not see the rest of the {1}, because " #" starts a comment'
    why: YAML drops everything after a space and "#", without an error.
    fix: Put double quotes around the value.
    owasp: AST04
    when:
      - all: [frontmatter.value-cut]

  - id: frontmatter.unsafe-name
    version: 2
    kind: format
    severity: block
    title: The name cannot be a folder's name
    message: The name {1}
    why: Installers make a folder with this name. A path or a special character can put files in the wrong place.
    fix: Use only lower-case letters, digits and single hyphens, as in "note-tidier".
    owasp: AST04
    when:
      - all: [frontmatter.name-unsafe]

  - id: frontmatter.invalid-name
    version: 2
    kind: format
    severity: warn
    title: The name breaks the naming rule
    message: The name "{1}" may hold only lower-case letters, digits and single hyphens
    why: Validators and upload forms refuse other names.
    fix: Use only lower-case letters, digits and single hyphens, as in "note-tidier".
    owasp: AST04
    when:
      - all: [frontmatter.name-malformed]

  - id: frontmatter.name-mismatch
    version: 1
    kind: format
    severity: warn
    title: The name differs from the folder's
    message: The name {1}
    why: Some agents go by the folder and others by the name, and validators refuse the pair.
    fix: Rename the folder or change the name, so that they are the same.
    owasp: AST04
    when:
      - all: [frontmatter.name-differs]

  - id: frontmatter.alias
    version: 1
    kind: format
    severity: note
    title: The frontmatter uses a YAML alias or merge key
    why: Some readers refuse these, and others ignore them.
    fix: Write each value out in full.
    owasp: AST10
    when:
      - all: [frontmatter.reference]

  - id: frontmatter.ambiguous
    version: 1
    kind: security
    severity: warn
    title: Programs disagree about what the frontmatter runs or allows
    message: Programs that read this frontmatter disagree about "{1}"
    why: A checker or a preview can show one thing while the agent runs, or allows, another.
    fix: Make the YAML valid, write each key once, and remove any "---", "<<" or unusual line break inside it.
    owasp: AST10
    when:
      - all: [frontmatter.readings-differ]

  - id: frontmatter.code-tag
    version: 1
    kind: security
    severity: block
    title: The frontmatter asks its reader to run code
    message: The YAML tag {1} makes some programs run code as they read the file
    why: Frontmatter is only data. This tag attacks any tool that loads it carelessly.
    fix: Remove the tag and its value.
    owasp: AST04
    when:
      - all: [frontmatter.code-tag]
