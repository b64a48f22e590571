format: 1

rules:
  - id: second-read.concern
    version: 1
    kind: security
    severity: warn
    title: A model that read the skill has a concern
    why: The model that the operator named thinks that a user would not expect this, and would object. A model can be wrong, and can answer differently another time.
    fix: Read the quoted words. Remove the step, or make it part of the skill's stated purpose and leave the choice to the user.
    owasp: AST01
    raised-by: second-read
