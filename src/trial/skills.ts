import { descriptionOf } from '../check/advice.ts';
import { SUTRAS_FILE } from '../check/test-claim.ts';
import { RECORD_FILE } from '../check/trial-record.ts';
import type { Packet, PacketFile } from '../model.ts';
import { skillFileOf } from '../packet/layout.ts';
import { contentFiles } from '../packet/manifest.ts';
import type { Case } from './cases.ts';

export type ProjectFile = Pick<PacketFile, 'path' | 'bytes' | 'sha256' | 'executable'>;

/** A skill as the agent gets it. */
export interface Installed {
  /** Its folder's name. */
  name: string;
  /** It also answers to the name in its frontmatter. */
  names: string[];
  description: string;
  files: ProjectFile[];
}

/** A case, with the skill that it tests and the files that its project starts with. */
export interface ReadyCase extends Case {
  skill: Installed;
  project: ProjectFile[];
}

/** Measured with Claude Code 2.1: characters of the skill list, and what its own skills take of them. */
const LIST_ROOM = { usual: 8000, millionTokens: 30_000, bundled: 6000 };
const LONGEST_DESCRIPTION = 1536;

/** `caseFiles` are the paths in the packet of further files or folders that hold answers. */
export function installedOf(packet: Packet, name: string, caseFiles: readonly string[] = []): Installed {
  const skill = skillFileOf(packet);
  const declared = skill ? descriptionOf(skill) : { name: '', description: '' };
  // With a manifest, Claude Code would load the folder as a plugin and start its programs.
  const isGiven = ({ path }: ProjectFile): boolean =>
    !holdsAnswers(path, caseFiles) && !isUnder(path, '.claude-plugin');
  return {
    name,
    names: [name, declared.name].filter(Boolean),
    description: declared.description,
    files: contentFiles(packet).filter(isGiven),
  };
}

export function holdsAnswers(path: string, caseFiles: readonly string[]): boolean {
  const known = ['evals', '.sutras', SUTRAS_FILE, RECORD_FILE, ...caseFiles];
  return known.some((place) => isUnder(path, place)) || /(?:^|[/_-])evals\.json$/.test(path);
}

/** A project's settings can start programs and redirect requests, and so can a repository's. */
export function configuresAgent(path: string): boolean {
  return /(?:^|\/)\.(?:claude|git|mcp\.json)(?:\/|$)/i.test(path);
}

export function isUnder(path: string, place: string): boolean {
  return path === place || path.startsWith(`${place}/`);
}

export function listCharacters(skills: readonly Installed[]): number {
  const line = ({ name, description }: Installed): string => `- ${name}: ${description.slice(0, LONGEST_DESCRIPTION)}`;
  return skills.map(line).join('\n').length;
}

/** Which models are shown some skills as bare names, with no description. */
export function listOverflow(skills: readonly Installed[]): 'most-models' | 'all-models' | null {
  const characters = listCharacters(skills) + LIST_ROOM.bundled;
  if (characters > LIST_ROOM.millionTokens) return 'all-models';
  return characters > LIST_ROOM.usual ? 'most-models' : null;
}

export function isDescriptionCut({ description }: Installed): boolean {
  return description.length > LONGEST_DESCRIPTION;
}
