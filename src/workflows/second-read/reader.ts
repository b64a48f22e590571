import pLimit from 'p-limit';
import { readNamedFile } from '../../node/fs/files.ts';
import { packageFile } from '../../node/fs/package-root.ts';
import type { Usage } from '../../second-read/meter.ts';
import type { Reader } from '../../second-read/reader.ts';
import { openModel } from './open-model.ts';
import { Requests } from './requests.ts';
import type { SecondReadSettings } from './settings.ts';

const PROMPT_VERSION = 1;

export interface ReaderListener {
  /** Before anything is sent. `usage` is kept up to date. */
  readerOpened(reader: { name: string; destination: string; isDryRun: boolean }, usage: Usage): void;
  partSettled(usage: Usage): void;
}

/** A service has no end, so there each packet starts afresh: with the whole cap on cost, and no failure remembered. */
export async function openReader(
  settings: SecondReadSettings,
  { listener, isService }: { listener?: ReaderListener | undefined; isService?: boolean | undefined },
): Promise<Reader> {
  const model = await openModel(settings);
  const text = new TextDecoder().decode(
    readNamedFile(packageFile('prompts', `second-read.${PROMPT_VERSION}.md`), 'the prompt'),
  );
  const limit = pLimit(settings.secondReadJobs);
  const wholeRun = new Requests(model, settings);
  const { secondRead: name, secondReadDryRun: isDryRun = false } = settings;
  listener?.readerOpened({ name, destination: model.destination, isDryRun }, wholeRun.meter.usage);
  return {
    kind: model.kind,
    prompt: { version: PROMPT_VERSION, text },
    skip: settings.secondReadSkip ?? [],
    askAboutPacket() {
      const requests = isService ? new Requests(model, settings) : wholeRun;
      const { usage } = requests.meter;
      const allowance = { tokens: settings.secondReadMaxTokens };
      return async (question) => {
        usage.parts++;
        const outcome = await limit(() => requests.answer(question(true), question(false), allowance));
        usage.settled++;
        listener?.partSettled(usage);
        return outcome;
      };
    },
  };
}
