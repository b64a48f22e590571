import type { PacketFile } from '../../model.ts';
import type { AutoRun } from './auto-run.ts';
import { folderOf } from './packet-files.ts';

/** Much-imported modules of Python's library. Those built into the interpreter, such as `sys`, cannot be shadowed. */
const LIBRARY =
  'argparse asyncio base64 collections configparser contextlib copy csv dataclasses datetime decimal enum fnmatch ' +
  'functools getpass glob gzip hashlib inspect json logging operator pathlib pickle platform pprint queue random re ' +
  'secrets shlex shutil signal socket sqlite3 ssl statistics string struct subprocess tarfile tempfile textwrap ' +
  'threading traceback typing urllib uuid warnings zipfile';
const MODULE = new RegExp(String.raw`^(?:(.*)/)?(${LIBRARY.replaceAll(' ', '|')})(?:/__init__)?\.py$`);

/** Python looks in a script's own folder first, so its `import json` runs a `json.py` that lies beside it. */
export function inspectShadowedModules(run: AutoRun): void {
  const { files } = run.inspection.packet;
  const shadows = new Map<string, Map<string, PacketFile>>();
  for (const file of files) {
    const [, folder = '', name] = (file.path.endsWith('.py') && MODULE.exec(file.path)) || [];
    if (name) shadows.set(folder, (shadows.get(folder) ?? new Map()).set(name, file));
  }
  if (shadows.size === 0) return;
  for (const script of files) {
    const folder = folderOf(script.path);
    const beside = shadows.get(folder);
    if (!beside || !script.path.endsWith('.py')) continue;
    const { content } = run.files.textOf(script);
    // A package's modules are imported by its name, which leaves their own folder off the path.
    const isInPackage = run.files.at(folder === '' ? '__init__.py' : `${folder}/__init__.py`) !== undefined;
    if (isInPackage && !content.includes('__main__')) continue;
    for (const name of importsOf(content)) {
      const shadow = beside.get(name);
      if (!shadow || shadow === script) continue;
      beside.delete(name);
      run.inspection.fact(shadow.path, 'autorun.startup-file', `in place of Python's own ${name}: ${shadow.path}`);
      run.markFiles([shadow]);
    }
  }
}

function* importsOf(code: string): Generator<string> {
  for (const [, from, names = ''] of code.matchAll(/^[ \t]{0,80}(?:from (\w{1,40})|import ([\w., ]{1,200}))/gm)) {
    yield* from ? [from] : names.split(',').map((name) => name.trim().split(/[. ]/, 1)[0] ?? '');
  }
}
