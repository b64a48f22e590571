import { nodePlatform } from '../../src/node/platform.ts';
import { builtinRules } from '../../src/node/stores/load-rules.ts';
import { DEFAULT_LIMITS } from '../../src/packet/limits.ts';
import { compileRules } from '../../src/rules/compile.ts';
import { scanPacket } from '../../src/scan.ts';
import { type Files, packetOf, skillMd } from './packets.ts';

export function scanSetup(overrides = {}) {
  return { rules: builtinRules(), platform: nodePlatform, limits: DEFAULT_LIMITS, allowlist: [], ...overrides };
}

/** Scans these files in memory, with a valid SKILL.md unless they have their own. */
export function scanFiles(files: Files, overrides = {}) {
  const setup = scanSetup(overrides);
  return scanPacket(packetOf({ 'SKILL.md': skillMd(), ...files }, { limits: setup.limits }), 'notes', setup);
}

/** The built-in rules with one more rule file. */
export function rulesWith(yaml: string, options = {}) {
  return builtinRules().extendedTo(
    compileRules([{ name: 'own.yaml', bytes: Buffer.from(yaml) }], builtinRules().compiled),
    options,
  );
}
