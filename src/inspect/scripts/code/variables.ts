import type { Flow } from '../flow.ts';
import { isSensitive, type Value } from '../values.ts';
import type { Expression } from './expression.ts';
import type { Frame } from './frame.ts';

type Slot = [holder: Map<string, Value>, name: string];

/** Where values are kept: in a frame's variables, or in the fields of a class or module. */
export class Variables {
  /** Sensitive data was put where a function that has been read already may look for it. */
  hasLateTaints = false;
  private readonly flow: Flow;

  constructor(flow: Flow) {
    this.flow = flow;
  }

  /** Any branch may have been taken, so what was there before is not forgotten. */
  store([holder, name]: Slot, value: Value, frame: Frame): void {
    const earlier = holder.get(name);
    this.put([holder, name], earlier ? this.flow.either(earlier, value) : value, frame);
  }

  /** Changes the variable or field at the root of an expression such as `report.files[name]`. */
  update(target: Expression, frame: Frame, change: (owner: Value, isRoot: boolean) => Value): void {
    const found = this.slotOf(target, frame);
    const owner = found?.slot[0].get(found.slot[1]);
    if (!found || !owner) return;
    if (found.slot[0] === frame.variables) frame.changed.add(found.slot[1]);
    this.put(found.slot, change(owner, found.isExact), frame);
  }

  /** The variable or field that an expression names, or else the nearest one that it is part of. */
  slotOf(target: Expression, frame: Frame): { slot: Slot; isExact: boolean } | undefined {
    const keys: Expression[] = [];
    let root = target;
    for (; root.kind === 'member'; root = root.object) keys.push(root.key);
    if (root.kind !== 'name') return undefined;
    let slot: Slot = [frame.ownerOf(root.name).variables, root.name];
    for (const key of keys.reverse()) {
      const members: Map<string, Value> | undefined = slot[0].get(slot[1])?.members;
      if (!members || key.kind !== 'text') return { slot, isExact: false };
      slot = [members, key.text];
    }
    return { slot, isExact: true };
  }

  private put([holder, name]: Slot, value: Value, frame: Frame): void {
    this.flow.step(value.taints.length / 8);
    const count = (some: Value | undefined): number => some?.taints.filter(isSensitive).length ?? 0;
    if (holder !== frame.variables && count(value) > count(holder.get(name))) this.hasLateTaints = true;
    holder.set(name, value);
  }
}
