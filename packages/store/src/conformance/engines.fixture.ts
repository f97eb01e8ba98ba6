import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe } from '@jest/globals';
import { openStore, type Store, type StoreOptions } from '../store';
import { hasPostgres, PostgresServer } from '../../../../tools/postgres/server';

export interface TestEngine {
  name: 'SQLite' | 'PostgreSQL';
  /** A place where there is no store yet. */
  newLocation(): Promise<string>;
  /** Opens that store, or a new one. It is closed after the test. */
  open(location?: string, options?: StoreOptions): Promise<Store>;
  /** The PostgreSQL server, started on first use. */
  server(): PostgresServer;
}

/** Runs the cases on SQLite, and on a throw-away PostgreSQL. */
export function describeEngines(title: string, cases: (engine: TestEngine) => void) {
  for (const name of ['SQLite', 'PostgreSQL'] as const) {
    const run = name === 'SQLite' || hasPostgres() ? describe : describe.skip;
    run(`${title} on ${name}`, () => cases(useEngine(name)));
  }
}

/** Runs the cases on the in-memory repository too. `create` gives a new, empty one. */
export function describeConformance<Repository>(
  title: string,
  sources: { memory(): Repository; stored(store: Store): Repository },
  cases: (create: () => Promise<Repository>) => void,
) {
  describe(`${title} in memory`, () => cases(async () => sources.memory()));
  describeEngines(title, (engine) => cases(async () => sources.stored(await engine.open())));
}

/** Registers its own clean-up in the `describe` block that calls it. Cases that stop the server can't share it. */
export function useEngine(name: TestEngine['name'], { shared = true } = {}): TestEngine {
  const opened: Store[] = [];
  let folder: string | undefined;
  let server: PostgresServer | undefined;
  let files = 0;

  afterEach(async () => void (await Promise.all(opened.splice(0).map((store) => store.close()))));
  afterAll(() => {
    server?.remove();
    if (folder) rmSync(folder, { recursive: true, force: true });
  });

  const engine: TestEngine = {
    name,
    server: () => (server ??= new PostgresServer({ shared })),
    async newLocation() {
      if (name === 'PostgreSQL') return engine.server().createDatabase();
      folder ??= mkdtempSync(join(tmpdir(), 'hardwon-store-'));
      return join(folder, String(++files), 'store.db');
    },
    async open(location, options) {
      const store = await openStore(location ?? (await engine.newLocation()), options);
      opened.push(store);
      return store;
    },
  };
  return engine;
}
