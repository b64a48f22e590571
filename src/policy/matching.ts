import { hostName } from '../formats/host-name.ts';
import type { Capability } from '../model.ts';

/** `example.com` covers that host and its subdomains, `*.example.com` the subdomains alone, and `*` every host. */
export function coversHost(entry: string, value: string): boolean {
  const host = hostName(value) ?? value;
  return entry.startsWith('*') ? host.endsWith(entry.slice(1)) : host === entry || host.endsWith(`.${entry}`);
}

/** An entry is an id, or `id=value`, where `*` in the value stands for any text. */
export function coversCapability(entry: string, { id, value }: Capability): boolean {
  if (entry === id) return true;
  return entry.startsWith(`${id}=`) && fitsWildcards(entry.slice(id.length + 1).toLowerCase(), value.toLowerCase());
}

/** Not a regular expression, which several stars would make slow on a packet's long value. */
function fitsWildcards(pattern: string, text: string): boolean {
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const part of parts) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}
