// The skills folders of the further agents that `npx skills` installs for. They are searched, and never written to.
import { join } from 'node:path';
import { folderIn, userHome } from '../fs/home.ts';
import type { SkillsFolders } from './agents.ts';

/** Each keeps `skills` in a folder of one name, both in a project and at home. */
const ALIKE: Record<string, string> = {
  adal: '.adal',
  'aider-desk': '.aider-desk',
  augment: '.augment',
  bob: '.bob',
  'codearts-agent': '.codeartsdoer',
  cline: '.cline',
  codebuddy: '.codebuddy',
  codemaker: '.codemaker',
  codestudio: '.codestudio',
  'command-code': '.commandcode',
  continue: '.continue',
  droid: '.factory',
  forgecode: '.forge',
  'iflow-cli': '.iflow',
  'inference-sh': '.inferencesh',
  jazz: '.jazz',
  junie: '.junie',
  kode: '.kode',
  lingma: '.lingma',
  mcpjam: '.mcpjam',
  'minimax-code': '.minimax',
  moxby: '.moxby',
  mux: '.mux',
  neovate: '.neovate',
  ona: '.ona',
  openhands: '.openhands',
  pochi: '.pochi',
  'posit-assistant': '.posit/assistant',
  qoder: '.qoder',
  'qwen-code': '.qwen',
  reasonix: '.reasonix',
  roo: '.roo',
  rovodev: '.rovodev',
  'tabnine-cli': '.tabnine/agent',
  terramind: '.terramind',
  tinycloud: '.tinycloud',
  trae: '.trae',
  zcode: '.zcode',
  zencoder: '.zencoder',
};

export function otherAgents(): SkillsFolders[] {
  const home = (path: string): string => join(userHome(), path);
  const config = folderIn('XDG_CONFIG_HOME', '.config');
  const agent = (name: string, project: string[], user: string[]): SkillsFolders => ({
    name,
    project: project.map((folder) => `${folder}/skills`),
    user: user.map((folder) => join(folder, 'skills')),
  });
  return [
    ...Object.entries(ALIKE).map(([name, folder]) => agent(name, [folder], [home(folder)])),
    agent('antigravity', ['.agent'], [home('.gemini/antigravity'), home('.gemini/antigravity-cli')]),
    agent('astrbot', ['data'], [home('.astrbot/data')]),
    agent('autohand-code', ['.autohand'], [folderIn('AUTOHAND_HOME', '.autohand')]),
    agent('cortex', ['.cortex'], [home('.snowflake/cortex')]),
    agent('crush', ['.crush'], [home('.config/crush')]),
    agent('deepagents', [], [home('.deepagents/agent')]),
    agent('devin', ['.devin'], [join(config, 'devin')]),
    agent('eve', ['agent'], []),
    agent('firebender', [], [home('.firebender')]),
    agent('goose', ['.goose'], [join(config, 'goose')]),
    agent('grok', ['.grok'], [folderIn('GROK_HOME', '.grok')]),
    agent('hermes-agent', ['.hermes'], [folderIn('HERMES_HOME', '.hermes')]),
    agent('kilo', ['.kilocode'], [home('.kilo'), home('.kilocode')]),
    agent('kimchi', ['.kimchi'], [home('.config/kimchi/harness')]),
    agent('mistral-vibe', ['.vibe'], [folderIn('VIBE_HOME', '.vibe')]),
    agent('pi', ['.pi'], [home('.pi/agent')]),
    agent('qoder-cn', [], [home('.qoder-cn')]),
    agent('trae-cn', [], [home('.trae-cn')]),
  ];
}
