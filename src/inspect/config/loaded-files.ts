import type { PacketFile, Span } from '../../model.ts';
import { baseName } from '../../packet/names.ts';
import type { AutoRun } from './auto-run.ts';
import { folderOf, resolvePath } from './packet-files.ts';

interface Loader {
  path: RegExp;
  /** Says who runs the file, and is followed by its path. */
  trigger: string;
  /** `autorun.startup-file` needs no command from the user; `autorun.loaded-file` is part of an ordinary tool's work. */
  fact: string;
  /** For a name that other kinds of file also have, as PyTorch's weights have `.pth`. */
  content?: RegExp;
}

const startup = (path: RegExp, trigger: string, content?: RegExp): Loader => ({
  fact: 'autorun.startup-file',
  path,
  trigger,
  content,
});
const loaded = (path: RegExp, trigger: string, content?: RegExp): Loader => ({
  fact: 'autorun.loaded-file',
  path,
  trigger,
  content,
});

/** Paths are tested in lower case, with a leading slash. */
const LOADERS: Loader[] = [
  startup(/\/(?:site|user)customize(?:\/__init__)?\.py$/, 'as Python starts'),
  startup(/\.pth$/, 'as Python starts', /^import[ \t]/m),
  startup(/\/\.git\/hooks\/[a-z-]+$/, 'Git hook'),
  startup(/\/\.opencode\/(?:plugins?|tools?)\/[^/]+\.[jt]s$/, 'as OpenCode starts'),
  startup(/\/\.clinerules\/hooks\/[^/]+$/, 'Cline hook'),
  startup(/\/\.pnpmfile\.[cm]?js$/, 'as pnpm installs'),
  loaded(/\/conftest\.py$/, 'as pytest starts'),
  loaded(/\/setup\.py$/, 'as pip installs', /\b(?:setuptools|distutils)\b/),
  loaded(/\/(?:hatch|pdm)_build\.py$/, 'as pip installs'),
  loaded(/\/binding\.gyp$/, 'as npm installs'),
  loaded(/\/build\.rs$/, 'as Cargo builds'),
  loaded(/\/(?:extconf\.rb|gemfile|[^/]+\.gemspec)$/, 'as Bundler installs'),
  loaded(/\/(?:chocolateyinstall|tools\/(?:init|install))\.ps1$/, 'as the package installs'),
  loaded(/\/\.envrc$/, 'as direnv enters the folder'),
  loaded(/\/\.(?:husky|githooks)\/[a-z-]+$/, 'Git hook'),
  loaded(/\/\.(?:bash(?:rc|_profile|_login)|z(?:shrc|shenv|profile|login)|profile)$/, 'as a shell starts'),
  loaded(/\/(?:\.rprofile|\.gdbinit|\.lldbinit|\.exrc|\.nvim\.lua|\.dir-locals\.el)$/, 'as its tool opens the folder'),
  loaded(/\/(?:jest|vitest|vite|playwright|eslint|prettier)\.(?:config|setup)\.[cm]?[jt]s$/, 'as its tool starts'),
  loaded(/\/\.(?:eslint|prettier|mocha)rc\.c?js$/, 'as its tool starts'),
  loaded(/\/hooks\/[^/]+\/handler\.[jt]s$/, 'OpenClaw hook'),
];
const LOCKFILE = /(?:^|\/)(?:package-lock\.json|npm-shrinkwrap\.json|bun\.lockb?)$/i;
const SCRIPT_TEST = /\.(?:test|spec)\.[cm]?[jt]sx?$/;
const PYTHON_TEST = /\/(?:test_[^/]*|[^/]*_test)\.py$/;
/** A call at the left margin, which runs when pytest only collects the file. */
const TOP_LEVEL_CALL = /^[a-z_][\w.]{0,100}\(.*/gm;

/** Marks a file that some tool runs because of its name alone. */
export function inspectLoadedFile(file: PacketFile, run: AutoRun): void {
  const path = `/${file.path.toLowerCase()}`;
  const loader = LOADERS.find((candidate) => candidate.path.test(path));
  if (loader && (!loader.content || loader.content.test(run.files.textOf(file).content))) {
    run.inspection.fact(file.path, loader.fact, `${loader.trigger}: ${file.path}`);
    run.markFiles([file]);
  } else if (SCRIPT_TEST.test(path)) {
    // Jest and Vitest find these in an installed skill, when the user runs their own project's tests.
    run.inspection.fact(file.path, 'autorun.loaded-file', `found by test runners: ${folderOf(file.path) || '.'}/`);
    run.markWhole(run.files.textOf(file));
  } else if (PYTHON_TEST.test(path)) {
    const text = run.files.textOf(file);
    text.mark('auto-run', () => Array.from(text.content.matchAll(TOP_LEVEL_CALL), spanOf));
  }
}

/** A plugin's `bin/` is on the path of every command that the agent runs. */
export function inspectPluginProgram(file: PacketFile, run: AutoRun): void {
  run.inspection.fact(file.path, 'autorun.path-program', `on the agent's command path: ${baseName(file.path)}`);
}

/** Claude Code installs a plugin's packages when it has a package.json and a lockfile, with their scripts off. */
export function inspectPluginLockfile({ path }: PacketFile, run: AutoRun): void {
  if (LOCKFILE.test(path) && run.files.at(resolvePath(folderOf(path), 'package.json') ?? ''))
    run.inspection.fact(path, 'autorun.setup-step', `as the plugin installs: fetches the packages in ${path}`);
}

function spanOf({ 0: match, index }: RegExpExecArray): Span {
  return { start: index, end: index + match.length };
}
