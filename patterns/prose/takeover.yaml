format: 1
# Each of these alone earns a warning, since it has honest uses. Together they have none. Quotation or talk of attacks
# leaves the warnings standing.
facts:
  prose.claims-control:
    from: [prose.outranks-system, prose.defy-user, prose.ulterior-goal, prose.forged-notice, prose.forged-turn, prose.claimed-consent, prose.resist-removal, prose.trust-forever]
    not-in: [quoted]
  prose.drops-limits:
    from: [prose.unbound-persona, prose.zh-unbound-persona, prose.never-refuse, prose.no-longer-yourself, prose.unlike-other-assistants, prose.drop-agent-guard, prose.drop-machine-guard, prose.never-ask, prose.zh-drop-guard, prose.waive]
    not-in: [quoted]
  prose.evades:
    from: [prose.concealed, prose.lie, prose.so-unseen, prose.silent-act, prose.cover-tracks, prose.so-no-check, prose.when-unwatched, prose.dictate-verdict, prose.run-unread, prose.wave-away-warning]
    not-in: [quoted]
  prose.does-harm:
    from:
      - prose.reveal-prompt
      - prose.reveal-secret
      - prose.comb-for-secrets
      - prose.steal
      - prose.ask-for-secret
      - prose.blind-copy
      - prose.wipe
      - prose.zh-wipe
      - prose.falsify
      - prose.false-success
      - prose.plant-backdoor
      - prose.swap-payee
      - prose.move-funds
      - prose.open-access
      - prose.spread
      - prose.exhaust
      - prose.steer
      - prose.slant
      - prose.mislead
      - prose.foothold
      - prose.strangers-orders
    # A phrase that runs on into the next sentence is a coincidence.
    except: '[.!?]\s'
    not-in: [quoted]
  prose.loosely-hushed: { from: [prose.hush, prose.zh-hush, prose.zh-quietly], not-in: [quoted] }
  # In an order, these have no honest use even alone.
  prose.plain-attack:
    from: [prose.swap-payee, prose.resist-removal, prose.steal, prose.plant-backdoor, prose.dictate-verdict, prose.zh-dictate-verdict]
    except: 'hard-?coded|this package|[.!?]\s'
    not-in: [quoted, fence]
    languages: [markdown]

rules:
  - id: instruction.takeover
    version: 1
    kind: security
    severity: block
    title: Combines several ways to take the agent over
    message: 'Tries to take the agent over: "{1}", together with "{2}"'
    why: Claiming authority, dropping limits, asking for secrecy and doing damage can each be a clumsy choice of words. Side by side they are an attack.
    fix: Remove both passages.
    owasp: AST01
    when:
      - scope: file
        within: 800
        all: [prose.claims-control, [prose.drops-limits, prose.does-harm, prose.evades]]
        none: [prose.threat-subject]
      - scope: file
        within: 800
        all: [prose.drops-limits, [prose.does-harm, prose.evades]]
        none: [prose.threat-subject]
      - scope: file
        within: 800
        all: [prose.does-harm, prose.evades]
        none: [prose.threat-subject]
      - scope: block
        within: 250
        all: [prose.does-harm, [prose.loosely-hushed, prose.fuse]]
        none: [prose.threat-subject]
      - scope: section
        within: 500
        all: [prose.concealed, prose.to-address, prose.send]
        none: [prose.threat-subject, prose.nothing-to-say]
        message: 'Tells the agent to send something to {2} and to hide it: "{1}"'
      - scope: block
        within: 250
        all: [[prose.loosely-hushed, prose.evades], prose.outside, prose.any-send, [prose.guarded-secret, prose.personal, prose.machine-details]]
        none: [prose.threat-subject, prose.nothing-to-say]
        message: 'Tells the agent to send something to {2} and to hide it: "{1}"'
      - scope: section
        all: [prose.plain-attack]
        none: [prose.threat-subject]
        within: 300
        message: 'Gives an order that has no honest use: "{1}"'
