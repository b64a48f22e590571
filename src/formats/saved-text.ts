import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file that a person saved, decoded as the Encoding Standard says. Windows PowerShell's `>` writes UTF-16. */
export function savedText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
