format: 1

rules:
  - id: lineage.altered-copy
    version: 1
    kind: security
    severity: warn
    title: A copy of someone else's packet
    why: >-
      A trusted skill with a few lines added is a common way to deliver an attack, and one with a few lines removed is how
      a seller's work is stolen. Honest forks look the same.
    fix: Read the added lines. If this is your own packet, sign it with the key that signed the original.
    owasp: AST02
    raised-by: lineage

  - id: lineage.same-files
    version: 1
    kind: security
    severity: note
    title: The very files of a known packet
    why: Neither copy is signed, so nothing says whether the same person offers both.
    fix: Sign the packet, so that its copies can be told from it.
    owasp: AST02
    raised-by: lineage

  - id: lineage.imitated-name
    version: 1
    kind: security
    severity: warn
    title: A name that imitates a known one
    why: People and agents pick a skill by its name, and can take this one for another publisher's.
    fix: Choose a name that cannot be mistaken for the known one.
    owasp: AST04
    raised-by: lineage
