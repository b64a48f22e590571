/** What the core needs from Node or a browser. */
export interface Platform {
  /** Lower-case hex. */
  sha256(bytes: Uint8Array): string;
}
