import type { ScanResult } from '../model.ts';
import type { GateResult } from '../report/gate-json.ts';
import type { Trust } from '../signing/trust.ts';
import type { PortableSetup } from '../workflows/scan/scan-setup.ts';

/** What passes between the service and its worker processes. The private key never does. */

export interface WorkerConfig {
  setup: PortableSetup;
  trust: Trust;
}

export interface Job {
  kind: 'gate' | 'scan';
  body: Uint8Array;
  contentType: string;
  target: string;
}

export type Outcome = { gate: GateResult } | { scan: ScanResult } | { badRequest: string };
