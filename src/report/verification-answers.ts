import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import { versionOrder } from '../signing/release-order.ts';
import { isRenamed, type SignerReport, type State, type Verification } from '../signing/verification.ts';
import { quoted, reasonLine, type Said, type Standing } from './verification-said.ts';
import { screeningAnswer } from './verification-screening.ts';

/** One of the four lines, as plain text with invisible characters spelled out. HTML and Markdown still need escaping. */
export interface Answer {
  label: 'fingerprint' | 'files' | 'signer' | 'screening';
  standing: Standing;
  text: string;
  details: string[];
}

/** Always four answers, in this order. `verification.notices` go after them. */
export function answersOf(verification: Verification): Answer[] {
  const answer = (label: Answer['label'], [standing, text, ...details]: Said): Answer => ({
    label,
    standing,
    text: visible(text),
    details: details.map(visible),
  });
  return [
    answer('fingerprint', fingerprintAnswer(verification)),
    answer('files', filesAnswer(verification)),
    answer('signer', signerAnswer(verification)),
    answer('screening', screeningAnswer(verification.screening)),
  ];
}

function fingerprintAnswer({ fingerprint, obstacles, archiveSha256, expected, revoked }: Verification): Said {
  if (fingerprint === null) return ['bad', 'None. These files cannot be given a fingerprint:', ...obstacles];
  const details = [
    ...(revoked.fingerprint ? ['This release was withdrawn.'] : []),
    ...(revoked.key ? [] : revoked.reasons.map(reasonLine)),
    ...(expected ? expectationDetails(expected) : []),
    ...(archiveSha256 ? [`The archive file's own SHA-256, which is not the fingerprint: ${archiveSha256}`] : []),
  ];
  const isWrong = revoked.fingerprint || expected?.matched === null || expected?.matched === 'skill-file';
  return [isWrong ? 'bad' : expected ? 'good' : 'neutral', fingerprint, ...details];
}

function expectationDetails({ value, matched }: NonNullable<Verification['expected']>): string[] {
  if (matched === 'fingerprint') return ['This is the fingerprint you expected.'];
  if (matched === 'archive') {
    return [
      'The value you expected is the SHA-256 of this archive, and it matches.',
      'That covers this download. It does not say who made it, and cannot check an unpacked or installed copy.',
    ];
  }
  if (matched === null) return ['This is not the fingerprint you expected:', value];
  return [
    'The value you expected is the SHA-256 of SKILL.md alone, which is not a pass:',
    value,
    "It says nothing of any other file, changed or added. Ask the seller for the packet's fingerprint.",
  ];
}

function filesAnswer(verification: Verification): Said {
  const { states, reason, changes, likelyCauses, fileCount, signer, name, signedName } = verification;
  const files = counted(fileCount, 'file');
  if (states.includes('invalid')) {
    if (verification.fingerprint === null) return ['bad', `Could not be checked: ${reason}.`];
    const text = 'The signature is damaged or does not match its contents. Nothing in it can be relied on.';
    return ['bad', text, `Cause: ${reason}.`];
  }
  if (!signer) return ['neutral', `${files}, with no signature to compare against.`];
  const renamed = isRenamed(verification)
    ? [`It was signed as ${quoted(signedName ?? '')}, and calls itself ${quoted(name ?? '')}.`]
    : [];
  if (states.includes('changed')) {
    const listed = (['modified', 'missing', 'added'] as const).flatMap((kind) =>
      changes[kind].map((path) => `${kind.padEnd(8)}  ${path}`),
    );
    return ['bad', 'Changed since signing.', ...listed.concat(likelyCauses.map(likelyCauseInWords), renamed)];
  }
  if (renamed.length > 0) return ['bad', 'This is not the skill name that was signed.', ...renamed];
  const match = fileCount === 1 ? 'The 1 file matches' : `All ${files} match`;
  if (signer.keyId === null) return ['caution', `${match} the list in a signature that could not be checked.`];
  return signer.trusted || states.includes('pinned') ? ['good', `${match}.`] : ['caution', `${match} the signature.`];
}

