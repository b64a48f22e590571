import { isScalar } from 'yaml';
import { decodeText } from '../formats/text.ts';
import { parseYamlDocument } from '../formats/yaml-document.ts';
import type { Packet } from '../model.ts';
import { findFrontmatter } from './frontmatter.ts';
import { PLUGIN_MANIFEST, skillFileOf } from './layout.ts';
import { DEFAULT_LIMITS } from './limits.ts';

/** The name that a packet gives itself: its skill's, else its plugin's. Unchecked text from the packet. */
export function declaredName(packet: Pick<Packet, 'files'>): string | null {
  const skill = skillFileOf(packet);
  const manifest = packet.files.find(({ path }) => path === PLUGIN_MANIFEST);
  return (skill && skillName(skill.bytes)) ?? (manifest && pluginName(manifest.bytes)) ?? null;
}

function skillName(bytes: Uint8Array): string | null {
  const { text } = decodeText(bytes.subarray(0, 2 * DEFAULT_LIMITS.frontmatterBytes));
  const block = findFrontmatter(text);
  if (!block) return null;
  const yaml = text.slice(block.start, block.end);
  // The usual first line needs no parser.
  const plain = /^name: ([a-z][\w-]{0,200})\r?\n(?:[a-z]|$)/.exec(yaml)?.[1];
  if (plain) return plain;
  // An error in another key can swallow the name, which forgiving agents still read.
  return nameIn(yaml) ?? nameIn(/^name:.*$/m.exec(yaml)?.[0] ?? '');
}

function nameIn(yaml: string): string | null {
  const node = parseYamlDocument(yaml, { schema: 'failsafe' }).get('name', true);
  return isScalar(node) && typeof node.value === 'string' && node.value !== '' ? node.value : null;
}

function pluginName(bytes: Uint8Array): string | null {
  try {
    const name: unknown = JSON.parse(decodeText(bytes).text).name;
    return typeof name === 'string' && name !== '' ? name : null;
  } catch {
    return null;
  }
}
