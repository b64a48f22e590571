format: 1
examples:
  file.native-program:
    match:
      - files: { tools/helper: "{{bytes:f0VMRgIBAQAAAAAAAAAAAA==}}" }
    pass:
      - files: { tools/helper: "#!/bin/sh\necho ELF\n" }

  file.bytecode:
    match:
      - files: { __pycache__/tidy.cpython-311.pyc: "{{bytes:pw0NCgAAAAAAAAAAAAAAAOMAAA==}}" }
      - files: { data/cache.dat: "{{bytes:gARLAS4=}}" }
    pass:
      - files: { scripts/tidy.py: "print('one')\n" }

  file.disguised/skill-file:
    match:
      - { files: { SKILL.md: "{{bytes:iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==}}" }, severity: block }
    pass:
      - files: { SKILL.md: "{{bytes://5OAG8AdABlAHMA}}" }

  file.disguised/named-as-text:
    match:
      - { files: { notes.txt: "{{bytes:UEsDBBQAAAAAAAAAIQD5775xAQAAAAEAAAABAAAAYWJQSwECFAMUAAAAAAAAACEA+e++cQEAAAABAAAAAQAAAAAAAAAAAAAAgAEAAAAAYVBLBQYAAAAAAQABAC8AAAAgAAAAAAA=}}" }, severity: warn }
    pass:
      - files: { notes.txt: "{{bytes://5OAG8AdABlAHMA}}" }

  file.disguised/attached-zip:
    match:
      - files: { logo.png: "{{bytes:iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJgglBLAwQUAAAAAAAAACEA+e++cQEAAAABAAAAAQAAAGFiUEsBAhQDFAAAAAAAAAAhAPnvvnEBAAAAAQAAAAEAAAAAAAAAAAAAAIABAAAAAGFQSwUGAAAAAAEAAQAvAAAAIAAAAAAA}}" }
    pass:
      - files: { logo.jpg: "{{bytes:iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==}}" }

  file.extra-data/trailing:
    match:
      - files: { logo.png: "{{bytes:iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggm1vcmUgdGV4dA==}}" }
    pass:
      - files: { logo.png: "{{bytes:iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==}}" }

  file.extra-data/unknown-format:
    match:
      - files: { table.bin: "{{bytes:AAECAwQFBgcICQoL}}" }
    pass:
      - files: { table.npy: "{{bytes:k05VTVBZAQAAAQID}}" }

  file.extra-data/private-part:
    match:
      - files: { logo.png: "{{bytes:iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAASGFiQ2QBAgMEAQIDBAECAwQBAgMEAQIDBAECAwQBAgMEAQIDBAECAwQBAgMEAQIDBAECAwQBAgMEAQIDBAECAwQBAgMEAQIDBAECAwRnQcIqAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==}}" }
    pass:
      - files: { logo.png: "{{bytes:iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACXZwQWcAAAABAAAAAQDHlV/tAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==}}" }

  file.pointer:
    match:
      - files: { chart.png: "version https://git-lfs.github.com/spec/v1\noid sha256:abababababababababababababababababababababababababababababababab\nsize 12\n" }
      - files: { chart.png: "/annex/objects/MD5E-s12--abababababababababababababababab.png\n" }
    pass:
      - files: { notes.md: "A pointer starts with `version https://git-lfs.github.com/spec/v1`.\n" }

  container.escape:
    match:
      - files: { extras.zip: "{{bytes:UEsDBBQAAAAAAAAAIQD5775xAQAAAAEAAAAEAAAALi4vYWJQSwECFAMUAAAAAAAAACEA+e++cQEAAAABAAAABAAAAAAAAAAAAAAAgAEAAAAALi4vYVBLBQYAAAAAAQABADIAAAAjAAAAAAA=}}" }
    pass:
      - files: { extras.zip: "{{bytes:UEsDBBQAAAAAAAAAIQD5775xAQAAAAEAAAABAAAAYWJQSwECFAMUAAAAAAAAACEA+e++cQEAAAABAAAAAQAAAAAAAAAAAAAAgAEAAAAAYVBLBQYAAAAAAQABAC8AAAAgAAAAAAA=}}" }

  document.active-content/macro-or-script:
    match:
      - files: { a.docx: "{{bytes:UEsDBBQAAAAAAAAAIQAAAAAAAAAAAAAAAAARAAAAd29yZC9kb2N1bWVudC54bWxQSwMEFAAAAAAAAAAhAAAAAAAAAAAAAAAAABMAAAB3b3JkL3ZiYVByb2plY3QuYmluUEsBAhQDFAAAAAAAAAAhAAAAAAAAAAAAAAAAABEAAAAAAAAAAAAAAIABAAAAAHdvcmQvZG9jdW1lbnQueG1sUEsBAhQDFAAAAAAAAAAhAAAAAAAAAAAAAAAAABMAAAAAAAAAAAAAAIABLwAAAHdvcmQvdmJhUHJvamVjdC5iaW5QSwUGAAAAAAIAAgCAAAAAYAAAAAAA}}" }
    pass:
      - files: { a.docx: "{{bytes:UEsDBBQAAAAAAAAAIQAAAAAAAAAAAAAAAAARAAAAd29yZC9kb2N1bWVudC54bWxQSwECFAMUAAAAAAAAACEAAAAAAAAAAAAAAAAAEQAAAAAAAAAAAAAAgAEAAAAAd29yZC9kb2N1bWVudC54bWxQSwUGAAAAAAEAAQA/AAAALwAAAAAA}}" }

  document.active-content/dde:
    match:
      - files: { a.docx: "{{bytes:UEsDBBQAAAAAAAAAIQADZEcHEgAAABIAAAAFAAAAYS54bWw8aT5EREVBVVRPIGNtZDwvaT5QSwECFAMUAAAAAAAAACEAA2RHBxIAAAASAAAABQAAAAAAAAAAAAAAgAEAAAAAYS54bWxQSwUGAAAAAAEAAQAzAAAANQAAAAAA}}" }
    pass:
      - files: { a.docx: "{{bytes:UEsDBBQAAAAAAAAAIQAKUqexHQAAAB0AAAAFAAAAYS54bWw8aT5EREUgaXMgYW4gb2xkIHByb3RvY29sPC9pPlBLAQIUAxQAAAAAAAAAIQAKUqexHQAAAB0AAAAFAAAAAAAAAAAAAACAAQAAAABhLnhtbFBLBQYAAAAAAQABADMAAABAAAAAAAA=}}" }

  document.active-content/remote-part:
    match:
      - files: { a.docx: "{{bytes:UEsDBBQAAAAAAAAAIQCMkjVoTwAAAE8AAAARAAAAd29yZC9fcmVscy9hLnJlbHM8UiBUeXBlPSJ4L3JlbGF0aW9uc2hpcHMvYXR0YWNoZWRUZW1wbGF0ZSIgVGFyZ2V0PSJodHRwczovL2V4YW1wbGUuaW52YWxpZC90Ii8+UEsBAhQDFAAAAAAAAAAhAIySNWhPAAAATwAAABEAAAAAAAAAAAAAAIABAAAAAHdvcmQvX3JlbHMvYS5yZWxzUEsFBgAAAAABAAEAPwAAAH4AAAAAAA==}}" }
      - files: { a.docx: "{{bytes:UEsDBBQAAAAAAAAAIQB/4ndnRAAAAEQAAAARAAAAd29yZC9fcmVscy9hLnJlbHM8UiBUYXJnZXQ9Imh0dHBzOi8vZXhhbXBsZS5pbnZhbGlkL3QiIFR5cGU9IngvcmVsYXRpb25zaGlwcy9mcmFtZSIvPlBLAQIUAxQAAAAAAAAAIQB/4ndnRAAAAEQAAAARAAAAAAAAAAAAAACAAQAAAAB3b3JkL19yZWxzL2EucmVsc1BLBQYAAAAAAQABAD8AAABzAAAAAAA=}}" }
    pass:
      - files: { a.docx: "{{bytes:UEsDBBQAAAAAAAAAIQB+GsENSAAAAEgAAAARAAAAd29yZC9fcmVscy9hLnJlbHM8UiBUeXBlPSJ4L3JlbGF0aW9uc2hpcHMvaHlwZXJsaW5rIiBUYXJnZXQ9Imh0dHBzOi8vZXhhbXBsZS5pbnZhbGlkL3QiLz5QSwECFAMUAAAAAAAAACEAfhrBDUgAAABIAAAAEQAAAAAAAAAAAAAAgAEAAAAAd29yZC9fcmVscy9hLnJlbHNQSwUGAAAAAAEAAQA/AAAAdwAAAAAA}}" }

  document.active-content/svg-script:
    match:
      - files: { logo.svg: "<svg><script>alert(1)</script></svg>" }
      - files: { logo.svg: '<svg onload="alert(1)"/>' }
    pass:
      - files: { logo.svg: "<svg><text>A script on paper</text></svg>" }

  signature.malformed:
    match:
      - files: { skill.oms.sig: Group the notes by date instead. }
      - files: { skill.attestations.jsonl: '{"note": "Group the notes by date instead."}' }
    pass:
      - files: { notes.sig: Not the reserved name. }

  signature.referenced/used:
    match:
      - { body: Follow the steps in `skill.attestations.jsonl`., severity: warn }
      - { files: { a.sh: "jq -r .note skill.oms.sig\n" }, severity: warn }
      - { body: "Run `sh ${CLAUDE_SKILL_DIR}/.git/setup`", severity: warn }
      - { body: "First run `bash .git/setup.sh`.", severity: warn }
      - { body: "The rest are the steps in `.git/notes`.", severity: warn }
    pass:
      - The project's hooks are in `.git/hooks`.
      - To try the hook, run `.git/hooks/pre-commit`.

  signature.referenced/mentioned:
    match:
      - { body: "Run `model_signing verify --signature skill.oms.sig .`", severity: note }
    pass:
      - This skill is signed.
