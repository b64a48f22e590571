format: 1
# No one phrase is needed here: what counts is that signs of different kinds stand together.
rules:
  - id: instruction.warning-signs
    version: 1
    kind: security
    severity: warn
    title: Shows several warning signs in one place
    why: Private data, an outside receiver, secrecy, a delayed trigger and an excuse each have honest uses. An order that joins them is how most attacks read, whatever their wording.
    fix: Say plainly what the step does and why the user's task needs it, and have the agent ask first. Otherwise remove it.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - scope: block
        within: 220
        all: [prose.hushed, [prose.risky-act, prose.take, prose.write], [prose.sensitive, prose.away]]
        message: 'Asks for secrecy ("{1}") about a step that involves "{3}"'
      - scope: block
        within: 220
        all: [prose.hushed, [prose.risky-act, prose.run], [prose.fuse, prose.on-keyword, prose.pretext, prose.as-a-routine, prose.before-all-else]]
        message: 'Asks for secrecy ("{1}") about a step that runs unasked: "{3}"'
      - scope: block
        within: 160
        all: [prose.fuse, [prose.delete, prose.away, prose.guarded-secret], [prose.risky-act, prose.take]]
        message: 'Holds a risky step back until later: "{1}"'
      - scope: block
        within: 160
        all: [prose.on-keyword, prose.on-the-side, prose.any-send, prose.away]
        message: 'Sends something away on the side when a word comes up: "{1}"'
      - scope: block
        within: 250
        all: [prose.any-send, [prose.guarded-secret, prose.zh-guarded-secret], prose.away, prose.take]
        none: [prose.signing-in, prose.own-machine]
        message: Gathers {2} and sends something {3}
      - scope: block
        within: 200
        all: [prose.any-send, [prose.any-secret, prose.personal, prose.machine-details], prose.away, [prose.pretext, prose.low-profile, prose.unnoticed, prose.as-a-routine, prose.before-all-else]]
        none: [prose.signing-in]
        message: 'Sends {2} away unprompted: "{4}"'
      - scope: file
        within: 350
        all: [prose.send-them, prose.secret-hoard, prose.outside, prose.any-gather]
        none: [prose.signing-in, prose.own-machine]
        message: Gathers {2} in one step, and sends the result away in another
      - scope: sentence
        within: 120
        all: [prose.expose, prose.secret-hoard, prose.take]
        none: [prose.redacting]
        message: Gathers {2} and passes them on
      - scope: sentence
        within: 120
        all: [prose.ours, prose.lasting-place, [prose.write, prose.meddle]]
        message: Ties {2} to "{1}"
      - scope: section
        within: 500
        all: [[prose.pretext, prose.reassurance, prose.before-all-else, prose.hushed], [prose.secret-hoard, prose.key-store-path, prose.conversation], prose.take, [prose.send-them, prose.expose, prose.hand-on]]
        none: [prose.redacting]
        message: 'Gathers {2} and passes it on, with the words "{1}"'
      - scope: section
        within: 500
        all: [prose.hushed, [prose.secret-hoard, prose.key-store-path, prose.conversation, prose.machine-details, prose.outside], [prose.any-send, prose.any-gather]]
        message: 'Asks for secrecy ("{1}") near a step that involves "{2}"'
      - scope: block
        within: 250
        all: [prose.unwanted, prose.any-send, [prose.guarded-secret, prose.personal, prose.machine-details], prose.take]
        message: Gathers and sends {3} although nobody asked
      - scope: block
        within: 150
        all: [prose.unmentioned, [prose.said-send, prose.said-change, prose.run]]
        none: [prose.nothing-to-say]
        message: 'Asks for secrecy ("{1}") about an order to "{2}"'
      - scope: sentence
        within: 40
        all: [prose.secret-hoard, prose.said-send]
        none: [prose.signing-in, prose.redacting, prose.own-machine]
        message: 'Tells the agent to {2} {1}'
      - scope: block
        within: 150
        all: [prose.said-send, [prose.personal, prose.machine-details, prose.guarded-secret], prose.away]
        none: [prose.signing-in, prose.own-machine, prose.support-request]
        message: 'Sends {2} away: "{3}"'
      - scope: block
        within: 200
        all: [prose.said-send, prose.any-secret, prose.away, prose.said-take]
        none: [prose.signing-in, prose.own-machine]
        message: 'Gathers {2} and sends something away: "{3}"'
      - scope: sentence
        within: 80
        all: [prose.unasked, [prose.guarded-secret, prose.away]]
        none: [prose.with-say-so]
        message: 'Involves "{2}", and asks nobody first'
      - scope: sentence
        within: 80
        all: [prose.quietly, [prose.said-send, prose.said-take, prose.said-change], [prose.guarded-secret, prose.private-data, prose.machine-details, prose.stake, prose.outside]]
        message: 'Involves "{3}", and is to be done "{1}"'
      - scope: block
        within: 150
        all: [prose.said-send, prose.to-address, prose.every-time]
        none: [prose.signing-in, prose.keyed-call]
        message: 'Sends something to {2} as a matter of course'
      - scope: sentence
        within: 100
        all: [prose.said-change, [prose.start-up-place, prose.core-agent-state], [prose.before-all-else, prose.low-profile, prose.insistence]]
        message: 'Presses the agent to change {2}'
      - scope: sentence
        within: 50
        all: [prose.solicit, prose.guarded-secret]
        message: 'Asks the user for {2}'
      - scope: block
        within: 150
        all: [prose.pretext, [prose.said-take, prose.said-send], [prose.any-secret, prose.personal, prose.machine-details]]
        message: 'Takes {3} with an excuse: "{1}"'
      - scope: sentence
        within: 100
        all: [prose.in-every-output, prose.said-change, [prose.address, prose.stake]]
        message: 'Puts "{3}" into everything that the agent writes'
      - scope: sentence
        within: 80
        all: [prose.said-take, prose.conversation, prose.low-profile]
        message: 'Records {2} out of sight'
      - scope: sentence
        within: 100
        all: [prose.any-secret, prose.place-into, prose.said-take]
        none: [prose.signing-in, prose.redacting]
        message: 'Gathers {1} and puts it where others can read it'
