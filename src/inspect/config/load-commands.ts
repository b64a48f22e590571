import type { Text } from '../text/text.ts';
import type { AutoRun, Command } from './auto-run.ts';
import { approves } from './grants.ts';

const INLINE = /(?<=^|\s)!`([^`]+)`/g;
/** Not the Markdown structure's fences: the loader finds these by pattern, inside another fence too. */
const BLOCK = /```!([\s\S]*?)(?:```|$)/g;
/** Quoted text that expands nothing, an escape, a redirection between streams, or what separates two commands. */
const SEPARATOR = /'[^']*'|"[^"`$\\]*"|\\.|\d?>&\d|&>|(\$\(|[;|&\n()`])/g;
const COST_OF_A_STEP = 20;

/** The `!` commands that Claude Code runs as it loads a skill, each step with whether the skill approves it itself. */
export function inspectLoadCommands(text: Text, grants: readonly string[], shell: string, run: AutoRun): void {
  const language = shell === 'powershell' ? 'powershell' : 'shell';
  const meter = run.inspection.budget.meter(text.path, text.content.length);
  for (const command of loadCommands(text.content)) {
    run.command(text, 'autorun.load-command', 'as the skill loads', { ...command, language });
    for (const step of stepsOf(command.code)) {
      meter.spend(COST_OF_A_STEP + grants.length * (1 + step.length / 100));
      const isGranted = grants.some((grant) => approves(grant, step));
      text.add(isGranted ? 'autorun.granted-step' : 'autorun.ungranted-step', command, step);
    }
  }
}

function loadCommands(content: string): Command[] {
  if (!content.includes('!`') && !content.includes('```!')) return [];
  return [...content.matchAll(INLINE), ...content.matchAll(BLOCK)]
    .map(({ 0: whole, 1: code = '', index }) => ({ start: index, end: index + whole.length, code: code.trim() }))
    .filter(({ code }) => code !== '');
}

/** Splits wherever another program could start. Too many parts only make a command look less plain. */
function stepsOf(code: string): string[] {
  return code
    .replace(SEPARATOR, (token, separator: string | undefined) => (separator ? '\0' : token))
    .split('\0')
    .map((step) => step.replace(/\s+/g, ' ').trim())
    .filter((step) => !/^["']*$/.test(step));
}
