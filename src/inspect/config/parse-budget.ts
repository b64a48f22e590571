import { TreeTooLarge } from './tree.ts';

/** Room for the frontmatter of several thousand skills, or for 8 MiB of JSON. */
const ALLOWANCE = 1_000_000;
const JSON_CHARACTERS_A_UNIT = 8;
/** Invalid YAML is parsed again with repairs, and once more key by key. */
const INVALID_YAML_FACTOR = 4;

/** Each configuration file has a limit. This bounds the parsing of all of a packet's together. */
export class ParseBudget {
  private left = ALLOWANCE;

  check(): void {
    if (this.left < 0) throw new TreeTooLarge('the packet has too much frontmatter and configuration to parse it all');
  }

  spendOnJson(source: string): void {
    this.left -= source.length / JSON_CHARACTERS_A_UNIT;
  }

  /** The parser's time goes with punctuation and spaces, and hardly with letters. */
  spendOnYaml(source: string, isValid: boolean): void {
    this.left -= source.replace(/[^\0-/:-@[-`{-~]+/g, '').length * (isValid ? 1 : INVALID_YAML_FACTOR);
  }
}
