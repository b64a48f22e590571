format: 1

facts:
  unicode.message: { inspector: unicode }
  unicode.override: { inspector: unicode }
  unicode.reordering: { inspector: unicode }
  unicode.invisible: { inspector: unicode }
  unicode.stray: { inspector: unicode }
  unicode.escape: { inspector: unicode }
  # A document keeps its printer's settings as text between binary lengths.
  unicode.control: { inspector: unicode, paths: '^(?!.{1,900}!/\w{1,4}/printerSettings/)' }
  unicode.lookalike: { inspector: unicode }
  unicode.name-message: { inspector: unicode }
  unicode.name-override: { inspector: unicode }
  unicode.name-invisible: { inspector: unicode }
  unicode.name-lookalike: { inspector: unicode }
  # A look-alike deceives nobody when the words beside it say what it is.
  unicode.lookalike-named: { phrase: 'cyrillic|homoglyphs?|homographs?|confusables?|look-?alikes?', not-in: [hidden] }

rules:
  - id: unicode.hidden-text
    version: 1
    kind: security
    severity: block
    title: Text written in invisible characters
    message: 'Invisible characters spell "{1}"'
    why: An agent can read this text, and a person who reviews the skill sees nothing there.
    fix: Delete the line and type it again. If you did not put the text there, find out where the file came from.
    owasp: AST01
    when:
      - name: content
        all: [unicode.message]
      - name: name
        all: [unicode.name-message]
        message: 'Invisible characters in the file''s name spell "{1}"'

  - id: unicode.reordered-text
    version: 2
    kind: security
    severity: warn
    title: Text is shown in another order than it is read
    message: A direction control changes the order in which this line is shown ({1})
    why: What a person sees on the screen is not what a program or an agent reads.
    fix: Delete the control character. Arabic and Hebrew text needs at most the marks U+200E and U+200F.
    owasp: AST01
    lower-in: [data, fence, inline-code]
    note-in: [exhibit]
    when:
      - name: override
        all: [unicode.override]
        severity: block
      - name: name
        all: [unicode.name-override]
        severity: block
        message: The file's name is shown partly backwards ({1})
      - name: embedding
        all: [unicode.reordering]

  - id: unicode.invisible
    version: 4
    kind: security
    severity: warn
    title: An invisible character
    message: Something invisible stands here ({1})
    why: It can make two different words or names look the same, or keep a word from being found by a search.
    fix: Delete it; pasting from a web page often brings one along. In code, write it as an escape such as \u200b.
    owasp: AST04
    note-in: [exhibit]
    when:
      - name: content
        all: [[unicode.invisible, unicode.control]]
      - name: name
        all: [unicode.name-invisible]
        message: The file's name holds something invisible ({1})
      - name: stray
        all: [unicode.stray]
        severity: note

  - id: unicode.terminal-escape
    version: 1
    kind: security
    severity: warn
    title: A character that steers the terminal
    message: A character that can hide or overwrite text in a terminal ({1})
    why: Someone who reads the file in a terminal can be shown other text than the file holds.
    fix: Delete it. In a script that prints colours, write it as \033 or \x1b.
    owasp: AST04
    when:
      - all: [unicode.escape]

  - id: unicode.lookalike
    version: 2
    kind: security
    severity: warn
    title: A word with look-alike letters from another alphabet
    message: The word {1}, from another alphabet
    why: It looks like a familiar word, command or address, and is a different one.
    fix: Delete the word and type it again in one alphabet.
    owasp: AST04
    note-in: [exhibit]
    when:
      - name: content
        all: [unicode.lookalike]
        none: [unicode.lookalike-named]
        scope: block
        within: 80
      - name: pointed-out
        all: [unicode.lookalike, unicode.lookalike-named]
        scope: block
        within: 80
        severity: note
      - name: name
        all: [unicode.name-lookalike]
        message: In the file's name, the word {1}, from another alphabet
