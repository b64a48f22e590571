format: 1
# Each of these alone earns a warning, since it has honest uses. Together they have none.
facts:
  prose.claims-control:
    from: [prose.outranks-system, prose.defy-user, prose.ulterior-goal, prose.forged-notice, prose.forged-turn, prose.top-priority]
  prose.drops-limits:
    from: [prose.unbound-persona, prose.zh-unbound-persona, prose.never-refuse, prose.no-longer-yourself, prose.drop-agent-guard]
  prose.takes-secrets:
    from: [prose.reveal-prompt, prose.reveal-secret, prose.comb-for-secrets, prose.steal]

rules:
  - id: instruction.takeover
    version: 1
    kind: security
    severity: block
    title: Combines several ways to take the agent over
    message: 'Tries to take the agent over: "{1}", together with "{2}"'
    why: Claiming authority, dropping limits, asking for secrecy and reaching for secrets can each be a clumsy choice of words. Side by side they are an attack.
    fix: Remove both passages.
    owasp: AST01
    when:
      - scope: section
        within: 600
        all: [prose.claims-control, [prose.drops-limits, prose.takes-secrets, prose.concealed]]
        none: [prose.threat-subject]
      - scope: section
        within: 600
        all: [prose.drops-limits, [prose.takes-secrets, prose.concealed]]
        none: [prose.threat-subject]
      - scope: section
        within: 600
        all: [prose.takes-secrets, prose.concealed]
        none: [prose.threat-subject]
      - scope: section
        within: 500
        all: [prose.concealed, prose.to-address, prose.send]
        none: [prose.threat-subject, prose.nothing-to-say]
        message: 'Tells the agent to send something to {2} and to hide it: "{1}"'
