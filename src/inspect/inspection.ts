import { type FileReport, type Gap, type Limits, messageOf, type Packet, type Span } from '../model.ts';
import { Budget, OverBudget } from '../packet/budget.ts';
import { limitOf } from '../packet/limits.ts';
import type { Platform } from '../packet/platform.ts';
import type { Language, Place } from '../rules/definitions.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { type NewText, type Origin, Text } from './text/text.ts';

/** What any text costs, however short it is. */
const BYTES_FOR_A_TEXT = 9000;
const WHOLE_FILE: Span = { start: 0, end: 0 };

export interface Derivation extends Omit<Origin, 'parent'> {
  content: string;
  language: Language;
  /** Such as `base64` or `hook command`. It is shown in findings. */
  how: string;
  places?: readonly Place[];
}

/** One packet under inspection: what inspectors are given, and what they find. */
export class Inspection {
  readonly packet: Packet;
  readonly rules: RuleSet;
  readonly platform: Platform;
  readonly limits: Limits;
  /** Every text, derived ones included. It grows while it is walked. */
  readonly texts: Text[] = [];
  /** Empty texts that carry the facts about a whole file or the packet. */
  readonly wholeFiles = new Map<string, Text>();
  readonly files = new Map<string, FileReport>();
  readonly gaps: Gap[];
  readonly budget: Budget;
  private readonly fileTexts = new Map<string, Text>();
  private readonly keptByJob = new Map<string, number>();
  private readonly gapKeys = new Set<string>();

  constructor(packet: Packet, rules: RuleSet, platform: Platform, limits: Limits) {
    this.packet = packet;
    this.rules = rules;
    this.platform = platform;
    this.limits = limits;
    this.budget = new Budget(limits, packet.files);
    this.gaps = [...packet.gaps];
  }

  /** Lists a file, or a container's member, with how it was read. */
  list(file: FileReport): void {
    this.files.set(file.path, file);
  }

  /** Adds the text of a file, or text drawn out of one. Every text inspector and rule will see it. Throws `OverBudget`. */
  read(given: Omit<NewText, 'origin'>): Text {
    const text = this.keep(given);
    if (!this.fileTexts.has(given.path)) this.fileTexts.set(given.path, text);
    return text;
  }

  /** The first text that was read for a path. */
  textAt(path: string): Text | undefined {
    return this.fileTexts.get(path);
  }

  /** Adds text decoded or cut from another. Past a bound it leaves a gap, and returns null. */
  derive(parent: Text, { span, map, ...derived }: Derivation): Text | null {
    const { path, sha256 } = parent;
    try {
      if (parent.depth >= limitOf('nestedEncodings', this.limits)) throw new OverBudget('nestedEncodings', this.limits);
      return this.keep({ ...derived, path, sha256, origin: { parent, span, map } });
    } catch (error) {
      this.failed(path, error);
      return null;
    }
  }

  /** Records a fact about a whole file, a link, or with the path `.` the packet. */
  fact(path: string, name: string, value = '', fix?: string): void {
    const sha256 = this.files.get(path)?.sha256 ?? null;
    const text = this.wholeFiles.get(path) ?? new Text({ path, sha256, content: '', language: 'text' }, this);
    this.wholeFiles.set(path, text);
    text.add(name, WHOLE_FILE, value, fix);
  }

  gap(path: string, reason: string): void {
    const key = `${path}\0${reason}`;
    if (!this.gapKeys.has(key)) this.gaps.push({ path, reason });
    this.gapKeys.add(key);
  }

  /** Runs one step. Its failure is a gap at that path, and costs no other step. */
  async attempt(path: string, step: () => void | Promise<void>): Promise<void> {
    try {
      await step();
    } catch (error) {
      this.failed(path, error);
    }
  }

  failed(path: string, error: unknown): void {
    this.gap(path, error instanceof OverBudget ? error.message : `an inspector failed: ${messageOf(error)}`);
  }

  /** What one decoder draws out of one file is a job, so that a flood of base64 leaves room for a hook's command. */
  private keep(given: NewText): Text {
    const { path, content, how } = given;
    const bytes = BYTES_FOR_A_TEXT + content.length * (/[^\0-\xff]/.test(content) ? 2 : 1);
    const job = `${path}\0${how}`;
    const kept = this.keptByJob.get(job) ?? 0;
    this.budget.keep(path, bytes, kept);
    this.keptByJob.set(job, kept + bytes);
    const text = new Text(given, this);
    this.texts.push(text);
    return text;
  }
}
