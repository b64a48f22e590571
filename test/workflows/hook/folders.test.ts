import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { readLock } from '../../../src/node/stores/lock/store.ts';
import { findInProject, findInstalled } from '../../../src/workflows/audit/find.ts';
import { becomeNewUser, release } from '../../support/install.ts';
import { writeFiles } from '../../support/packets.ts';

function userWith(skills: string[], files = {}) {
  const user = becomeNewUser();
  for (const folder of skills) writeFiles(join(user.home, folder), release(1));
  writeFiles(user.home, files);
  const placesOf = ({ copies }) => copies.map(({ path }) => relative(user.home, path).replaceAll('\\', '/')).sort();
  return { ...user, placesOf };
}

test("finds Codex's plugins, Gemini's extensions, OpenClaw's workspaces and the folders of `npx skills`", async () => {
  const plugins = [
    '.codex/plugins/cache/market/kit/local',
    '.gemini/extensions/kit',
    'linked',
    '.claude/plugins/synced/a/kit',
  ];
  const skills = [
    ...['workspace/skills', 'workspace/.agents/skills', 'workspace-b/skills', 'agents/main/agent/workshop-skills'].map(
      (folder) => `.openclaw/${folder}/notes`,
    ),
    ...['.roo', '.trae', '.pi/agent', '.config/goose', 'desk/.agents'].map((folder) => `${folder}/skills/notes`),
  ];
  const user = userWith([...skills, ...plugins.map((plugin) => `${plugin}/skills/notes`)], {
    '.openclaw/openclaw.json': "{ agents: { defaults: { workspace: '~/desk' } } }",
  });
  writeFiles(user.home, {
    '.gemini/extensions/other/.gemini-extension-install.json': JSON.stringify({
      type: 'link',
      source: join(user.home, 'linked'),
    }),
  });
  const atHome = user.placesOf(await findInstalled([], readLock())).filter((place) => !place.startsWith('..'));
  expect(atHome).toEqual([...skills, ...plugins].sort());
});

test("finds a project's own skills for every agent, and nothing of the user's", async () => {
  const inProject = ['.codex', '.roo', '.claude', 'apps/web/.claude', 'more'].map(
    (folder) => `project/${folder}/skills/notes`,
  );
  const user = userWith([...inProject, '.claude/skills/notes']);
  expect(user.placesOf(await findInProject(user.project, [join(user.project, 'more')]))).toEqual(inProject.sort());
});
