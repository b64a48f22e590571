import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { trialHtml } from '../../src/report/trial/html.tsx';
import { planTrial } from '../../src/workflows/trial/plan.ts';
import { recordTrial } from '../../src/workflows/trial/trial.ts';
import { zipOf } from '../support/archives.ts';
import { accessibilityFaults, describeInBrowser } from '../support/browser.ts';
import { scratch, writeFiles } from '../support/packets.ts';
import { script, skillWithBench, tryOut } from '../support/trial.ts';
import { download, listen, pickFile } from '../web/visit.ts';

const MARKUP = 'Plan <img src=x> lunch.';

describeInBrowser("a trial's results", (open) => {
  it('are plotted, with a grid of which skill took which prompt', async () => {
    script([
      { when: { model: 'small', prompt: 'Tidy' }, pick: 'agenda' },
      { when: { prompt: 'Tidy', skill: 'notes' }, pick: 'notes', answer: 'Actions' },
    ]);
    const skill = skillWithBench([
      { prompt: 'Tidy the notes.', assert: [{ type: 'output_contains', text: 'Actions' }] },
      { prompt: MARKUP, should_trigger: false },
    ]);
    const html = trialHtml(await tryOut(skill, { model: ['big', 'small'], paired: true }));
    const page = await open(join(writeFiles(scratch(), { 'trial.html': html }), 'trial.html'));
    expect(await page.locator('.grid td').allTextContents()).toEqual([
      ...['Tidy the notes.', 'notes', 'right:notes ×1', 'wrong:agenda ×1'],
      ...[MARKUP, 'not notes', 'right:none ×1', 'right:none ×1'],
    ]);
    const dots = await page
      .locator('circle')
      .evaluateAll((all) => all.map((dot) => Number.parseFloat(dot.getAttribute('cx'))));
    expect(dots).toEqual([100, 0, 0, 0, 100, 0, 100, 50]);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  it("are shown on the buyer's page as a claim, and as stale after an edit", async () => {
    script([{ pick: 'notes' }]);
    const skill = skillWithBench([{ prompt: 'Tidy.' }]);
    await recordTrial(await planTrial(skill, {}), await tryOut(skill));
    const paths = ['SKILL.md', 'sutras.yaml', 'trial/tested-on.json'];
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(skill, path), 'utf8')]));
    const page = await listen(await open());
    await pickFile(page, download('notes.skill', zipOf(files)));
    expect(await page.textContent('#tested')).toMatch(/\(the author's own claim.*big: picked 1 of 1.*for these files/);
    await pickFile(page, download('notes.skill', zipOf({ ...files, 'more.md': 'New.' })));
    expect(await page.textContent('#tested')).toMatch(/Stale.*has changed/);
  });
});
