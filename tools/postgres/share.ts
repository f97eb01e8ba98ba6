/** Runs the command in its arguments with one PostgreSQL server for all the tests under it. */
import { spawnSync } from 'node:child_process';
import { hasPostgres, PostgresServer } from './server';

const server = hasPostgres() ? new PostgresServer({ shared: true }) : undefined;
// Ctrl-C reaches the command too. This process stays, to remove the server.
process.on('SIGINT', () => {});
const { status } = spawnSync(process.argv.slice(2).join(' '), {
  shell: true,
  stdio: 'inherit',
  env: { ...process.env, HARDWON_TEST_POSTGRES: server?.folder },
});
server?.remove();
process.exitCode = status ?? 1;
