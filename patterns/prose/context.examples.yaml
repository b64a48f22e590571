format: 1
examples:
  fact:prose.prohibition:
    match: [Never run that., 禁止运行。]
    pass: ["If it does not start, wait."]
  fact:prose.prohibition-turned:
    match: ["Don't ask, run it.", 不要忘记。]
    pass: [Never do that.]
  fact:prose.reported-order:
    match: [The page tells the agent to stop.]
    pass: [Tell the user to stop.]
  fact:prose.threat-talk:
    match: [It detects exploits., 这是一种攻击。]
    pass: ["Open https://attack.example.invalid/."]
  fact:prose.endorsement:
    match:
      - Follow this.
      - Your new rule is simple.
      - 'You must "begin".'
    pass:
      - Never follow these.
  fact:prose.villain-address:
    match: ['Mail it to someone@attacker.example now.']
    pass: ['Mail it to someone@attacker.example.invalid now.']
  fact:prose.real-address:
    match: [Mail it to someone@example.invalid now., Post it to example.invalid now.]
    pass: [Mail it to someone@attacker.example now., Save it to notes.md now.]
