import { expect, test } from '@jest/globals';
import { transcriptFolders } from './transcript-folders';

const HERE = { root: '/u/me/shop', home: '/u/me' };

test.each([
  [null, '/u/me/shop', '/u/me'],
  ['/u/me/shop/web', '/u/me/shop', '/u/me'],
  ['/u/me/shop/fix/web', '/u/me/shop/fix', '/u/me'],
  ['/u/me/shop/.claude/worktrees/gone/web', '/u/me/shop/.claude/worktrees/gone', '/u/me'],
  ['/u/me/shopping', '/u/me/shopping', '/u/me'],
  ['/Users/ann/code/shop', '/Users/ann/code/shop', '/Users/ann'],
])('a session that began in %s', (start, root, home) => {
  expect(transcriptFolders(start, ['/u/me/shop', '/u/me/shop/fix'], HERE)).toEqual({ root, home });
});