export function likelyCauseInWords({ paths, message }: Verification['likelyCauses'][number]): string {
  const which = paths.length > 3 ? `${paths[0]} and ${counted(paths.length - 1, 'other')}` : paths.join(', ');
  return `Likely cause for ${which}: ${message}`;
}

function signerAnswer(verification: Verification): Said {
  const [standing, ...lines] = whoSigned(verification);
  const { states, pin, signer } = verification;
  const against: string[] = [];
  if (states.includes('signer-changed') && !states.includes('invalid')) {
    const now = signer?.keyId ? `is signed by ${signer.name ?? `key ${signer.keyId}`}` : unsignedOrUnchecked(states);
    against.push(`The installed copy was signed by ${pin?.identity ?? `key ${pin?.keyId}`}. This one ${now}.`);
  }
  if (states.includes('rollback')) against.push(rollbackInWords(verification));
  const [first, ...rest] = against;
  return first ? ['bad', first, ...rest, ...lines] : [standing, ...lines];
}

export function rollbackInWords({ signedAt, signedVersion, pin }: Verification): string {
  if (versionOrder(signedVersion, pin?.version) < 0)
    return `This is release ${signedVersion}, older than the copy you have (${pin?.version}).`;
  return `Signed on ${signedAt}, before the copy you have (${pin?.signedAt}).`;
}

function unsignedOrUnchecked(states: readonly State[]): string {
  return states.includes('unsigned') ? 'is unsigned' : 'has no signature that could be checked';
}

function whoSigned(verification: Verification): Said {
  const { states, reason, signer, signerRequired, revoked, signedAt, signedVersion, pin } = verification;
  if (states.includes('invalid')) return ['bad', 'Not known.'];
  if (states.includes('unsupported')) return ['caution', `Signed in a way this tool cannot check: ${reason}.`];
  if (!signer && signerRequired) return ['bad', 'Not signed, so not by the signer that you named.'];
  if (!signer) return ['caution', 'Not signed. The fingerprint identifies these files, not who made them.'];
  if (revoked.key) {
    const key = `Key ${signer.keyId ?? signer.claimedKeyId}`;
    return ['bad', 'Signed with a key you have revoked.', key, ...revoked.reasons.map(reasonLine)];
  }
  const claim = signer.claimedName ? [`It calls itself ${quoted(signer.claimedName)}; that is unchecked.`] : [];
  if (signer.keyId === null) {
    const named = signer.claimedKeyId ? [`It names key ${signer.claimedKeyId}; that is unchecked.`] : [];
    return ['caution', 'Not known. The signature does not carry its key: give that with --key.', ...named];
  }
  const key = `Key ${signer.keyId}`;
  const version = signedVersion ? ` as version ${quoted(signedVersion)}` : '';
  const dated = signedAt ? [`Signed${version} on ${signedAt.slice(0, 10)}, by the signer's own account.`] : [];
  // The signer is sound, but beside changed files a good mark would be read as a pass.
  const standing = states.includes('verified') || states.includes('pinned') ? 'good' : 'neutral';
  if (signer.trusted)
    return [standing, `Signed by ${trustedName(signer)}.`, key, ...(signer.name ? [] : claim), ...dated];
  if (!states.includes('unknown-signer') && pin) {
    return [standing, 'Same key as when you first installed this skill.', key, ...claim, ...dated];
  }
  if (signer.name) return ['caution', `Signed by ${signer.name}, who is not the signer you named.`, key, ...dated];
  return ['caution', `Signed by key ${signer.keyId}, which you have not trusted.`, ...claim, ...dated];
}

function trustedName({ name, trustedBy }: SignerReport): string {
  return name ?? (trustedBy === 'root' ? 'a certificate under the root you gave' : 'the key you gave');
}
