import type { LockEntry } from '../../decide/record.ts';
import { SkillwaxError } from '../../model.ts';
import { type Call, type ClaudeDenial, callIn, denialOf, workingFolders } from '../../node/agents/claude-events.ts';
import { readInstalled } from '../../node/agents/read-installed.ts';
import type { Request } from '../../node/agents/request.ts';
import type { Installed } from '../../node/agents/search.ts';
import { errorCodeOf } from '../../node/fs/files.ts';
import { entryFor } from '../../node/stores/lock/store.ts';
import { settledLock } from '../../node/stores/lock/transaction.ts';
import { checkContext, lastPass, passKey, withNamedFiles } from '../../node/stores/passes.ts';
import { uncheckedInWords } from '../../report/hook-failure.ts';
import { candidatesFor } from './resolve.ts';

/** The denial to print, or null. A pass prints nothing: "allow" would skip the user's own permission prompt. */
export async function answerClaudeCode(request: Request): Promise<ClaudeDenial | null> {
  const call = callIn(request);
  if (call === null) return null;
  const reason = await reasonToDeny(call, workingFolders(request)).catch((error: unknown) => {
    throw new SkillwaxError('io', uncheckedInWords(errorCodeOf(error)), { cause: error });
  });
  return reason === null ? null : denialOf(request, reason);
}

async function reasonToDeny(call: Call, folders: readonly string[]): Promise<string | null> {
  const lock = await settledLock();
  for (const copy of await candidatesFor(call, folders, lock)) {
    const entry = entryFor(lock, copy.path);
    if (await isAsItPassed(copy, entry)) continue;
    // The rules and the signature code load only when something differs.
    const reason = await (await import('./denial.ts')).denialAtLoad(copy, entry);
    if (reason !== null) return reason;
  }
  return null;
}

/** Every file is hashed at every load. */
async function isAsItPassed(copy: Installed, entry: LockEntry | null): Promise<boolean> {
  const pass = lastPass(copy.path);
  if (pass === null) return false;
  const packet = await readInstalled(copy, pass.basis.limits);
  return pass.key === passKey(packet, entry, withNamedFiles(checkContext(), pass.basis));
}
