import { HardwonError } from '@hardwon/core-types';
import { openStore, type Store } from '@hardwon/store';
import type { Session } from '../../session';

/**
 * Works on the store without creating `.hardwon/` or reading the lessons, so that upkeep still runs
 * when those are at fault. A project that has no store yet is seen as empty.
 */
export async function withExistingStore<Result>(
  session: Session,
  { readonly }: { readonly: boolean },
  use: (store: Store) => Promise<Result>,
): Promise<Result> {
  await session.catchUp();
  const location = session.store_location;
  // A mistyped path must not pass for an empty backup, or for a store that holds no secret.
  if (!session.has_store && !session.is_local)
    throw new HardwonError('not_found', `There is no store at ${location}.`);

  const store = await openStore(session.has_store ? location : ':memory:', { readonly });
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}
