/** The guide's first `ts` block and each SDK's make one program, and its `text` block says what that prints. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

const root = join(import.meta.dirname, '../../../..');
// Here the SDKs and the built packages resolve as they do in a user's project.
const scratch = mkdtempSync(join(import.meta.dirname, '../../node_modules/.examples-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

const SDKS = ['ai-sdk', 'openai-agents', 'langchain'];

function blocksOf(language) {
  const text = readFileSync(join(root, 'docs/own-agent.md'), 'utf8');
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, 'gm'))].map(
    ([, block]) => block,
  );
}

const [setUp, ...examples] = blocksOf('ts');
const programOf = (sdk) => setUp + examples.find((code) => code.includes(`integrations/${sdk}'`));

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
for (const sdk of SDKS) {
  mkdirSync(join(scratch, sdk));
  writeFileSync(join(scratch, sdk, 'example.ts'), programOf(sdk));
  writeFileSync(
    join(scratch, sdk, 'model.ts'),
    `import { scriptedModel } from '../../../src/sdks/scripted/${sdk}';
     import { deployer } from '../../../src/sdks/scripted/script';
     export const { model } = scriptedModel(deployer);`,
  );
}

test("the examples pass tsc, and the wrapper keeps the tools' types", () => {
  writeFileSync(
    join(scratch, 'ai-sdk/types.ts'),
    `${programOf('ai-sdk')}
     const { staticToolCalls } = await generateText({ ...plan, prompt: '' });
     // @ts-expect-error: a region is text
     const region: number | undefined = staticToolCalls[0]?.input.region;`,
  );
  node(scratch, join(root, 'node_modules/typescript/bin/tsc'));
});

for (const sdk of SDKS) {
  test(`the ${sdk} example prints what the guide says, and its second run is told of the first's failure`, () => {
    const [printed] = blocksOf('text');
    const run = () => node(join(scratch, sdk), '--import=tsx', 'example.ts');
    assert.equal(run(), printed);
    assert.equal(run(), printed.replace(/.*\n/, ''));
  });
}
