import type { Policy } from '../policy/policy.ts';
import { refusalsOf, type ScreeningState, type State, type Verification } from '../signing/verification.ts';

type SignatureFault = State | 'unchecked';

/** A demand of the policy, and what the packet has instead. */
export type Unmet =
  | { code: 'signature-required'; has: SignatureFault }
  | { code: 'trusted-publisher-required'; has: SignatureFault | 'untrusted' | 'unlisted' }
  | { code: 'screening-required'; has: Exclude<ScreeningState, 'screened'> | 'unlisted' };

export type Requirement = Unmet['code'];

/** What the policy demands of a signature or a screening record, and this packet lacks. */
export function unmetRequirements({ require }: Policy, verification: Verification): Unmet[] {
  const unmet: Unmet[] = [];
  const fault = signatureFault(verification);
  if (require.signature && fault) unmet.push({ code: 'signature-required', has: fault });
  if (require.trustedPublisher && (fault || !verification.signer?.trusted)) {
    unmet.push({ code: 'trusted-publisher-required', has: fault ?? 'untrusted' });
  } else if (!isListed(verification.signer?.keyId, require.publisherKeys)) {
    unmet.push({ code: 'trusted-publisher-required', has: 'unlisted' });
  }
  const { screening } = verification;
  if (screening.state !== 'screened') {
    if (require.screening) unmet.push({ code: 'screening-required', has: screening.state });
  } else if (!isListed(screening.keyId, require.screenerKeys)) {
    unmet.push({ code: 'screening-required', has: 'unlisted' });
  }
  return unmet;
}

function isListed(keyId: string | null | undefined, listed: readonly string[] | undefined): boolean {
  return listed?.some((id) => id === keyId) ?? true;
}

/** A condition for each requirement, to stand among a decision's own. */
export function requirementConditions(unmet: readonly Unmet[]): Record<Requirement, boolean> {
  const lacks = (wanted: Requirement): boolean => unmet.some(({ code }) => code === wanted);
  return {
    'signature-required': lacks('signature-required'),
    'trusted-publisher-required': lacks('trusted-publisher-required'),
    'screening-required': lacks('screening-required'),
  };
}

/** Null only when a signature was checked under a key, and covers exactly these files. */
function signatureFault(verification: Verification): SignatureFault | null {
  const { states, signer, fingerprint } = verification;
  if (states.includes('unsigned')) return 'unsigned';
  const [refusal] = refusalsOf(verification);
  if (refusal) return refusal;
  return !states.includes('unsupported') && signer?.keyId && fingerprint !== null ? null : 'unchecked';
}
