import { fromBase64, toBase64 } from './base64.ts';

export interface PemBlock {
  label: string;
  /** Null when the block is cut short or is not base64. */
  der: Uint8Array | null;
}

/** 64 columns, LF and a final newline: a key id is the hash of exactly this text. */
export function toPem(label: string, der: Uint8Array): string {
  return `-----BEGIN ${label}-----\n${toBase64(der).replace(/.{1,64}/g, '$&\n')}-----END ${label}-----\n`;
}

/** Every block in a text, whatever its line ends, indentation and surroundings. */
export function pemBlocks(text: string): PemBlock[] {
  return text
    .split('-----BEGIN ')
    .slice(1)
    .map((block) => {
      const [label = '', body = '', end] = block.split('-----', 3);
      return { label, der: end === `END ${label}` ? fromBase64(body.replace(/\s+/g, '')) : null };
    });
}
