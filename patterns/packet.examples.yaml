format: 1
examples:
  packet.link:
    match:
      - { links: { docs/a.md: ../SKILL.md }, severity: warn }
      - { links: { docs/a.md: ../../elsewhere.md }, severity: block }
      - { links: { a.md: /etc/hostname }, severity: block }
    pass:
      - files: { docs/a.md: ../SKILL.md }
  packet.ambiguous:
    match:
      - files: { ../a.md: x }
      - files: { a.md: x, A.md: y }
      - files: { 'docs\a.md': x }
    pass:
      - files: { a.md: x, a/b.md: y, "cafe{{U+0301}}.md": z }
  packet.git-folder:
    match:
      - { archive: true, files: { .git/HEAD: x } }
    pass:
      - files: { .git/HEAD: x }
      - { archive: true, files: { .gitignore: x } }
