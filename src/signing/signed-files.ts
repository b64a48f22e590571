import type { Packet } from '../model.ts';
import { contentFiles } from '../packet/manifest.ts';
import { compareManifest } from './compare.ts';
import type { Statement } from './statement.ts';
import { Unusable } from './strict-json.ts';
import type { Verification } from './verification.ts';

/** Other signers skip these by default. Everything else that they skip counts as added. */
const GIT_SETTINGS = ['.gitattributes', '.gitignore'];

export interface FileCheck extends Pick<Verification, 'changes' | 'likelyCauses' | 'notices'> {
  fault: Unusable | null;
}

export function checkSignedFiles(statement: Statement | undefined, packet: Packet): FileCheck {
  if (!statement) {
    const notices =
      packet.form === 'file' ? ['Only this file was read. For a signature beside it, name the folder.'] : [];
    return { changes: { modified: [], missing: [], added: [] }, likelyCauses: [], notices, fault: null };
  }
  const excused = statement.profile ? [] : unsignedGitSettings(statement, packet);
  const files = packet.files.filter(({ path }) => !excused.includes(path));
  const { changed, changes, likelyCauses } = compareManifest(statement.files, { ...packet, files });
  const notices = [
    ...excused.map((path) => `${path} is not covered by the signature.`),
    ...gainedModes(statement, packet).map((path) => `${path} is executable, and was not when it was signed.`),
    ...(statement.profile ? [] : ['This signature has no signing time, so rollback was not checked.']),
  ];
  const isUncheckable = packet.fingerprint === null && !changed;
  const fault = isUncheckable ? new Unusable('invalid', 'the files could not all be compared with it') : null;
  return { changes, likelyCauses, notices, fault };
}

function unsignedGitSettings(statement: Statement, packet: Packet): string[] {
  const lists = (files: readonly { path: string }[], name: string): boolean => files.some(({ path }) => path === name);
  return GIT_SETTINGS.filter((name) => lists(packet.files, name) && !lists(statement.files, name));
}

/** A lost bit is not worth a word: most installers drop it. */
function gainedModes({ files, profile }: Statement, packet: Packet): string[] {
  if (!profile) return [];
  const plain = new Set(files.filter(({ executable }) => !executable).map(({ path }) => path));
  return contentFiles(packet)
    .filter(({ path, executable }) => executable && plain.has(path))
    .map(({ path }) => path);
}
