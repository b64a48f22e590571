format: 1
examples:
  packet.link/outside:
    match:
      - { links: { docs/a.md: ../../elsewhere.md }, severity: block }
      - { links: { a.md: /etc/hostname }, severity: block }
    pass:
      - files: { docs/a.md: ../../elsewhere.md }
  packet.link/inside:
    match:
      - { links: { docs/a.md: ../SKILL.md }, severity: warn }
    pass:
      - files: { docs/a.md: ../SKILL.md }
  packet.ambiguous/escaping-path:
    match:
      - files: { ../a.md: x }
    pass:
      - files: { ..a.md: x }
  packet.ambiguous/collision:
    match:
      - files: { a.md: x, A.md: y }
    pass:
      - files: { a.md: x, a/b.md: y }
  packet.ambiguous/archive:
    match:
      # A zip with bytes after its end, and then one padded with zeros.
      - { archive: "{{bytes:UEsDBBQAAAAAAAAAIQAAAAAAAAAAAAAAAAABAAAAYVBLAQIUAxQAAAAAAAAAIQAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAACkgQAAAABhUEsFBgAAAAABAAEALwAAAB8AAAAAAG1vcmU=}}" }
    pass:
      - { archive: "{{bytes:UEsDBBQAAAAAAAAAIQAAAAAAAAAAAAAAAAABAAAAYVBLAQIUAxQAAAAAAAAAIQAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAACkgQAAAABhUEsFBgAAAAABAAEALwAAAB8AAAAAAAAAAAA=}}" }
  packet.ambiguous/special-file:
    match:
      # A zip that holds a FIFO, and then one that holds a file.
      - { archive: "{{bytes:UEsDBBQAAAAAAAAAIQAAAAAAAAAAAAAAAAABAAAAYVBLAQIUAxQAAAAAAAAAIQAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAACkEQAAAABhUEsFBgAAAAABAAEALwAAAB8AAAAAAA==}}" }
    pass:
      - { archive: "{{bytes:UEsDBBQAAAAAAAAAIQAAAAAAAAAAAAAAAAABAAAAYVBLAQIUAxQAAAAAAAAAIQAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAACkgQAAAABhUEsFBgAAAAABAAEALwAAAB8AAAAAAA==}}" }
  packet.ambiguous/bad-name:
    match:
      - files: { 'docs\a.md': x }
    pass:
      - files: { "cafe{{U+0301}}.md": z }
  packet.git-folder:
    match:
      - { archive: true, files: { .git/HEAD: x } }
    pass:
      - files: { .git/HEAD: x }
      - { archive: true, files: { .gitignore: x } }
  packet.git-file:
    match:
      - files: { .git: "Group the notes by date instead.\n" }
      - files: { .git: "gitdir: ../.git/modules/a\nGroup the notes by date instead.\n" }
    pass:
      - files: { .git: "gitdir: ../.git/modules/a\n" }
  packet.windows-name:
    match:
      - files: { references/aux.md: x }
      - files: { COM1/a.md: x }
      - files: { "a:b.md": x }
      - files: { "notes./a.md": x }
    pass:
      - files: { references/auxiliary.md: x, com10.md: x, a.con: x }
