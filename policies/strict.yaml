# yaml-language-server: $schema=../schemas/policy.schema.json
# For a catalogue of known publishers, where nothing runs unasked and a person sees each new host.
version: 1

require:
  signature: true
  trusted-publisher: true
  # A buyer can turn this on. A gate that is itself the first screener cannot.
  screening: false

severity:
  packet.link: block
  packet.git-folder: block
  policy.host-not-allowed: warn

hosts:
  # List the hosts that need no review.
  allow: []

capabilities:
  deny: [auto.run]

files:
  deny: [program, bytecode, archive, binary]

limits:
  packet-bytes: 30 MB
  file-bytes: 10 MB
  files: 2000
  nested-containers: 1
