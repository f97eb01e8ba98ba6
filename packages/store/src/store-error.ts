import { HardwonError } from '@hardwon/core-types';

/** For each code: what is wrong with the store, and what to do about it. */
const FAULTS = {
  not_a_store: ["isn't a hardwon store", 'It was left as it is. Name another place for the store.'],
  store_locked: ['is locked by another process', 'Try again when that one has finished.'],
  store_corrupt: ['is damaged', 'Restore it from a backup, or move it away to start a new one.'],
  store_full: ["can't grow, because its disk is full", 'Free some space and try again.'],
  store_readonly: ["can't be written to", 'Allow writing there, or name another store.'],
  store_unreachable: ["can't be reached", 'Check its location and that it is up, then try again.'],
  store_denied: ['refused access', 'Check the user name, the password and their privileges.'],
  store_limit: ["can't hold a value that large", 'Nothing was written.'],
  store_closed: ['has been closed', 'Open it again.'],
  no_driver: [
    "can't be opened, because this Node has no SQLite",
    'Use Node 22.16 or later, or build better-sqlite3: npm rebuild better-sqlite3',
  ],
  store_failed: ['reported a fault', 'Try again, and run "hardwon doctor" if it goes on.'],
} satisfies Record<string, [problem: string, remedy: string]>;

export type StoreErrorCode = keyof typeof FAULTS;

/** The store couldn't do what was asked. Its message never holds a password. */
export class StoreError extends HardwonError {
  protected static override readonly kind: string = 'StoreError';

  declare readonly code: StoreErrorCode;

  /** @param detail the cause, in the engine's words or ours. */
  constructor(
    code: StoreErrorCode,
    location: string,
    detail?: string,
    remedy: string = FAULTS[code][1],
  ) {
    const [problem] = FAULTS[code];
    super(code, `${location} ${problem}${detail ? ` (${detail})` : ''}. ${remedy}`);
  }
}
