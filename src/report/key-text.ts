import { visible } from '../formats/visible.ts';

export interface NewKey {
  name: string;
  keyId: string;
  paths: Record<'privateKey' | 'publicKey' | 'identity', string>;
  isEncrypted: boolean;
  replaced: { keyId: string; fate: keyof typeof FATES } | null;
}

const FATES = {
  kept: 'It stays in the identity file, so your earlier releases still verify.',
  revoked: 'The identity file revokes it, with its own signature, which every buyer believes.',
  listed: 'The identity file revokes it. Without its private key that is unsigned, so buyers are asked first.',
};

export function newKeyText(key: NewKey): string {
  const { keyId, paths, isEncrypted, replaced } = key;
  const lines = [
    `Key id       ${keyId}`,
    `Private key  ${paths.privateKey} (${isEncrypted ? 'encrypted' : 'not encrypted'}). Back it up, and never share it.`,
    `Public key   ${paths.publicKey}`,
    `Identity     ${paths.identity}`,
    ...(replaced ? [`Old key      ${replaced.keyId}`, `             ${FATES[replaced.fate]}`] : []),
    '',
    ...nextSteps(key),
  ];
  return lines.map(visible).join('\n');
}

function nextSteps({ name, paths, replaced }: NewKey): string[] {
  if (!replaced)
    return ['Publish the identity file and the key id where buyers already know you, apart from your downloads.'];
  const steps = [
    `Take it into your own store: skillwax trust add ${paths.identity}`,
    `Write the file to publish, with your withdrawals: skillwax trust export "${name}" --out identity.json`,
    'Publish it in place of your identity file, and give the new key id where buyers already know you.',
    ...(replaced.fate === 'kept'
      ? []
      : [`Sign each current release again: skillwax sign RELEASE --key ${paths.privateKey}`]),
    'Tell buyers to run `skillwax trust update`, or `skillwax trust add` on the new file.',
  ];
  return steps.map((step, index) => `${index + 1}. ${step}`);
}
