import type { Text } from '../../text/text.ts';
import type { Flow } from '../flow.ts';
import type { Job } from '../regions.ts';
import { NO_TAINTS, type Value } from '../values.ts';

/** What the packet's own modules define, for the code that imports them. */
export class Imports {
  private readonly flow: Flow;
  private readonly modules = new Map<Text, Value>();

  private readonly unread = new Set<Text>();
  /** Those that took a module before it had been read, as in a circle of imports. */
  readonly early = new Set<Job>();

  constructor(flow: Flow) {
    this.flow = flow;
  }

  open(text: Text, members: Map<string, Value>): void {
    this.modules.set(text, { ...this.flow.unknown(), members });
    this.unread.add(text);
  }

  /** A JavaScript module is also whatever it has exported as a whole. */
  close(text: Text): void {
    this.unread.delete(text);
    const members = this.modules.get(text)?.members ?? new Map<string, Value>();
    const whole = members.get('exports');
    const exported = [
      ...(whole?.members ?? []),
      ...(whole?.items ?? []).map(({ label = '', value }) => [label, value] as const),
      ...Array.from(members, ([name, value]) => [name.startsWith('exports.') ? name.slice(8) : '', value] as const),
    ];
    for (const [name, value] of exported) members.set(name, value);
    if (!whole) return;
    members.set('default', whole);
    this.modules.set(text, { ...whole, taints: whole.items ? NO_TAINTS : whole.taints, items: undefined, members });
  }

  /** The packet's module that a job imports under this name. Of several that fit as well, all are taken. */
  named(job: Job, name: string): Value | undefined {
    const texts = job.imports.get(name);
    if (!texts) return undefined;
    if (texts.some((text) => this.unread.has(text))) this.early.add(job);
    const modules = texts.flatMap((text) => this.modules.get(text) ?? []);
    if (modules.length < 2) return modules[0];
    const members = new Map<string, Value>();
    for (const [key, value] of modules.flatMap((module) => [...(module.members ?? [])])) {
      const earlier = members.get(key);
      members.set(key, this.flow.use(earlier ? this.flow.either(earlier, value) : value));
    }
    return { ...this.flow.unknown(), members };
  }
}
