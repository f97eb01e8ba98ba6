import type { Toolchain } from './toolchain';

export const databases: Toolchain = {
  programs: {
    database: 'psql mysql mariadb sqlite3 duckdb sqlcmd mongosh mongo redis-cli clickhouse-client',
    harms: 'dropdb dropuser pg_restore pg_resetwal mongorestore',
  },
  formats: [
    { tool: 'mysql', pattern: /^ERROR (?<rule_id>\d{4}) \(\w+\)(?: at line \d+)?: (?<message>.+)/ },
    { tool: 'psql', pattern: /^psql:\S+:\d+: ERROR: +(?<message>.+)/ },
  ],
  lines: {
    passing: [
      /database system is (?:starting up|shutting down)|deadlock detected|being accessed by other users|SQLITE_BUSY|Can't reach database server/,
    ],
  },
};
