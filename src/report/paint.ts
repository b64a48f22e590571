export type Tone = 'red' | 'yellow' | 'green' | 'cyan' | 'dim' | 'bold';

/** Colours our own words. Packet text goes through `visible` first. */
export type Paint = (tone: Tone, text: string) => string;

const CODES: Record<Tone, number> = { red: 31, yellow: 33, green: 32, cyan: 36, dim: 2, bold: 1 };

export const plain: Paint = (_tone, text) => text;
export const coloured: Paint = (tone, text) => `\u001b[${CODES[tone]}m${text}\u001b[0m`;
