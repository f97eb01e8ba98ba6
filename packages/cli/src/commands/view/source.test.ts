import { expect, test } from '@jest/globals';
import { viewerSource } from './source';

const project = { root: '/shop', local_dir: '/shop/.git/hardwon', settings: {} };

test.each([
  ['/shop/.git/hardwon/hardwon.db', undefined],
  ['/data/team.db', '/data/team.db'],
  ['postgres://ada:hunter2@db/shop?sslmode=require', 'postgres://ada@db/shop?sslmode=require'],
  ['postgres://db/shop?password=hunter2', 'postgres://db/shop'],
  ['postgres://ada:12/hunter@db/shop', undefined],
])('for the store %s, copied commands name %s', (store_location, named) => {
  expect(viewerSource({ project, store_location }, {}).store).toBe(named);
});
