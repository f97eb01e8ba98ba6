/** Keeps a statement far below either engine's limit on parameters. */
const BATCH_SIZE = 500;

export function* batches<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    yield items.slice(start, start + BATCH_SIZE);
  }
}
