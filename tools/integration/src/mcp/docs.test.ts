/** The examples on the pages for hooks and MCP, which start the built CLI as `hardwon`. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';

const root = join(import.meta.dirname, '../../../..');
// Here the MCP client resolves as it does in a user's project.
const scratch = mkdtempSync(join(import.meta.dirname, '../../node_modules/.examples-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

const PRINTED = {
  agents: /additionalContext.*pnpm install/,
  'reference/mcp': /likely_to_fail: true.*pnpm install works/s,
};

const env = { PATH: scratch + delimiter + process.env.PATH, HOME: scratch };
const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, env, encoding: 'utf8' });

symlinkSync(join(root, 'packages/cli/dist/hardwon.js'), join(scratch, 'hardwon'));
writeFileSync(join(scratch, 'package.json'), '{ "type": "module" }');
writeFileSync(
  join(scratch, 'tsconfig.json'),
  '{ "extends": "../../tsconfig.json", "include": ["**/*.ts"] }',
);

for (const page of Object.keys(PRINTED)) {
  const [, example] = /^```ts\n(.*?)^```$/ms.exec(
    readFileSync(join(root, `docs/${page}.md`), 'utf8'),
  );
  // A repository of its own, or hardwon would take the checkout for the project.
  mkdirSync(join(scratch, page), { recursive: true });
  execFileSync('git', ['init', '-q'], { cwd: join(scratch, page) });
  writeFileSync(join(scratch, page, 'example.ts'), example);
}

test('the examples pass tsc', () => {
  assert.equal(node(scratch, join(root, 'node_modules/typescript/bin/tsc')), '');
});

for (const [page, printed] of Object.entries(PRINTED)) {
  test(`docs/${page}.md teaches a lesson and gets it back`, () => {
    assert.match(node(join(scratch, page), '--import=tsx', 'example.ts'), printed);
  });
}
