import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = 65534;

/** PostgreSQL won't run as root, and root ignores permissions, so some work is done as nobody. */
export const unprivileged = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

const binaries = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : []).map((version) =>
    join(DEBIAN_VERSIONS, version, 'bin'),
  ),
].find((folder) =>
  ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))),
);

/** Says so when it is false, and throws instead if HARDWON_REQUIRE_POSTGRES is 1. */
export function hasPostgres() {
  if (binaries) return true;
  const missing = `PostgreSQL's initdb is neither on PATH nor under ${DEBIAN_VERSIONS}`;
  if (process.env.HARDWON_REQUIRE_POSTGRES === '1') throw new Error(`${missing}.`);
  process.stderr.write(`Skipping the PostgreSQL cases: ${missing}.\n`);
  return false;
}

/** A throw-away server that listens only on a socket in its own temporary folder. */
export class PostgresServer {
  readonly folder: string;
  readonly data: string;
  readonly #settings: string;
  readonly #borrowed: boolean;

  /**
   * @param durable keeps `fsync` on, as a real server has it.
   * @param shared uses the server of the whole test run, if there is one. It must not be stopped.
   */
  constructor({ durable = false, shared = false } = {}) {
    const running = shared ? process.env.HARDWON_TEST_POSTGRES : undefined;
    this.#borrowed = running !== undefined;
    this.folder = running ?? mkdtempSync(join(tmpdir(), 'hardwon-pg-'));
    this.data = join(this.folder, 'data');
    this.#settings = `-k ${this.folder} -c listen_addresses= -c max_connections=300 -c fsync=${durable}`;
    if (this.#borrowed) return;
    if (unprivileged) chownSync(this.folder, unprivileged.uid, unprivileged.gid);
    this.#run('initdb', '-A', 'trust', '-U', 'hardwon', '-E', 'UTF8', '--no-locale', '--no-sync');
    this.start();
  }

  url(database: string, credentials = 'hardwon') {
    return `postgres://${credentials}@${encodeURIComponent(this.folder)}/${database}`;
  }

  /** The URL of a new, empty database. */
  async createDatabase(credentials?: string) {
    const name = `store_${randomUUID().replaceAll('-', '')}`;
    await queryPostgres(this.url('postgres'), `create database ${name}`);
    return this.url(name, credentials);
  }

  start() {
    this.#run('pg_ctl', 'start', '-w', '-l', join(this.folder, 'log'), '-o', this.#settings);
  }

  /** `immediate` is a crash: the next start recovers from the log. */
  stop(mode: 'fast' | 'immediate' = 'immediate') {
    this.#run('pg_ctl', 'stop', '-w', '-m', mode);
  }

  remove() {
    if (this.#borrowed) return;
    if (existsSync(join(this.data, 'postmaster.pid'))) this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  #run(program: string, ...args: string[]) {
    execFileSync(join(binaries ?? '', program), [...args, '-D', this.data], {
      ...unprivileged,
      cwd: this.folder,
      stdio: 'pipe',
    });
  }
}

/** Runs SQL past the store, as an administrator would. */
export async function queryPostgres(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}
