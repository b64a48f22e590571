import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix, relative, sep } from 'node:path';
import { type Limits, SkillwaxError } from '../../model.ts';
import { fileError, readNamedFile } from '../../node/fs/files.ts';
import { isFolder } from '../../node/fs/find-packets.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { contentFiles, fingerprintObstacles, sha256Hex } from '../../packet/manifest.ts';
import { isCaseFile, readCaseFile, STARTER_FILE, starterFile } from '../../trial/case-files/index.ts';
import type { Case, FileSettings } from '../../trial/cases.ts';
import {
  configuresAgent,
  holdsAnswers,
  type Installed,
  installedOf,
  isUnder,
  type ProjectFile,
  type ReadyCase,
} from '../../trial/skills.ts';
import type { FoundSkill } from './skills.ts';

/** A skill with its cases. One that has none is only a neighbour. */
export interface Subject extends FoundSkill {
  installed: Installed;
  caseFiles: string[];
  cases: ReadyCase[];
  settings: FileSettings[];
}

interface Saved {
  path: string;
  bytes: Uint8Array;
  /** Its path in the skill, if it lies there. */
  inner: string | null;
}

/** `named` are the case files of `--cases`, which replace the skill's own. */
export async function withCases(skill: FoundSkill, named: readonly string[], limits: Limits): Promise<Subject> {
  const own = contentFiles(skill.packet).filter(({ path }) => isCaseFile(path));
  const saved: Saved[] =
    named.length > 0
      ? named.map((path) => ({ path, bytes: readNamedFile(path, 'the cases'), inner: pathIn(skill, path) }))
      : own.map(({ path, bytes }) => ({ path: join(skill.path, path), bytes, inner: path }));
  const { names } = installedOf(skill.packet, skill.name);
  const files = saved.map((file) => ({ file, ...readCaseFile(file.path, file.bytes, names) }));
  const empty = named.length > 0 && files.find(({ cases }) => cases.length === 0);
  if (empty) throw new SkillwaxError('bad-config', `${empty.file.path} holds no cases`);

  // By content, so that a case file is left out wherever it was copied or linked to.
  const answers = new Set(saved.map(({ bytes }) => sha256Hex(bytes)));
  const copies = skill.packet.files.filter(({ sha256 }) => answers.has(sha256)).map(({ path }) => path);
  const installed = installedOf(skill.packet, skill.name, copies);
  const cases: ReadyCase[] = [];
  for (const { file, cases: read } of files) {
    for (const one of read) {
      const given = await projectOf(one, (path) => filesAt(path, skill, file, limits), file.path);
      const project = given.filter(({ path, sha256 }) => !answers.has(sha256) && !configuresAgent(path));
      cases.push({ ...one, name: unusedName(one.name, cases), skill: installed, project });
    }
  }
  const used = files.filter((file) => file.cases.length > 0);
  const caseFiles = used.map(({ file }) => file.path);
  return { ...skill, installed, cases, caseFiles, settings: used.map(({ settings }) => settings) };
}

/** Null for a path outside the skill. Its folder must exist. */
export function pathIn({ realPath }: FoundSkill, path: string): string | null {
  const inner = relative(realPath, join(realpathSync.native(dirname(path)), basename(path))).replaceAll(sep, '/');
  return /^(?:\.\.\/|\w:)/.test(inner) ? null : inner;
}

function unusedName(wanted: string, cases: readonly Case[]): string {
  let name = wanted;
  for (let count = 2; cases.some((one) => one.name === name); count++) name = `${wanted}-${count}`;
  return name;
}

async function projectOf(
  { name, workspace, files }: Case,
  find: (path: string) => Promise<ProjectFile[] | null>,
  caseFile: string,
): Promise<ProjectFile[]> {
  const needed = async (path: string): Promise<ProjectFile[]> => {
    const found = await find(path);
    if (found) return found;
    throw new SkillwaxError('bad-config', `${caseFile}: the case "${name}" needs ${path}, which was not found`);
  };
  const project = workspace === null ? [] : (await needed(workspace)).filter(({ path }) => !holdsAnswers(path, []));
  if (project.some(({ path }) => path === '')) {
    throw new SkillwaxError('bad-config', `${caseFile}: the workspace of the case "${name}" must be a folder`);
  }
  for (const at of files) {
    project.push(...(await needed(at)).map((file) => ({ ...file, path: posix.join(at, file.path) })));
  }
  return project;
}

/** The files at a path that a case names, relative to it. It is sought beside the case file, then in the skill. */
async function filesAt(path: string, skill: FoundSkill, file: Saved, limits: Limits): Promise<ProjectFile[] | null> {
  const beside = join(dirname(file.path), path);
  if (file.inner === null && existsSync(beside)) return outerFiles(beside, limits);
  for (const base of [posix.dirname(file.inner ?? ''), '']) {
    const place = posix.join('/', base, path).slice(1);
    const found = contentFiles(skill.packet).filter((one) => place === '' || isUnder(one.path, place));
    if (found.length > 0) return found.map((one) => ({ ...one, path: posix.relative(`/${place}`, `/${one.path}`) }));
  }
  return skill.packet.form === 'folder' && existsSync(join(skill.path, path)) ? [] : null;
}

async function outerFiles(path: string, limits: Limits): Promise<ProjectFile[]> {
  if (!isFolder(path)) {
    const bytes = readNamedFile(path, "the case's file");
    return [{ path: '', bytes, sha256: sha256Hex(bytes), executable: false }];
  }
  const packet = await readPacket(path, limits);
  const [obstacle] = fingerprintObstacles(packet);
  if (obstacle) throw new SkillwaxError('bad-config', `cannot copy the workspace ${path}: ${obstacle}`);
  return contentFiles(packet);
}

/** Ends the command. A lone skill's folder gets a file to fill in. */
export function refuseWithoutCases(target: string, skills: readonly FoundSkill[], isDryRun: boolean): never {
  const [only] = skills;
  const absent = `${target} has no cases in sutras.yaml, evals/evals.json or ${STARTER_FILE}`;
  if (!only || skills.length > 1 || only.packet.form !== 'folder' || existsSync(join(only.path, STARTER_FILE))) {
    throw new SkillwaxError('usage', [absent, 'Write some, or name a file with --cases.']);
  }
  if (isDryRun) throw new SkillwaxError('usage', [absent, 'Without --dry-run, a starter file is written.']);
  const path = join(only.path, STARTER_FILE);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, starterFile(only.name), { flag: 'wx' });
  } catch (error) {
    throw fileError('write', path, error);
  }
  throw new SkillwaxError('usage', [absent, `Wrote ${path}. Put your own prompts in it, and run this again.`]);
}
