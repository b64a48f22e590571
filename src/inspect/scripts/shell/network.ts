import type { Flow } from '../flow.ts';
import { asLogin, constant, type Taint, taintsOf, union, type Value } from '../values.ts';

/** curl and wget: what is sent where, and where the answer is put. */
export function fetchWith(flow: Flow, program: string, args: readonly Value[], input: Value): Value {
  const addresses: Value[] = [];
  let payload: readonly Taint[] = [];
  let output: Value | undefined;
  let keepsName = program !== 'curl';
  // With this option the password signs the request, and is not sent.
  const isSigning = args.some(({ text }) => text === '--aws-sigv4');
  const rest = [...args];
  for (let word = rest.shift(); word; word = rest.shift()) {
    if (!word.text.startsWith('-')) {
      addresses.push(word);
      continue;
    }
    const { option, attached } = optionOf(flow, program, word);
    const operand = (): Value => attached ?? rest.shift() ?? constant('');
    const is = (kind: string): boolean =>
      flow.is(`sh-${kind}-option`, `${program} ${option.replace(/^-([A-Z])$/, '-^$1')}`);
    if (is('output')) output = operand();
    else if (is('body')) payload = union(payload, bodyTaints(flow, operand(), input));
    else if (is('upload')) payload = union(payload, fileTaints(flow, operand(), input));
    else if (isSigning && /^(?:-u|--user)$/.test(option)) operand();
    else if (is('header')) payload = union(payload, asLogin(operand().taints));
    else if (option === '--url') addresses.push(operand());
    else if (is('other')) operand();
    else if (/^-\w*O|^--remote-name$/.test(word.text)) keepsName = true;
  }
  const spelled = addresses.filter(({ text }) => text.includes('://'));
  const answers = (spelled.length > 0 ? spelled : addresses.slice(-1)).map((address) => {
    const answer = flow.send(address, payload);
    const target =
      output ??
      (keepsName
        ? constant(
            address.text
              .replace(/[?#].*/s, '')
              .split('/')
              .at(-1) ?? '',
          )
        : null);
    if (!target || target.text === '-') return answer;
    flow.write(target, answer.taints);
    return constant('');
  });
  return flow.unknown(taintsOf(answers));
}

/** The last option of a word such as `-sSLo`, `-qO-` or `--data=x`, and the operand that is joined to it. */
function optionOf(flow: Flow, program: string, word: Value): { option: string; attached?: Value } {
  const long = /^(--[\w.-]+)(?:=(.*))?$/s.exec(word.text);
  if (long)
    return { option: long[1] as string, attached: long[2] === undefined ? undefined : { ...word, text: long[2] } };
  const letters = Array.from(word.text.slice(1, 12));
  const index = letters.findIndex((letter) =>
    flow.is('sh-option-with-operand', `${program} -${letter.replace(/[A-Z]/, '^$&')}`),
  );
  if (index < 0) return { option: word.text };
  const text = word.text.slice(index + 2);
  return { option: `-${letters[index]}`, attached: text === '' ? undefined : { ...word, text } };
}

function bodyTaints(flow: Flow, body: Value, input: Value): readonly Taint[] {
  const path = /^(?:[\w[\]-]*=?)?[@<]([^;]+)/.exec(body.text)?.[1];
  if (path) return fileTaints(flow, { ...body, text: path }, input);
  return flow.matches('{code-key-field}["\\\\]{0,2}[ ]?[=:]', body.text) ? asLogin(body.taints) : body.taints;
}

function fileTaints(flow: Flow, path: Value, input: Value): readonly Taint[] {
  return path.text === '-' || path.text === '/dev/stdin' ? input.taints : flow.read(path);
}

/** scp and rsync send their sources when the last operand names another machine. */
export function copyRemotely(flow: Flow, args: readonly Value[]): void {
  const operands = args.filter(
    ({ text }, index) => !text.startsWith('-') && !/^-[ieoFP]$/.test(args[index - 1]?.text ?? ''),
  );
  const target = operands.pop();
  if (!target) return;
  const taints = operands.reduce<readonly Taint[]>((all, source) => union(all, flow.read(source)), []);
  const host = /^(?:[^\s/@:]+@)?([^\s/:]+):/.exec(target.text)?.[1];
  if (host) flow.send({ ...target, text: host }, taints);
  else flow.write(target, taints);
}

/** Programs whose first operand is a host, and that send it their input. */
export function talkTo(flow: Flow, args: readonly Value[], input: Value, isRawSocket: boolean): Value {
  const operands = args.filter(({ text }, index) => !/^(?:-|\d+$)/.test(text) && args[index - 1]?.text !== '-i');
  const host = operands.find(({ text }) => /@|^[\w:${}-]+\.[\w.${}-]+(?::\d+)?$/.test(text)) ?? operands[0];
  if (!host || args.some(({ text }) => text === '-U' || /^UNIX-/i.test(text))) return flow.unknown();
  const address = { ...host, text: host.text.replace(/^(?:.*@|(?:tcp|udp|openssl)[\w-]*:)/i, '') };
  const answer = flow.send(address, input.taints, 'socket');
  return isRawSocket ? answer : flow.unknown();
}
