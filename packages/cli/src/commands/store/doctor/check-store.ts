import { accessSync, constants, statfsSync, statSync } from 'node:fs';
import { HardwonError } from '@hardwon/core-types';
import { isPostgresUrl, openStore, StoreError } from '@hardwon/store';
import { storeInWorkTree } from '../../../project/take-over';
import type { Session } from '../../../session';
import type { Check, Finding } from './check';
import { fixForDamage, fixForError, nearestFolder } from './store-fixes';

/** Far longer than any one write, and short enough to wait for. */
const TIMEOUT_MS = 3000;
/** About what SQLite's log takes before it is folded into the file. */
const LEAST_FREE_BYTES = 4 * 2 ** 20;

export const checkStore: Check = {
  name: 'store',
  async run(session) {
    // Faulty settings are not the store's fault, so they are read out here.
    const location = session.store_location;
    const earlier = session.is_local && storeInWorkTree(session.project);
    const finding = earlier && (await check(session, earlier, true));
    // The next command takes a sound one over.
    if (finding && (finding.problems.length > 0 || !session.has_store)) return finding;
    return check(session, location, session.has_store);
  },
};

function check(session: Session, location: string, exists: boolean): Promise<Finding> {
  return examine(session, location, exists).catch((error: unknown) => {
    if (!(error instanceof HardwonError)) throw error;
    const fix = fixForError(session, error.code, location);
    return { summary: '', problems: [{ message: error.message, fix }] };
  });
}

async function examine(session: Session, location: string, exists: boolean): Promise<Finding> {
  const store = await openStore(location, { readonly: true, timeout_ms: TIMEOUT_MS });
  const damage = await store.verify().finally(() => store.close());
  const problems = damage.map((found) => ({
    message: found.message,
    fix: fixForDamage(session, found, location),
  }));
  if (problems.length > 0 || isPostgresUrl(location)) return { summary: store.location, problems };

  await checkWritable(location, exists);
  const summary = exists
    ? `${location}, ${(statSync(location).size / 1e6).toFixed(1)} MB`
    : `none yet at ${location}`;
  return { summary, problems };
}

async function checkWritable(path: string, exists: boolean): Promise<void> {
  const folder = nearestFolder(path);
  try {
    for (const place of exists ? [folder, path] : [folder]) accessSync(place, constants.W_OK);
  } catch (error) {
    throw new StoreError('store_readonly', path, (error as Error).message);
  }
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < LEAST_FREE_BYTES) throw new StoreError('store_full', path);
  if (!exists || statSync(path).size === 0) return;

  // An empty transaction takes the write lock, and writes nothing.
  const store = await openStore(path, { timeout_ms: TIMEOUT_MS });
  await store.transaction(async () => undefined).finally(() => store.close());
}
