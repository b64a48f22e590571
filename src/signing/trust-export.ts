import { counted } from '../formats/words.ts';
import { SkillwaxError } from '../model.ts';
import { timestampOf } from './fields.ts';
import { holdsKey, onlyFor, type Trust } from './trust.ts';

/** The file to publish for these identities, or for all. The remarks say what buyers will not get from it. */
export function exportOf(store: Trust, names: readonly string[], now: Date): { file: Trust; remarks: string[] } {
  const unknown = names.find((name) => !store.identities.some((identity) => identity.name === name));
  if (unknown !== undefined)
    throw new SkillwaxError('not-found', `no identity is called "${unknown}". See: skillwax trust list`);
  const identities = store.identities.filter(({ name }) => names.length === 0 || names.includes(name));
  const { fingerprints, proofs = {}, releases = [] } = store.revoked;
  const isExported = (id: string): boolean =>
    names.length === 0 || id in proofs || identities.some((identity) => holdsKey(identity, id));
  const keys = store.revoked.keys.filter(isExported);
  if (identities.length + keys.length + fingerprints.length === 0) {
    throw new SkillwaxError(
      'usage',
      'there is nothing to export. First add your identity file: skillwax trust add FILE',
    );
  }
  const reasons = onlyFor(store.revoked.reasons, [...keys, ...fingerprints]);
  const others = store.revoked.keys.length - keys.length;
  const unbacked = keys.filter((id) => !(id in proofs) && !identities.some((identity) => holdsKey(identity, id)));
  const remarks = [
    ...unbacked.map(
      (id) => `Others' \`trust add\` will not revoke key ${id}: it did not sign that, and is no identity's.`,
    ),
    ...(others > 0 ? [`Left out: ${counted(others, 'revoked key')} of other identities.`] : []),
    ...(releases.length > 0
      ? [`Left out: ${counted(releases.length, 'withdrawal')} from addresses that you follow.`]
      : []),
  ];
  return {
    file: { identities, revoked: { keys, fingerprints, reasons, proofs }, changedAt: timestampOf(now) },
    remarks,
  };
}
