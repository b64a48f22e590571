const FAULTS: Record<string, string> = {
  'bad-store': 'the lock or the trust store is damaged',
  'bad-config': 'a policy or an allowlist is damaged',
  'bad-rules': 'a rule file that the policy names is damaged',
};

/** The model reads an error too, and an error's own message can hold a path that a packet chose. */
export function uncheckedInWords(code: string | undefined): string {
  const fault = FAULTS[code ?? ''] ?? 'a file or folder could not be used';
  return `this skill could not be checked: ${fault}. \`skillwax audit\` shows the cause`;
}
