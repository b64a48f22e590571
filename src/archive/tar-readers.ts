import { hasMagic, untilNul } from '../formats/bytes.ts';
import type { RawMember } from './tar-blocks.ts';
import { goesOnAfterNul } from './tar-extended.ts';

const WITHOUT_DATA = '123456';
/** An old header for a long name, which some readers obey and others list as a file. */
const OLD_LONG_NAME = 'N';
const PREFIX = { start: 345, end: 500 };
/** From here on, `star` and npm's `tar` keep times in place of the prefix, if a NUL stands in front. */
const PREFIX_TIMES = 475;

/** What the common tar readers would not all take from a member as it was read here. Null when they would agree. */
export function disagreementOver(member: RawMember, isFolder: boolean): 'name' | 'size' | 'target' | null {
  if (hasDoubtfulName(member)) return 'name';
  // Some readers skip the data of a folder, link or device, and others read it as further entries.
  if (member.data.length > 0 && (isFolder || WITHOUT_DATA.includes(member.typeFlag))) return 'size';
  if (goesOnAfterNul(member.header.subarray(157, 257))) return 'target';
  const isLink = member.typeFlag === '1' || member.typeFlag === '2';
  return isLink === member.target.length > 0 ? null : 'target';
}

function hasDoubtfulName({ header, name, extended, typeFlag, holdsRecord }: RawMember): boolean {
  if (name.length === 0 || typeFlag === OLD_LONG_NAME || holdsRecord) return true;
  // A reader that splits pax records at line breaks drops such a name, and takes the short one.
  if (extended.has('path')) return name.includes(0x0a) || name.includes(0);
  const prefix = header.subarray(PREFIX.start, PREFIX.end);
  if (goesOnAfterNul(header.subarray(0, 100))) return true;
  if (!hasMagic(header, 'ustar\0', 257)) return false;
  if (untilNul(prefix).length > 0 && !hasMagic(header, '00', 263)) return true;
  const isLong = header[PREFIX_TIMES] !== 0;
  return (isLong && prefix[0] === 0) || goesOnAfterNul(isLong ? prefix : header.subarray(PREFIX.start, PREFIX_TIMES));
}
