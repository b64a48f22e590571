export type { GateResult } from '../../report/gate-json.ts';
export { countersigned, Gate, type Upload } from '../../workflows/gate-upload.ts';
export type { Decision } from '../gate.ts';
