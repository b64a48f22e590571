import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { RuleSet } from '../rules/rule-set.ts';
import { TOOL } from '../tool.ts';

/** One answered request. Every field is the service's own word or a digest, so none can hold packet text. */
export interface Answered {
  id: string;
  method: string;
  route: string;
  status: number;
  milliseconds: number;
  bytes?: number;
  fingerprint?: string | null;
  verdict?: string;
  decision?: string;
  reasons?: string[];
  error?: string;
}

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];

export class Metrics {
  readonly registry = new Registry();
  private readonly requests = this.counter('requests', 'Requests answered.', ['route', 'status']);
  private readonly decisions = this.counter('decisions', 'Decisions of the gate.', ['decision']);
  private readonly verdicts = this.counter('verdicts', 'Verdicts of scans.', ['verdict']);
  private readonly durations = new Histogram({
    name: 'skillwax_request_duration_seconds',
    help: 'Time from the headers to the answer.',
    labelNames: ['route'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  constructor(rules: RuleSet, read: { activeJobs(): number; heldBytes(): number }) {
    collectDefaultMetrics({ register: this.registry });
    this.gauge('active_jobs', 'Uploads being scanned, or waiting for a worker.', read.activeJobs);
    this.gauge('upload_bytes', 'Bytes of uploads in memory.', read.heldBytes);
    const labels = { version: TOOL.version, rules_version: rules.version, rules_digest: rules.digest };
    const info = { name: 'skillwax_info', help: 'What is running.', labelNames: Object.keys(labels) };
    new Gauge({ ...info, registers: [this.registry] }).set(labels, 1);
  }

  record({ route, status, milliseconds, decision, verdict }: Answered): void {
    this.requests.inc({ route, status });
    this.durations.observe({ route }, milliseconds / 1000);
    if (decision) this.decisions.inc({ decision });
    if (verdict) this.verdicts.inc({ verdict });
  }

  private counter(name: string, help: string, labelNames: string[]): Counter {
    return new Counter({ name: `skillwax_${name}_total`, help, labelNames, registers: [this.registry] });
  }

  private gauge(name: string, help: string, read: () => number): void {
    const collect = (): void => gauge.set(read());
    const gauge: Gauge = new Gauge({ name: `skillwax_${name}`, help, registers: [this.registry], collect });
  }
}
