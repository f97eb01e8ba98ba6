import type Pg from 'pg';
import type { Row } from '../database/engine';

/**
 * Runs a statement that is in no transaction, with settings that hold for it alone. The two go out
 * as one message, so they share one round trip, one transaction and, behind a pooler, one server.
 *
 * @param settings a `select` of `set_config` calls.
 */
export function queryWithSettings(
  { Query }: typeof Pg,
  client: Pg.PoolClient,
  settings: string,
  statement: { text: string; values: unknown[] },
): Promise<Pg.QueryResult<Row>> {
  return new Promise((resolve, reject) => {
    const callback = (error: Error | null, results: [unknown, Pg.QueryResult<Row>]) =>
      error ? reject(error) : resolve(results[1]);
    const query = new Query({ ...statement, queryMode: 'extended', callback } as Pg.QueryConfig);
    const submit = query.submit.bind(query);
    query.submit = (connection) => {
      connection.stream.cork();
      connection.parse({ name: '', text: settings, types: [] }, true);
      connection.bind({}, true);
      connection.describe({ type: 'P' }, true);
      connection.execute({}, true);
      submit(connection);
      connection.stream.uncork();
    };
    client.query(query);
  });
}
