import type { LoadedSetup } from './scan-setup.ts';

/** Each item's result, in order. A second read waits on a model, so with one several packets are under way at once. */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  { secondRead }: Pick<LoadedSetup, 'secondRead'>,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const underWay: Promise<Result>[] = [];
  for (const item of items) {
    const result = work(item);
    // Its failure is thrown when its turn comes.
    result.catch(() => {});
    if (underWay.push(result) >= (secondRead?.secondReadJobs ?? 1)) yield* underWay.splice(0, 1);
  }
  yield* underWay;
}
