import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/packets.ts';

export function download(name: string, bytes: string | Uint8Array) {
  const path = join(scratch(), name);
  writeFileSync(path, bytes);
  return path;
}

/** Listens in on the page's workers, to know when one has answered and to see all that it said. */
export async function listen(page) {
  await page.evaluate(() => {
    globalThis.replies = [];
    globalThis.Worker = class extends Worker {
      constructor(...input) {
        super(...input);
        this.addEventListener('message', ({ data }) => globalThis.replies.push(data));
      }
    };
  });
  return page;
}

/** Does something, waits for the answer that it causes, and gives what the worker said and what the page shows. */
export async function after(page, action: () => Promise<unknown>) {
  const before = await page.evaluate(() => globalThis.replies.length);
  await action();
  await page.waitForFunction(
    (from) => globalThis.replies.slice(from).some(({ kind }) => kind === 'verified' || kind === 'failed'),
    before,
  );
  await page.waitForSelector('[data-stage=checked], [data-stage=failed]');
  return page.evaluate(() => {
    const rows = [...document.querySelectorAll('[data-answer]')];
    return {
      report: globalThis.replies.findLast(({ kind }) => kind === 'scanned')?.report,
      verification: globalThis.replies.at(-1).verification,
      headline: document.querySelector('#status .headline').textContent,
      standing: document.querySelector('#status .banner').classList[1],
      standings: Object.fromEntries(rows.map(({ dataset }) => [dataset.answer, dataset.standing])),
      answers: Object.fromEntries(rows.map((row) => [row.dataset.answer, row.textContent])),
      text: document.querySelector('main').textContent,
    };
  });
}

export const pickFile = (page, path: string) => after(page, () => page.setInputFiles('#file', path));
export const pickFolder = (page, path: string) => after(page, () => page.setInputFiles('#folder', path));
export const paste = (page, text: string) => after(page, () => page.getByLabel(/fingerprint or key id/).fill(text));
export const addIdentity = (page, path: string) => after(page, () => page.setInputFiles('#identity', path));
