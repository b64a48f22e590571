/** One spelling for each host: lower case, Punycode, dotted IPv4, no port and no final dot. Null for no host name. */
export function hostName(text: string): string | null {
  const url = `http://${text}`;
  return URL.canParse(url) ? new URL(url).hostname.replace(/\.+$/, '') : null;
}

/** A name with letters beyond ASCII, in Punycode, or as it is if no browser would take it. Null for any other. */
export function foreignHostName(text: string): string | null {
  return /[^\0-\x7f]|%/.test(text) ? (hostName(text) ?? text.toLowerCase()) : null;
}
