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

export function checkSignedFiles(statement: Statement | undefined, packet: Packet, isAsInstalled = false): FileCheck {
  if (!statement) {
    const notices =
      packet.form === 'file'
        ? ['Only this file was read. For the files and signature beside it, name the folder.']
        : [];
    return { changes: { modified: [], missing: [], added: [] }, likelyCauses: [], notices, fault: null };
  }
  const excused = statement.profile ? [] : unsignedGitSettings(statement, packet);
  const files = packet.files.filter(({ path }) => !excused.includes(path));
  const leftOut = isAsInstalled ? signedLitter(statement, packet) : new Set<string>();
  const signed = statement.files.filter(({ path }) => !leftOut.has(path));
  const { changed, changes, likelyCauses } = compareManifest(signed, { ...packet, files });
  const notices = [
    ...[...leftOut].map((path) => `${path} was signed, and is litter, which install leaves out.`),
    ...excused.map((path) => `${path} is not covered by the signature.`),
    ...gainedModes(statement, packet).map((path) => `${path} is executable, and was not when it was signed.`),
    ...(statement.profile ? [] : ['This signature has no signing time, so rollback was not checked.']),
  ];
  const isUncheckable = packet.fingerprint === null && !changed;
  const fault = isUncheckable ? new Unusable('invalid', 'the files could not all be compared with it') : null;
  return { changes, likelyCauses, notices, fault };
}

/** Another tool signs litter like any file. It is the only signed thing that an install does not write. */
function signedLitter({ files }: Statement, installed: Packet): Set<string> {
  const written = new Set(contentFiles(installed).map(({ path }) => path));
  return new Set(files.map(({ path }) => path).filter((path) => !written.has(path)));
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
