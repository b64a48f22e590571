import { InvalidArgumentError } from 'commander';

/** Commander's parser for a whole number in a range. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function dollars(text: string): number {
  if (/^\$?\d*\.?\d+$/.test(text)) return Number(text.replace('$', ''));
  throw new InvalidArgumentError('It must be an amount of US dollars, such as 5 or 0.50.');
}
