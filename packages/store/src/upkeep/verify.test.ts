import { expect, test } from '@jest/globals';
import { runSqlite } from '../sqlite/driver.fixture';
import { describeEngines } from '../conformance/engines.fixture';
import { queryPostgres } from '../../../../tools/postgres/server';

describeEngines('Verify', (engine) => {
  test('names a table that is missing', async () => {
    const location = await engine.newLocation();
    const store = await engine.open(location);
    if (engine.name === 'SQLite') runSqlite(location, 'drop table pattern_notes');
    else await queryPostgres(location, 'drop table hardwon.pattern_notes');

    expect(await store.verify()).toEqual([
      { kind: 'file', message: expect.stringMatching(/is damaged .*pattern_notes/) },
    ]);
  });
});
