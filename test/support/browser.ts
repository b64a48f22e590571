import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';

export const PAGE = fileURLToPath(new URL('../../dist/web/index.html', import.meta.url));
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const MISSING = 'no Chromium was found. Install it, or set CHROMIUM_PATH';

function findChromium() {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find((path) => existsSync(path));
}

/**
 * A suite in real Chromium. `open` loads a file or address in a new tab. After each test, every tab must have made
 * no request but for its own document, and logged no error, such as a breach of its policy.
 */
export function describeInBrowser(title: string, suite: (open) => void) {
  const executablePath = findChromium();
  if (!executablePath) {
    process.stderr.write(`\nSKIPPED, because ${MISSING}: ${title}\n`);
    it.skipIf(!process.env.CI)(`${title}: needs a browser`, () => expect.fail(`CI is set and ${MISSING}`));
    return;
  }
  describe(title, () => {
    let browser: Browser;
    const tabs = [];
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath });
    });
    afterAll(() => browser?.close());
    afterEach(async () => {
      const opened = tabs.splice(0);
      await Promise.all(opened.map(({ context }) => context.close()));
      for (const { address, requests, errors } of opened) {
        expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([address]);
        expect(errors).toEqual([]);
      }
    });
    suite(async (file = PAGE, { allowErrors = false, ...options } = {}) => {
      const address = file.startsWith('http:') ? file : pathToFileURL(file).href;
      const context = await browser.newContext(options);
      const tab = { context, address, requests: [], errors: [] };
      tabs.push(tab);
      context.on('request', (request) => tab.requests.push(request.url()));
      const page = await context.newPage();
      page.setDefaultTimeout(40_000);
      page.on('pageerror', (error) => tab.errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && !allowErrors && tab.errors.push(message.text()));
      await page.goto(address);
      return page;
    });
  });
}

/** What axe finds wrong, and whether the page is wider than its window. */
export async function accessibilityFaults(page) {
  await page.evaluate(createRequire(import.meta.url)('axe-core').source);
  return page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ preload: false });
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    return document.documentElement.scrollWidth > innerWidth ? [...faults, 'scrolls sideways'] : faults;
  });
}

/** Drags real files or folders over the page, as the desktop does. */
export async function drag(page, files: string[], types = ['dragEnter', 'dragOver', 'drop']) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of types) await session.send('Input.dispatchDragEvent', { type, x: 200, y: 100, data });
}
