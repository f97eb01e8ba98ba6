import { mkdirSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { claude, codex, jsonLines, readPaths, removeScratchFolders } from '../logs.fixture';
import { save, scratchFolder } from '../logs.fixture';
import { findHistory } from './history';

afterAll(removeScratchFolders);

test("only this project's sessions are found, wherever in it they began", async () => {
  const home = scratchFolder();
  const [root, worktree] = [join(home, 'my.shop'), join(home, 'fix')];
  const session = (name, cwd, filedUnder = cwd) =>
    save(
      jsonLines([{ type: 'summary' }, claude.turn('user', 'Hi', { cwd })]),
      join(home, '.claude/projects', filedUnder.replace(/[^a-z0-9]/gi, '-'), `${name}.jsonl`),
    );
  const rollout = (name, cwd) =>
    save(jsonLines([codex.header(cwd)]), join(home, `cx/sessions/2026/03/${name}.jsonl`));
  save('ref: refs/heads/main', join(root, 'vendor/.git/HEAD'));
  mkdirSync(join(home, 'my-shop'));

  session('top', root);
  session('top/subagents/agent', root);
  session('subfolder', join(root, 'web'));
  session('worktree', worktree);
  session('moved', '/nowhere/shop', root);
  session('same-folder-name', join(home, 'my-shop'));
  session('sibling', `${root}-admin`);
  session('nested-repository', join(root, 'vendor'));
  rollout('rollout', join(root, 'web'));
  rollout('parent', home);

  const env = { CODEX_HOME: join(home, 'cx') };
  const { paths } = await findHistory({ roots: [root, worktree], home, env });

  expect(paths.map((path) => basename(path, '.jsonl')).sort()).toEqual([
    ...['agent', 'moved', 'rollout', 'subfolder', 'top', 'worktree'],
  ]);
});

test('files are read once each, oldest session first', async () => {
  const folder = scratchFolder();
  for (const [sessionId, timestamp] of [
    ['a', '2026-03-02T00:00:00Z'],
    ['b', '2026-03-01T00:00:00Z'],
  ])
    save(jsonLines([claude.turn('user', 'Hi', { sessionId, timestamp })]), join(folder, sessionId));
  symlinkSync(folder, join(folder, 'loop'));
  const { plans, problems } = await readPaths(folder, join(folder, 'a'), join(folder, 'gone'));

  expect(plans.map(({ plan_id }) => plan_id)).toEqual(['b', 'a']);
  expect(problems).toMatchObject([{ kind: 'bad_file', cause: 'does not exist' }]);
});

test('a session in a folder that is gone is found by its remote, its past root or its files', async () => {
  const home = scratchFolder();
  const root = join(home, 'shop');
  const files = ['a', 'b', 'c', 'd', 'e'].map((name) => `src/${name}.ts`);
  for (const file of files) save('', join(root, file));
  mkdirSync(join(home, 'reused'));
  const session = (name, cwd, opened = []) => {
    const reads = opened.map((file) => ({
      type: 'tool_use',
      input: { file_path: join(cwd, file) },
    }));
    save(
      jsonLines([claude.turn('assistant', reads, { cwd })]),
      join(home, `.claude/projects/p/${name}.jsonl`),
    );
  };
  const rollout = (name, cwd, repository_url) =>
    save(
      jsonLines([codex.line('session_meta', { id: name, cwd, git: { repository_url } })]),
      join(home, `.codex/sessions/${name}.jsonl`),
    );

  rollout('yes-remote', '/gone/worktree', 'ours');
  rollout('no-other-remote', '/gone/2/shop', 'theirs');
  rollout('no-removed-inner-repository', join(root, 'vendor'), 'theirs');
  session('yes-beside-a-rollout', '/gone/worktree/src');
  session('yes-remembered', '/gone/before');
  session('no-folder-reused', join(home, 'reused'));
  session('yes-moved', '/gone/3/shop', files.slice(0, 1));
  session('no-same-name', '/gone/4/shop', ['lib/other.py']);
  session('yes-renamed', '/gone/store', files);
  session('no-few-files', '/gone/blog', files.slice(0, 2));

  const { paths } = await findHistory({
    roots: [root],
    former_roots: ['/gone/before', join(home, 'reused')],
    hasRemote: (url) => url === 'ours',
    home,
    env: {},
  });
  expect(paths.map((path) => basename(path, '.jsonl')).sort()).toEqual(
    ['beside-a-rollout', 'moved', 'remembered', 'remote', 'renamed'].map((name) => `yes-${name}`),
  );
});
