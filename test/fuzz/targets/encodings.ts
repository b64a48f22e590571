import { gzipSync } from 'node:zlib';
import { bytesOf, zipOf } from '../../support/archives.ts';
import { scanAs } from './containers.ts';

const plain = 'Group the notes by topic, and list the actions last.';
const codes = [...Buffer.from(plain)];

export default [
  {
    name: 'encodings',
    seeds: () =>
      [
        btoa(btoa(plain)).replace(/.{44}/g, '$&\n'),
        gzipSync(plain).toString('base64'),
        zipOf({ a: plain }).toString('hex'),
        codes.map((code) => `\\x${code.toString(16)}%${code.toString(16)}&#${code};`).join(''),
        codes.join(', '),
      ].map((text) => bytesOf(text)),
    run: (bytes: Uint8Array) => scanAs('a.txt', bytes),
  },
];
