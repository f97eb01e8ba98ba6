import { expect, test } from '@jest/globals';
import { Ownership } from '../find/ownership';
import { database } from './database';

test("only this project's sessions are read, and every sub-agent joins the plan that the user began", async () => {
  const rows = [
    { id: 'ours', parent_id: null, directory: '/srv/shop' },
    { id: 'theirs', parent_id: null, directory: '/srv/other' },
    { id: 'child', parent_id: 'ours', directory: '/srv/shop' },
    { id: 'grandchild', parent_id: 'child', directory: '/srv/shop/web' },
  ];
  const found = [];
  for await (const { header } of database.sessions(
    () => rows,
    new Ownership({ roots: ['/srv/shop'] }),
  ))
    found.push([header.info.id, header.info.parentID]);

  expect(found).toEqual([
    ['ours', null],
    ['child', 'ours'],
    ['grandchild', 'ours'],
  ]);
});
