import type { Flow } from '../flow.ts';
import { constant, type Item, isKnown, NOTHING, tainted, taintsOf, type Value, valuesOf } from '../values.ts';

const PLACEHOLDER = /%[sdr]|\{\w{0,40}\}/g;

/** The result of one of the languages' own methods on strings and lists, where it can be worked out. */
export function methodResult(flow: Flow, method: string, receiver: Value, args: readonly Item[]): Value | undefined {
  const values = valuesOf(args);
  const [first = NOTHING, second = NOTHING] = values;
  if (receiver === NOTHING) return undefined;
  switch (method) {
    case 'with_name':
    case 'joinpath':
    case 'concat':
      return receiver.items ? undefined : flow.join([receiver, ...values], method === 'concat' ? '' : '/');
    case 'join': {
      const [list, separator] = receiver.items ? [receiver, first] : [first, receiver];
      flow.step(list.items?.length ?? 0);
      return list.items && tainted(flow.join(valuesOf(list.items), separator.text), list.taints);
    }
    case 'split':
      if (!isKnown(receiver) || !isKnown(first)) return undefined;
      return listOf(flow, receiver, receiver.text.split(args.length > 0 ? first.text : /\s+/));
    case 'reverse':
      flow.step(receiver.items?.length ?? receiver.text.length / 16);
      if (receiver.items) return { ...receiver, items: receiver.items.toReversed() };
      return isKnown(receiver)
        ? { ...receiver, text: Array.from(receiver.text).reverse().join(''), isAssembled: true }
        : undefined;
    case 'replace':
    case 'replaceAll': {
      if (!isKnown(receiver) || !isKnown(first) || first.text === '') return undefined;
      const pieces = valuesOf(listOf(flow, receiver, receiver.text.split(first.text)).items);
      return tainted(flow.join(pieces, second.text), second.taints);
    }
    case 'values':
    case 'items':
      return (
        receiver.items && {
          ...flow.unknown(receiver.taints),
          items: receiver.items.map((item) => entryOf(flow, method, item)),
        }
      );
    case 'format':
      return formatted(flow, receiver, args.length === 1 && first.items ? first.items : args);
    default:
      return undefined;
  }
}

function entryOf(flow: Flow, method: string, { label = '', value }: Item): Item {
  flow.step();
  if (method === 'values') return { value };
  return { value: { ...flow.unknown(value.taints), items: [{ value: constant(label) }, { value }] } };
}

function listOf(flow: Flow, { taints }: Value, pieces: readonly string[]): Value {
  flow.step(pieces.length);
  return { ...flow.unknown(taints), items: pieces.map((text) => ({ value: { text, taints } })) };
}

function formatted(flow: Flow, template: Value, args: readonly Item[]): Value {
  const placeholders = Array.from(template.text.matchAll(PLACEHOLDER), ([written]) => written);
  if (!isKnown(template) || placeholders.length === 0) return flow.unknown(taintsOf([template, ...valuesOf(args)]));
  flow.step(placeholders.length * args.length);
  const parts = template.text.split(PLACEHOLDER).flatMap((text, index) => {
    const key = placeholders[index]?.slice(1, -1);
    const given = args.find(({ label }) => label === key) ?? args[key && /^\d+$/.test(key) ? Number(key) : index];
    return key === undefined ? [constant(text)] : [constant(text), given?.value ?? flow.unknown()];
  });
  return tainted(flow.join(parts), template.taints);
}
