// Whatever is exported here is promised for good. docs/library.md describes it.
export type { Decision } from './decide/gate.ts';
export type { Capability, Finding, Gap, Report, ScanResult, Severity, Verdict } from './model.ts';
export { SkillwaxError } from './model.ts';
export type { GateResult } from './report/gate-json.ts';
export type { GateOptions } from './workflows/gate/gate.ts';
export { gate } from './workflows/gate/gate.ts';
export type { ScanOptions, VerifyOptions, VerifyResult } from './workflows/library/library.ts';
export { fingerprint, scan, verify } from './workflows/library/library.ts';
