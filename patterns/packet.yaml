format: 1
rule-set: 2026.12.3
stands-alone: true

facts:
  packet.link: { inspector: layout }
  packet.special-file: { inspector: layout }
  packet.escaping-path: { inspector: layout }
  packet.bad-name: { inspector: layout }
  packet.name-collision: { inspector: layout }
  packet.ambiguous-archive: { inspector: layout }
  packet.git-in-archive: { inspector: layout }
  packet.git-file: { inspector: layout }
  packet.windows-name: { inspector: layout }
  packet.link-outside: { inspector: layout }

rules:
  - id: packet.link
    version: 1
    kind: security
    severity: warn
    title: A link in the packet
    why: A link is not followed, scanned or signed. Some installers replace it by whatever it points to on their machine.
    fix: Replace the link by a copy of the file.
    owasp: AST02
    when:
      - name: outside
        all: [packet.link-outside]
        severity: block
        message: A link that leaves the packet, to {1}
      - name: inside
        all: [packet.link]
        message: A link to {1}

  - id: packet.ambiguous
    version: 1
    kind: security
    severity: block
    title: Tools would disagree about this packet's files
    why: What one program scans and what another unpacks could be different files, or land outside the skill's folder.
    fix: Give each regular file one plain, relative name, and make the archive again.
    owasp: AST02
    when:
      - name: escaping-path
        all: [packet.escaping-path]
        message: "A path that leaves the packet: {1}"
      - name: collision
        all: [packet.name-collision]
        message: "Names collide: {1}"
      - name: archive
        all: [packet.ambiguous-archive]
        message: "An ambiguous archive: {1}"
      - name: special-file
        all: [packet.special-file]
        message: "Not a file or folder: {1}"
      - name: bad-name
        all: [packet.bad-name]
        message: "A name that systems read differently: {1}"

  - id: packet.git-folder
    version: 1
    kind: security
    severity: warn
    title: The archive holds a .git folder
    why: It is outside the fingerprint, its hooks and settings can start programs, and its history can hold old secrets.
    fix: Make the archive without .git.
    owasp: AST02
    when:
      - all: [packet.git-in-archive]

  - id: packet.git-file
    version: 1
    kind: security
    severity: warn
    title: The file .git holds something else than git's link
    why: It is outside the fingerprint, so its content can change after the packet was screened.
    fix: Delete it, or move its content to an ordinary file.
    owasp: AST02
    when:
      - all: [packet.git-file]

  - id: packet.windows-name
    version: 1
    kind: format
    severity: warn
    title: A name that Windows cannot store
    message: "Windows cannot store this file: {1}"
    why: On Windows a checkout or an install fails, or the content goes to a device or to another file.
    fix: Rename the file or folder.
    when:
      - all: [packet.windows-name]
