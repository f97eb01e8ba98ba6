import type { Database, Query } from '../agent';
import { label, unpack, type Fields } from '../json/loose';

export const database: Database = {
  name: 'opencode.db',

  async *sessions(query, project) {
    const plans = new Map<unknown, unknown>();
    const sessions = query('select id, parent_id, directory from session order by time_created');
    for (const { id, parent_id, directory } of sessions) {
      // A sub-agent's own sub-agent belongs to the plan that the user began.
      const parentID = plans.get(parent_id) ?? parent_id;
      plans.set(id, parentID);
      if (await project.owns({ cwd: label(directory) }))
        yield { header: { info: { id, parentID, directory } }, steps: messages(query, label(id)) };
    }
  },
};

function* messages(query: Query, session_id: string): Generator<Fields> {
  const sql = 'select id, data from message where session_id = ? order by time_created, id';
  for (const { id, data } of query(sql, session_id)) {
    const parts = query('select data from part where message_id = ? order by id', label(id));
    yield { info: unpack(data), parts: parts.map((part) => unpack(part.data)) };
  }
}
