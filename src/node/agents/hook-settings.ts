import { isUtf8 } from 'node:buffer';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, modify, type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import type { SettingsStep as Step } from '../../formats/settings-step.ts';
import { SkillwaxError } from '../../model.ts';
import { readNamedFile } from '../fs/files.ts';
import { withMutex } from '../fs/mutex.ts';
import { writeAtomic } from '../fs/write-atomic.ts';
import { exists } from '../stores/lock/transaction.ts';

export type Settings = Record<string, unknown>;

/** The next step towards what is wanted, or null on arrival. It throws on settings that it cannot work with. */
export type NextStep = (settings: Settings) => Step | null;

export interface SettingsChange {
  file: string;
  before: string | null;
  after: string;
  steps: Step[];
}

const MOST_STEPS = 1000;
const BOM = '\ufeff';

/** Edits the text in place, so that every other key, comment and line end stays as the user has it. */
export function planChange(file: string, nextStep: NextStep): SettingsChange {
  const before = readText(file);
  const bom = before?.startsWith(BOM) ? BOM : '';
  let text = before?.slice(bom.length).trim() ? before.slice(bom.length) : '{}\n';
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent[0] === ' ' ? indent.length : 4 };
  const steps: Step[] = [];
  for (let step = nextStep(parseSettings(file, text)); step; step = nextStep(parseSettings(file, text))) {
    // The editor changes the first of two equal keys, and a reader sees the last.
    if (steps.length > MOST_STEPS || isDeepStrictEqual(step, steps.at(-1))) throw unusable(file, 'a key appears twice');
    text = applyEdits(
      text,
      modify(text, step.path, step.kind === 'add' ? step.value : undefined, { formattingOptions }),
    );
    steps.push(step);
  }
  return { file, before, after: bom + text, steps };
}

export function applyChange({ file, before, after }: SettingsChange): Promise<void> {
  return withMutex(file, () => {
    const now = readText(file);
    if (now === after) return;
    if (now !== before) throw new SkillwaxError('io', `${file} was changed meanwhile, and is left alone. Try again`);
    writeAtomic(file, after, 0o600);
  });
}

function readText(file: string): string | null {
  if (!exists(file)) return null;
  const bytes = readNamedFile(file, 'the settings');
  // Any other bytes would be lost when the file is written back.
  if (!isUtf8(bytes)) throw unusable(file, 'it is not UTF-8');
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}

function parseSettings(file: string, text: string): Settings {
  const errors: ParseError[] = [];
  const settings: unknown = parse(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) {
    const line = text.slice(0, error.offset).split('\n').length;
    const fault = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw unusable(`${file}:${line}`, `not valid JSON (${fault})`);
  }
  if (!isSettings(settings)) throw unusable(file, 'it does not hold a JSON object');
  return settings;
}

export function isSettings(value: unknown): value is Settings {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function unusable(place: string, fault: string): SkillwaxError {
  return new SkillwaxError('bad-config', `${place}: ${fault}. Nothing was changed`);
}
