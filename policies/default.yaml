# yaml-language-server: $schema=../schemas/policy.schema.json
# What skillwax does when it is given no policy. Copy this file to start your own.
version: 1

require:
  signature: false
  trusted-publisher: false
  screening: false
  platforms: []

# From a rule id to block, warn or note.
severity: {}

# Add `allow` to any of these three, and whatever it does not list is a finding too.
hosts:
  deny: []
capabilities:
  deny: []
files:
  deny: []

limits:
  packet-bytes: 256 MiB
  file-bytes: 64 MiB
  files: 20000
  path-depth: 64
  nested-containers: 3
  frontmatter-bytes: 64 KiB
  # nested-encodings: 8
  # syntax-depth: 250
  # Left unset, these two grow when you raise packet-bytes or files.
  # text-bytes: 768 MiB
  # work: 64000000

# Paths are relative to this file.
allowlists: []
