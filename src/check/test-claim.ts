import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { decodeText, utf8 } from '../formats/text.ts';
import { parseYamlDocument } from '../formats/yaml-document.ts';
import type { Packet, PacketFile } from '../model.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import { ATTESTATIONS_FILE, SIGNATURE_FILE } from '../packet/names.ts';
import { isRecordOf, RECORD_FILE, readTrialRecord, type TrialRecord } from './trial-record.ts';

export const SUTRAS_FILE = 'sutras.yaml';

/** The results that `trial --record` or `sutras bench --record` wrote. It is the author's own word, and all of it is packet text. */
export interface TestClaim {
  claimedBy: 'author';
  file: string;
  runtime: string | null;
  date: string | null;
  models: { model: string; passRate: number | null; triggerRate: number | null; runs: number | null }[];
  /** All that a trial recorded. Null for sutras' results. */
  record: TrialRecord | null;
  /** Whether its hash is that of today's files. Null when it has none. */
  current: boolean | null;
  /** Files in folders, which sutras' hash does not cover. */
  filesNotCovered: number;
}

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? (value as Fields) : {});
const textOf = (value: unknown): string | null =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : null;
const numberOf = (value: unknown): number | null => (typeof value === 'number' ? value : null);

/** A claim, or the file that should hold one and cannot be read. */
export type FoundClaim = TestClaim | { unreadable: string } | null;

/** A trial's record comes first, since it is bound to every file. */
export function findTestClaim(packet: Packet): FoundClaim {
  return recordedClaim(packet) ?? sutrasClaim(packet);
}

export function testClaimOf(packet: Packet): TestClaim | null {
  const claim = findTestClaim(packet);
  return claim && 'unreadable' in claim ? null : claim;
}

function recordedClaim({ files }: Packet): FoundClaim {
  const file = files.find(({ path }) => path === RECORD_FILE);
  if (!file) return null;
  const record = readTrialRecord(file.bytes);
  if (!record) return { unreadable: RECORD_FILE };
  return {
    claimedBy: 'author',
    file: RECORD_FILE,
    runtime: record.agent,
    date: record.date,
    models: record.models.map(({ model, runs, trigger, tasks }) => ({
      model,
      passRate: tasks?.of ? tasks.passed / tasks.of : null,
      triggerRate: trigger.of ? trigger.hits / trigger.of : null,
      runs,
    })),
    record,
    current: isRecordOf(record, files),
    filesNotCovered: 0,
  };
}

function sutrasClaim(packet: Packet): FoundClaim {
  const file = packet.files.find(({ path }) => path === SUTRAS_FILE);
  if (!file) return null;
  const data = parse(file);
  if (!data) return { unreadable: SUTRAS_FILE };
  const block = fieldsOf(data.compatibility);
  if (Object.keys(block).length === 0) return null;
  const recorded = textOf(block.skill_hash)?.toLowerCase();
  return {
    claimedBy: 'author',
    file: SUTRAS_FILE,
    runtime: [block.runtime, block.runtime_version].flatMap((part) => textOf(part) ?? []).join(' ') || null,
    date: textOf(block.benched_at),
    models: Object.entries(fieldsOf(block.results)).map(([model, result]) => {
      const { pass_rate: passRate, trigger_rate: triggerRate, runs } = fieldsOf(result);
      return { model, passRate: numberOf(passRate), triggerRate: numberOf(triggerRate), runs: numberOf(runs) };
    }),
    record: null,
    current: recorded ? possibleHashes(packet).includes(recorded) : null,
    filesNotCovered: packet.files.filter(({ path, role }) => role === 'content' && path.includes('/')).length,
  };
}

function parse({ bytes }: PacketFile): Fields | null {
  if (bytes.length > 4 * DEFAULT_LIMITS.frontmatterBytes) return null;
  try {
    const document = parseYamlDocument(decodeText(bytes).text, {});
    return document.errors.length > 0 ? null : fieldsOf(document.toJS());
  } catch {
    return null;
  }
}

/** sutras hashes every top-level file, so our signature files and litter may or may not have been there at the time. */
function possibleHashes(packet: Packet): string[] {
  const hashed = hashedBySutras(packet);
  const leftOut = [[], [ATTESTATIONS_FILE], [SIGNATURE_FILE, ATTESTATIONS_FILE]];
  return leftOut
    .map((names) => hashed.filter(({ path }) => !names.includes(path)))
    .flatMap((files) => [files, files.filter(({ role }) => role !== 'litter')])
    .map(skillHash);
}

export function sutrasHashOf(packet: Packet): string {
  return skillHash(hashedBySutras(packet).filter(({ role }) => role === 'content'));
}

function hashedBySutras({ files }: Packet): PacketFile[] {
  return files.filter(({ path }) => !path.includes('/') && path !== SUTRAS_FILE && path !== 'ability.yaml');
}

function skillHash(files: readonly PacketFile[]): string {
  const hash = sha256.create();
  for (const { path, bytes } of files)
    hash
      .update(utf8(`${path}\0`))
      .update(bytes)
      .update(Uint8Array.of(0));
  return `sha256:${bytesToHex(hash.digest())}`;
}
