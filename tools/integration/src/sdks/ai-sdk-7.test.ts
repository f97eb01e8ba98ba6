/** Runs the AI SDK's tests again with `ai` standing for version 7, which needs Node 22. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

const is_recent = parseInt(process.versions.node) >= 22;
const node = is_recent ? process.execPath : process.env.HARDWON_OTHER_NODE;

const ALIAS = `import { registerHooks } from 'node:module';
  registerHooks({ resolve: (name, context, next) => next(name.replace(/^ai(?=$|\\/)/, 'ai7'), context) });`;

const RUNS = {
  'ai-sdk': [],
  'ai-sdk-replay': [],
  'ai-sdk-requests': [],
  'every-sdk': ['--test-name-pattern=^AI SDK'],
};

for (const [file, filter] of Object.entries(RUNS)) {
  test(`${file} passes with AI SDK 7`, { skip: !node && 'set HARDWON_OTHER_NODE' }, () => {
    const alias = `--import=data:text/javascript,${encodeURIComponent(ALIAS)}`;
    const { status, stdout, stderr } = spawnSync(
      node,
      ['--import=tsx', alias, '--test-reporter=tap', ...filter, `${file}.test.ts`],
      {
        cwd: import.meta.dirname,
        encoding: 'utf8',
        env: { ...process.env, NODE_TEST_CONTEXT: undefined, AI_SPECIFICATION: 'v4' },
      },
    );
    assert.equal(status, 0, stdout + stderr);
    assert.match(stdout, /^# pass [1-9]/m);
  });
}
