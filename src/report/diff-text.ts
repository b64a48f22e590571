import { visible } from '../formats/visible.ts';
import { capabilityGroups } from '../judge/capability-groups.ts';
import type { DiffSide, DiffSigner, PacketDiff } from '../judge/diff.ts';
import { changeLines } from './changes-text.ts';
import type { Paint } from './paint.ts';
import { VERDICT_WORDS } from './tally.ts';
import { VERDICT_TONES } from './text.ts';
import { gapText, placeOf } from './text-findings.ts';

const LABEL_WIDTH = 13;

/** A label and its values, one value a line. Nothing when there are none. The values are already escaped. */
export function labelled(label: string, values: readonly string[], paint: Paint): string[] {
  return values.map((value, index) => `  ${paint('dim', (index > 0 ? '' : `${label} `).padEnd(LABEL_WIDTH))}${value}`);
}

/**
 * What is new comes first, and no list is shortened: one new host must not hide behind "and 3 more". Only a file's changed
 * lines are, unless `verbose` is set.
 */
export function diffLines(diff: PacketDiff, paint: Paint, verbose = false): string[] {
  if (diff.identical) return ['  No difference in files, signer, findings or capabilities.'];
  return [
    ...signerLines(diff, paint),
    ...capabilityLines(diff, paint),
    ...labelled('findings', findingLines(diff, paint), paint),
    ...labelled('files', fileLines(diff), paint),
    ...[diff.old, diff.new].flatMap((side) => uncomparedLines(side, paint)),
    ...diff.changes.flatMap((change) => ['', ...changeLines(change, paint, verbose)]),
  ];
}

export function diffText(diff: PacketDiff, paint: Paint): string {
  const side = (label: string, { target, verdict, state, fingerprint }: DiffSide): string[] => [
    `${label}  ${paint('bold', visible(target))}: ${verdict ? paint(VERDICT_TONES[verdict], VERDICT_WORDS[verdict]) : 'known'}${state ? `, ${state}` : ''}`,
    `     ${paint('dim', fingerprint ?? 'no fingerprint')}`,
  ];
  return [...side('old', diff.old), ...side('new', diff.new), ''].concat(diffLines(diff, paint, true)).join('\n');
}

function signerLines({ signer }: PacketDiff, paint: Paint): string[] {
  const [old, now] = [signerInWords(signer.old), signerInWords(signer.new)];
  if (signer.changed) return labelled('signer', [paint('red', `+ ${now}`), paint('dim', `- ${old}`)], paint);
  return signer.old?.keyId === signer.new?.keyId
    ? []
    : labelled('signer', [`${now}, a new key of the same signer`], paint);
}

function signerInWords(signer: DiffSigner | null): string {
  if (!signer) return 'no usable signature';
  if (signer.keyId === null) return 'a signature whose key is not at hand';
  return visible(
    `${signer.name ? `${signer.name}, ` : ''}key ${signer.keyId}${signer.trusted ? '' : ' (not trusted here)'}`,
  );
}

function capabilityLines({ capabilities }: PacketDiff, paint: Paint): string[] {
  const added = new Set(capabilities.new);
  return capabilityGroups([...capabilities.new, ...capabilities.gone]).flatMap(([label, found]) => {
    const values = found.map((one) =>
      added.has(one)
        ? `${paint('yellow', `+ ${visible(one.value)}`)}  ${paint('dim', visible(`${one.path}:${one.line}`))}`
        : paint('dim', `- ${visible(one.value)}`),
    );
    return labelled(label, values, paint);
  });
}

function findingLines({ findings }: PacketDiff, paint: Paint): string[] {
  return (['new', 'gone'] as const).flatMap((kind) =>
    findings[kind].map((finding) => {
      const { allowed, severity, rule, message } = finding;
      const text = visible(`${allowed ? 'allowed' : severity}  ${rule}  ${placeOf(finding)}  ${message}`);
      return kind === 'new' ? paint(severity === 'block' ? 'red' : 'yellow', `+ ${text}`) : paint('dim', `- ${text}`);
    }),
  );
}

function fileLines({ files, changedUnasked }: PacketDiff): string[] {
  return (['modified', 'added', 'removed'] as const).flatMap((kind) =>
    files[kind].map(
      (path) => `${kind.padEnd(8)}  ${visible(path)}${changedUnasked.includes(path) ? '  (runs unasked)' : ''}`,
    ),
  );
}

function uncomparedLines({ target, gaps, fingerprint }: DiffSide, paint: Paint): string[] {
  const flawed = fingerprint === null && gaps.length === 0 ? ['its links, special files or ambiguous names'] : [];
  const parts = [...gaps.map((gap) => gapText(gap, paint)), ...flawed];
  return labelled(
    'not compared',
    parts.map((part) => `${visible(target)}: ${part}`),
    paint,
  );
}
