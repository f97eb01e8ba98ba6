/** A page's `ts` blocks make one program, and its `text` blocks say what that prints. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

const root = join(import.meta.dirname, '../../../..');
// Here the SDKs and the built packages resolve as they do in a user's project.
const scratch = mkdtempSync(join(import.meta.dirname, '../../node_modules/.examples-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

const PAGES = ['ai-sdk', 'openai-agents', 'langchain'];

function blocksOf(page, language) {
  const text = readFileSync(join(root, `docs/${page}.md`), 'utf8');
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, 'gm'))].map(
    ([, block]) => block,
  );
}

function node(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
  assert.doesNotMatch(stderr, /hardwon:/);
  return stdout;
}

writeFileSync(join(scratch, 'package.json'), '{ "type": "module" }');
writeFileSync(
  join(scratch, 'tsconfig.json'),
  JSON.stringify({ extends: '../../tsconfig.json', include: ['*/*.ts'] }),
);
for (const page of PAGES) {
  mkdirSync(join(scratch, page));
  writeFileSync(join(scratch, page, 'example.ts'), blocksOf(page, 'ts').join('\n'));
  writeFileSync(
    join(scratch, page, 'model.ts'),
    `import { scriptedModel } from '../../../src/sdks/scripted/${page}';
     import { deployer } from '../../../src/sdks/scripted/script';
     export const { model } = scriptedModel(deployer);`,
  );
}

test("the examples pass tsc, and the wrapper keeps the tools' types", () => {
  writeFileSync(
    join(scratch, 'ai-sdk/types.ts'),
    `${blocksOf('ai-sdk', 'ts')[0]}
     const { staticToolCalls } = await generateText({ ...plan, prompt: '' });
     // @ts-expect-error: a region is text
     const region: number | undefined = staticToolCalls[0]?.input.region;`,
  );
  node(scratch, join(root, 'node_modules/typescript/bin/tsc'));
});

for (const page of PAGES) {
  test(`docs/${page}.md prints what it says, and its second run is told of the first's failure`, () => {
    const [first, second, ...rest] = blocksOf(page, 'text');
    const run = () => node(join(scratch, page), '--import=tsx', 'example.ts');
    assert.equal(run(), first + rest.join(''));
    assert.equal(run(), second + rest.join(''));
  });
}
