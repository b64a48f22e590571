// Whatever is exported here is promised for good. docs/library.md describes it.
export type { Decision, GateResult } from './gate/decide.ts';
export type { Capability, Finding, Gap, Report, ScanResult, Severity, Verdict } from './model.ts';
export { SkillwaxError } from './model.ts';
export type { GateOptions } from './node/gate.ts';
export { gate } from './node/gate.ts';
export type { ScanOptions, VerifyOptions, VerifyResult } from './node/library.ts';
export { fingerprint, scan, verify } from './node/library.ts';
