import { refusalsOf, type ScreeningState, type Verification } from '../signing/verification.ts';
import type { Policy } from './policy.ts';

export interface UnmetRequirement {
  code: 'signature-required' | 'trusted-publisher-required' | 'screening-required';
  /** Holds no packet text. */
  message: string;
}

const NOT_SCREENED: Record<Exclude<ScreeningState, 'screened'>, string> = {
  none: 'the packet has none',
  'self-screened': 'its publisher screened it themselves',
  untrusted: 'its screener is not trusted',
  'other-files': 'its record is about other files',
};

/** What the policy demands of a signature or a screening record, and this packet lacks. */
export function unmetRequirements({ require }: Policy, verification: Verification): UnmetRequirement[] {
  const unmet: UnmetRequirement[] = [];
  const fault = signatureFault(verification);
  if (require.signature && fault) {
    unmet.push({ code: 'signature-required', message: `The policy requires a signature, and ${fault}.` });
  }
  if (require.trustedPublisher && (fault || !verification.signer?.trusted)) {
    const message = `The policy requires a trusted publisher, and ${fault ?? 'its signer is not trusted'}.`;
    unmet.push({ code: 'trusted-publisher-required', message });
  }
  const { state } = verification.screening;
  if (require.screening && state !== 'screened') {
    const message = `The policy requires a screening record, and ${NOT_SCREENED[state]}.`;
    unmet.push({ code: 'screening-required', message });
  }
  return unmet;
}

/** Null only when a signature was checked under a key, and covers exactly these files. */
function signatureFault(verification: Verification): string | null {
  const { states, signer, fingerprint } = verification;
  if (states.includes('unsigned')) return 'the packet is unsigned';
  const [refusal] = refusalsOf(verification);
  if (refusal) return `verifying the packet gives "${refusal}"`;
  const isChecked = !states.includes('unsupported') && signer?.keyId && fingerprint !== null;
  return isChecked ? null : "the packet's signature could not be checked";
}
