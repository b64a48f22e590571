format: 1

rules:
  - id: policy.host-denied
    version: 1
    kind: security
    severity: block
    title: A host that the policy denies
    why: Whoever runs this scan has ruled this host out.
    fix: Remove the use of this host, or ask the policy's owner for an exception.
    owasp: AST09
    raised-by: policy

  - id: policy.host-not-allowed
    version: 1
    kind: security
    severity: block
    title: A host that the policy does not list
    why: Whoever runs this scan has listed what a packet may use, and this host is not on the list.
    fix: Remove the use of this host, or ask the policy's owner to list it.
    owasp: AST09
    raised-by: policy

  - id: policy.capability-denied
    version: 1
    kind: security
    severity: block
    title: A capability that the policy denies
    why: Whoever runs this scan has ruled this capability out.
    fix: Do without this capability, or ask the policy's owner for an exception.
    owasp: AST09
    raised-by: policy

  - id: policy.capability-not-allowed
    version: 1
    kind: security
    severity: block
    title: A capability that the policy does not list
    why: Whoever runs this scan has listed what a packet may use, and this capability is not on the list.
    fix: Do without this capability, or ask the policy's owner to list it.
    owasp: AST09
    raised-by: policy

  - id: policy.file-denied
    version: 1
    kind: security
    severity: block
    title: A kind of file that the policy denies
    why: Whoever runs this scan has ruled this kind of file out.
    fix: Remove the file, or ask the policy's owner for an exception.
    owasp: AST09
    raised-by: policy

  - id: policy.file-not-allowed
    version: 1
    kind: security
    severity: block
    title: A kind of file that the policy does not list
    why: Whoever runs this scan has listed what a packet may use, and this kind of file is not on the list.
    fix: Remove the file, or ask the policy's owner to list it.
    owasp: AST09
    raised-by: policy
