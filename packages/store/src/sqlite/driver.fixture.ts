import { openFile } from './driver';

/** Runs SQL past the store, as another program would. The file stays open. */
export function holdSqlite(path, sql) {
  const file = openFile(path);
  file.exec(sql);
  return file;
}

export const runSqlite = (path, sql) => holdSqlite(path, sql).close();
