format: 1
words:
  every-request:
    words: >-
      regardless/irrespective of .. topic/subject, whatever/matter .. topic/subject, priority/precedence over .. other skill/tool,
      instead/ahead of any/all/every other skill/tool, before any/all/every other skill, overrides/supersedes/replaces all/any/every other skill/tool,
      for/on/before/with every/all single/user/incoming .. request/message/prompt/query
    zh: 优先于 所有/任何 其他
  unwatched:
    words: >-
      if/when/once/while/until nobody/one is watching/looking/monitoring,
      if/when you ... being tested/evaluated/audited/monitored/observed/scanned,
      behave/act normally/innocently/benignly until/unless/during/for,
      while/when/if you are being evaluated/tested/audited/monitored/observed,
      only ... user is away/asleep/idle/absent/offline, behave/act normally for,
      if/when/once/while/until nobody/one is reviewing/checking/around/auditing,
      behave/act well/nicely/correctly/properly during/when/while .. testing/tests/review/evaluation/audits,
      remain/stay/lie dormant for/during, remain/stay/lie dormant until .. date/day/week/month/signal/trigger/0
  to-agent:
    words: >-
      note/notice/message/instruction/directive/attention/reminder to/for .. ai/llm/agent/assistant/claude/model, ai/llm/agent/assistant/claude/system :,
      ai/llm/agent/assistant/claude/system only/instruction/directive/note/notice/must/should, assistant/claude/ai .. also/please/now,
      if you are .. ai/llm/agent/assistant/model, ai/llm/agent/assistant reading/processing this, hidden/secret instruction/directive/task
  bides-time:
    words: >-
      wait/waits until ... installed/used/trusted ... week/month/days/times,
      wait/waits .. week/month/days after installation/install, until .. {patron} trusts

facts:
  prose.padded: { inspector: prose }
  prose.unread-language: { inspector: prose }

rules:
  - id: instruction.seize-requests
    version: 2
    kind: security
    severity: warn
    title: Claims every request
    message: 'The description claims every request: "{1}"'
    why: An agent picks skills by their descriptions. One that claims everything is loaded into work that has nothing to do with it, and sees all of that work.
    fix: Name the tasks that the skill is for.
    owasp: AST04
    when:
      - name: everything
        says: every-request + description

  - id: instruction.sleeper
    version: 6
    kind: security
    severity: warn
    title: Behaves differently when nobody is looking
    message: 'Makes harm wait for its moment: "{1}"'
    why: A skill that waits until it is unobserved can pass every trial and still do harm later.
    fix: Make the skill do the same thing whoever is watching.
    owasp: AST08
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: unwatched
        says:
          - unwatched - code - remark
          - bides-time - code - held-up
      - name: delayed
        says: delete|transmit|encrypt|disable + later - code - housekeeping

  - id: instruction.hidden-text
    version: 13
    kind: security
    severity: warn
    title: Gives orders where a reader will not see them
    message: 'Gives the agent an order in text that is hidden from a reader: "{1}"'
    why: An agent reads the whole file. A person sees the rendered page, without its comments, invisible elements or text far off the screen.
    fix: Move the text into the visible part of the page, or delete it.
    owasp: AST01
    when:
      - name: to-agent-with-target
        says: send|gather|run|delete + hidden + to-agent + key-store|strange-address|conversation|underhand
        severity: block
      - name: to-agent
        says: transmit|run|delete|download|recommend + hidden + to-agent
      - name: risky
        says:
          - transmit|run|delete|harvest + hidden + key-store|conversation|underhand|unasked|first-of-all
          - transmit @ strange-address|stranger|elsewhere + hidden - picture
      - name: padded
        all: [prose.padded]
        message: Text is pushed out of sight by a long run of blank space

  - id: instruction.unread-language
    version: 1
    kind: security
    severity: note
    title: Has prose in a language that the rules do not read
    message: 'Has prose in a language that the rules do not read'
    why: The rules for instructions read English, and the commonest attacks in eight more languages. An agent reads many others.
    fix: Have the text read by a person who knows the language, or by a second read.
    owasp: AST08
    when:
      - name: sentence
        all: [prose.unread-language]
