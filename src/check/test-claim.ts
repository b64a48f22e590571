import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { decodeText, utf8 } from '../formats/text.ts';
import { parseYamlDocument } from '../formats/yaml-document.ts';
import type { Packet, PacketFile } from '../model.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import { ATTESTATIONS_FILE, SIGNATURE_FILE } from '../packet/names.ts';

export const CLAIM_FILE = 'sutras.yaml';

/** The results that `sutras bench --record` wrote. It is the author's own word, and all of it is packet text. */
export interface TestClaim {
  claimedBy: 'author';
  runtime: string | null;
  date: string | null;
  models: { model: string; passRate: number | null; triggerRate: number | null; runs: number | null }[];
  /** Whether its hash is that of today's top-level files. Null when it has none. */
  current: boolean | null;
  /** Files in folders, which that hash does not cover. */
  filesNotCovered: number;
}

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? (value as Fields) : {});
const textOf = (value: unknown): string | null =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : null;
const numberOf = (value: unknown): number | null => (typeof value === 'number' ? value : null);

/** Null without a `compatibility` block, and `unreadable` when the file is not YAML. */
export function testClaimOf(packet: Packet): TestClaim | 'unreadable' | null {
  const file = packet.files.find(({ path }) => path === CLAIM_FILE);
  if (!file) return null;
  const data = parse(file);
  if (!data) return 'unreadable';
  const block = fieldsOf(data.compatibility);
  if (Object.keys(block).length === 0) return null;
  const recorded = textOf(block.skill_hash)?.toLowerCase();
  return {
    claimedBy: 'author',
    runtime: [block.runtime, block.runtime_version].flatMap((part) => textOf(part) ?? []).join(' ') || null,
    date: textOf(block.benched_at),
    models: Object.entries(fieldsOf(block.results)).map(([model, result]) => {
      const { pass_rate: passRate, trigger_rate: triggerRate, runs } = fieldsOf(result);
      return { model, passRate: numberOf(passRate), triggerRate: numberOf(triggerRate), runs: numberOf(runs) };
    }),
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
  const hashed = packet.files.filter(
    ({ path }) => !path.includes('/') && path !== CLAIM_FILE && path !== 'ability.yaml',
  );
  const leftOut = [[], [ATTESTATIONS_FILE], [SIGNATURE_FILE, ATTESTATIONS_FILE]];
  return leftOut
    .map((names) => hashed.filter(({ path }) => !names.includes(path)))
    .flatMap((files) => [files, files.filter(({ role }) => role !== 'litter')])
    .map(skillHash);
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
