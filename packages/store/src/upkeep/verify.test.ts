import { expect, test } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import { describeEngines } from '../conformance/engines.fixture';
import { queryPostgres } from '../../../../tools/postgres/server';

describeEngines('Verify', (engine) => {
  test('names a table that is missing', async () => {
    const location = await engine.newLocation();
    const store = await engine.open(location);
    if (engine.name === 'SQLite') new Sqlite(location).exec('drop table pattern_notes').close();
    else await queryPostgres(location, 'drop table hardwon.pattern_notes');

    expect(await store.verify()).toEqual([
      { kind: 'file', message: expect.stringMatching(/is damaged .*pattern_notes/) },
    ]);
  });
});
