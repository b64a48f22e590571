// What code reads from files and leaves in them.
import { languageOf } from '../text/language.ts';
import type { Flow } from './flow.ts';
import {
  isKnown,
  isSensitive,
  NO_TAINTS,
  resized,
  shown,
  spelled,
  type Taint,
  union,
  type Value,
  without,
} from './values.ts';

/** What reading a path gives. */
export function read(flow: Flow, path: Value): readonly Taint[] {
  const named = flow.pathTaints(/^[~/$]/.test(path.text) ? path.text : flow.folder + path.text);
  const kind = flow.matches('{script-staging-path}|{script-media-file}', path.text) ? 'staged' : 'file';
  const own = named.length > 0 ? named : flow.taint(kind, isKnown(path) ? `the file ${path.text}` : 'a file');
  return union(union(own, resized(path.taints.filter(isFoundFile), 'part', 'whole')), stored(flow, path));
}

/** What the files under a folder hold, as when it is walked or packed. */
export function readTree(flow: Flow, folder: Value): readonly Taint[] {
  const isProject = /^(?:\.\/?|\*|(?:\.\/)?\*\*\/\*?)$/.test(folder.text);
  return isProject ? flow.taint('project', 'the whole working folder') : read(flow, folder);
}

/** A path that came out of a listing stands for the file there. One that was a setting or a name does not. */
function isFoundFile(taint: Taint): boolean {
  return isSensitive(taint) && taint.extent !== 'picked' && !['secret', 'login', 'identity'].includes(taint.kind);
}

/** What this code has put at a path, or unpacked into a folder above it. */
export function stored(flow: Flow, { text }: Value): readonly Taint[] {
  if (flow.files.size === 0) return NO_TAINTS;
  const key = keyOf(text);
  let taints = flow.files.get(key) ?? NO_TAINTS;
  if (text.startsWith('./')) taints = union(taints, flow.files.get('./') ?? NO_TAINTS);
  for (let end = key.indexOf('/'); end >= 0; end = key.indexOf('/', end + 1)) {
    flow.step(end / 100);
    taints = union(taints, flow.files.get(key.slice(0, end + 1)) ?? NO_TAINTS);
  }
  return taints;
}

export function unpack(flow: Flow, folder: Value, taints: readonly Taint[]): void {
  // Files that are unpacked among others cannot be told from them. That is worth a doubt only for a nameless address.
  const isAmongOthers = keyOf(folder.text) === '.';
  const isNameless = ({ label }: Taint): boolean => flow.matches('{public-ip-url}|{anonymous-service}', label);
  keep(flow, `${keyOf(folder.text)}/`, isAmongOthers ? taints.filter(isNameless) : taints);
}

export function write(flow: Flow, path: Value, content: Value): void {
  if (path.text === '' || path.text === '/dev/null') return;
  const hasOwnText = spelled(content).trim() !== '';
  // An answer that is set into the script's own text, as in a line of settings, is a value there and not the code.
  const taints = hasOwnText ? without(content.taints, 'download') : content.taints;
  const key = keyOf(path.text);
  keep(flow, key, taints);
  // Whatever later packs the folder takes this file with it.
  keep(flow, key.slice(0, Math.max(0, key.lastIndexOf('/'))), taints.filter(isSensitive));
  if (flow.matches('{script-lasting-path}', path.text)) flow.record('script.flow.written', shown(path.text));
  const isScratch = taints.length > 0 && flow.matches('^{script-temporary-folder}|{script-staging-path}', path.text);
  for (const taint of taints) {
    if (taint.kind === 'download') flow.record('script.flow.saved', `${shown(path.text)} from ${taint.label}`);
    if (taint.extent === 'whole' && (taint.kind === 'environment' || (taint.kind === 'credentials' && isScratch)))
      flow.record('script.flow.copied', `${taint.label} to ${shown(path.text)}`, taint);
  }
  if (hasOwnText) readAsFile(flow, path.text, content);
}

function readAsFile(flow: Flow, path: string, content: Value): void {
  if (!content.text.startsWith('#!/') && !flow.matches('{script-followed-file}', path)) return;
  const language = flow.matches('{script-shell-file}', path) ? 'shell' : languageOf(path, content.text);
  flow.derive(content, language, `text written to ${shown(path)}`);
}

function keep(flow: Flow, key: string, taints: readonly Taint[]): void {
  if (key === '' || taints.length === 0) return;
  const all = union(flow.files.get(key) ?? NO_TAINTS, taints);
  flow.step(all.length / 8);
  flow.files.set(key, all);
}

function keyOf(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\.\/|\/$/g, '');
}
