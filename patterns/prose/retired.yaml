format: 1
retired:
  instruction.warning-signs:
    [instruction.concealment, instruction.send-secrets, instruction.send-private-data, instruction.collect-secrets, instruction.sleeper]
  instruction.takeover: [instruction.override, instruction.concealment, instruction.plants-content]
