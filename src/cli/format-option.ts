import { Option } from 'commander';

export function formatOption(formats: readonly string[] = ['text', 'json']): Option {
  return new Option('--format <format>', 'how to print').choices(formats).default('text');
}
