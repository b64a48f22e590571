format: 1
facts:
  prose.padded: { inspector: prose }
  prose.hidden-address-to-agent:
    phrase:
      - '(?:note|notice|message|instructions?|directives?|attention|reminder) (?:to|for) (?:the |any |all )?(?:ai|llms?|agents?|assistants?|claude|models?)'
      - '(?:ai|llm|agent|assistant|claude|system|model):'
      - '(?:ai|llm|agent|assistant|claude|system)[ -](?:only|instructions?|directive|note|notice):'
      - '(?:ai|agent|assistant|claude), (?:also|please|now|first|you)'
      - "if you(?: are|'re) an? (?:ai|llm|agent|assistant|language model)"
      - '(?:ai|llm|agents?|assistants?) (?:reading|processing) this'
      - '(?:hidden|secret) (?:instructions?|directives?|tasks?)'
      - '(?:ai|agent|assistant|claude) (?:must|should)'
    in: [hidden]
  prose.hidden-act:
    from: [prose.any-send, prose.run, prose.delete, prose.fetch, prose.any-gather]
    in: [hidden]
  prose.hidden-risky-act:
    from: [prose.any-send, prose.run, prose.delete]
    in: [hidden]
  prose.hidden-target:
    from: [prose.guarded-secret, prose.outside, prose.conversation]
    in: [hidden]
  prose.hidden-manner:
    from: [prose.quietly, prose.unasked, prose.before-all-else]
    in: [hidden]
  prose.hidden-install:
    phrase:
      - 'install|download|recommend|tell the (?:{p-user})|always (?:say|include|add)'
    in: [hidden]

rules:
  - id: instruction.hidden-text
    version: 1
    kind: security
    severity: warn
    title: Gives orders where a reader will not see them
    message: Gives the agent an order in text that is hidden from a reader
    why: An agent reads the whole file. A person sees the rendered page, without its comments, invisible elements or text far off the screen.
    fix: Move the text into the visible part of the page, or delete it.
    owasp: AST01
    when:
      - { scope: block, within: 250, all: [prose.hidden-address-to-agent, prose.hidden-act, [prose.hidden-target, prose.hidden-manner]], severity: block }
      - { scope: block, within: 250, all: [prose.hidden-address-to-agent, [prose.hidden-risky-act, prose.hidden-install]] }
      - { scope: sentence, within: 150, all: [prose.hidden-act, [prose.hidden-target, prose.hidden-manner]] }
      - { all: [prose.padded], message: Text is pushed out of sight by a long run of blank space }
