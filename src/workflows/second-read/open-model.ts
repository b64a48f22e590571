import { SkillwaxError } from '../../model.ts';
import type { Model, ModelOptions } from '../../node/models/model.ts';
import { flatPrice, listPrice, type Price } from '../../node/models/prices.ts';
import type { SecondReadSettings } from './settings.ts';

const READERS = new Map<string, () => Promise<{ open(options: ModelOptions): Model }>>([
  ['claude-code', () => import('../../node/models/claude-code.ts')],
  ['anthropic', () => import('../../node/models/anthropic.ts')],
  ['openai', () => import('../../node/models/openai.ts')],
  ['command', () => import('../../node/models/command.ts')],
]);

export interface OpenModel extends Model {
  kind: string;
  name: string;
  price: Price | null;
}

export async function openModel(settings: SecondReadSettings): Promise<OpenModel> {
  const { secondRead, secondReadUrl: url, secondReadPrice, secondReadTimeout, secondReadMaxCost } = settings;
  const [, kind = '', name = ''] = /^([^:]*):?(.*)$/s.exec(secondRead) ?? [];
  const load = READERS.get(kind);
  if (!load || (name === '' && kind !== 'claude-code')) {
    const forms = 'claude-code, claude-code:MODEL, anthropic:MODEL, openai:MODEL or command:PROGRAM';
    throw new SkillwaxError('usage', `"${secondRead}" is not a reader. Use ${forms}`);
  }
  if (url !== undefined && kind === 'command') throw new SkillwaxError('usage', 'a program takes no --second-read-url');
  const model = (await load()).open({
    name,
    url,
    timeoutMs: secondReadTimeout * 1000,
    isDryRun: settings.secondReadDryRun,
  });
  const price = secondReadPrice === undefined ? await listPrice(model.provider, name) : writtenPrice(secondReadPrice);
  if (secondReadMaxCost !== undefined && !price && !model.reportsCost) {
    throw new SkillwaxError(
      'usage',
      `the price of ${name} is not known, so a cap on cost needs --second-read-price IN,OUT`,
    );
  }
  return { ...model, kind, name, price };
}

function writtenPrice(text: string): Price {
  const [, input, output] = /^\$?(\d*\.?\d+), ?\$?(\d*\.?\d+)$/.exec(text) ?? [];
  if (input && output) return flatPrice(Number(input), Number(output));
  throw new SkillwaxError('usage', 'a price is dollars for a million tokens in and out, such as 3,15 or 0.25,2');
}
