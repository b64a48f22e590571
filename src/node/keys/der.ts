/** As much DER as key files and certificate extensions need. */

export const TAG = { boolean: 0x01, integer: 0x02, octets: 0x04, null: 0x05, oid: 0x06, sequence: 0x30 } as const;

export interface DerValue {
  tag: number;
  body: Buffer;
}

export function der(tag: number, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat(parts);
  const { length } = body;
  const size = length < 0x80 ? [length] : length < 0x100 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([tag, ...size]), body]);
}

export function oid(hex: string): Buffer {
  return der(TAG.oid, Buffer.from(hex, 'hex'));
}

/** The values that stand side by side in `bytes`. Throws a RangeError on a bad length. */
export function derValues(bytes: Buffer | undefined): DerValue[] {
  const values: DerValue[] = [];
  for (let at = 0; bytes && at < bytes.length; ) {
    const first = bytes.readUInt8(at + 1);
    const sizeBytes = first < 0x80 ? 0 : first - 0x80;
    const start = at + 2 + sizeBytes;
    const end = start + (first < 0x80 ? first : bytes.readUIntBE(at + 2, sizeBytes));
    if (end > bytes.length) throw new RangeError('a DER value is cut short');
    values.push({ tag: bytes.readUInt8(at), body: bytes.subarray(start, end) });
    at = end;
  }
  return values;
}

/** The members of the sequence that `bytes` starts with. */
export function derMembers(bytes: Buffer | undefined): DerValue[] {
  return derValues(derValues(bytes)[0]?.body);
}
