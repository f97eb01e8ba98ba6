import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after, before, test } from 'node:test';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const program =
  process.env.HARDWON_BIN ?? join(import.meta.dirname, '../../../../packages/cli/dist/hardwon.js');
const scratch = mkdtempSync(join(tmpdir(), 'hardwon-mcp-'));
const project = join(scratch, 'shop');
const env = {
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  HOME: scratch,
};
const client = new Client({ name: 'test', version: '1.0.0' });

async function call(name, input) {
  const result = await client.callTool({ name, arguments: input });
  assert.ok(!result.isError, JSON.stringify(result));
  assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
  return result.structuredContent;
}

// The server is started as `init` registers it, and from a subfolder, as an agent may.
before(async () => {
  mkdirSync(join(project, 'src'), { recursive: true });
  writeFileSync(join(project, 'src/discount.py'), 'def apply_discount(cents):\n    return cents\n');
  execFileSync('git', ['init', '-q'], { cwd: project, env });
  execFileSync(process.execPath, [program, 'init', '--json'], { cwd: project, env });
  const { hardwon } = JSON.parse(readFileSync(join(project, '.mcp.json'), 'utf8')).mcpServers;
  await client.connect(new StdioClientTransport({ ...hardwon, cwd: join(project, 'src'), env }));
});

after(async () => {
  await client.close();
  rmSync(scratch, { recursive: true });
});

test('no tool can destroy, file or run anything, and each has a schema for its result', async () => {
  const { tools } = await client.listTools();
  const writers = tools
    .filter(({ annotations }) => !annotations.readOnlyHint)
    .map(({ name }) => name);
  assert.deepEqual([tools.length, writers], [9, ['record_decision', 'record_lesson']]);
  for (const { annotations, outputSchema } of tools) {
    assert.deepEqual([annotations.destructiveHint, annotations.openWorldHint], [false, false]);
    assert.equal(outputSchema.type, 'object');
  }
});

test('a lesson is redacted, then warns a command and leads a brief', async () => {
  const secret = randomBytes(12).toString('hex');
  const fix = `make deploy works with --password ${secret}`;
  await call('record_lesson', {
    problem: 'The deploy script is gone',
    fix,
    command: 'npm run deploy',
  });

  const { likely_to_fail, guidance } = await call('check_command', { command: 'npm run deploy' });
  assert.ok(likely_to_fail && guidance.includes('make deploy') && !guidance.includes(secret));
  assert.equal((await call('check_command', { command: 'npm run lint' })).likely_to_fail, false);

  const { text, tokens } = await call('brief', { task: 'cap the discount', budget: 300 });
  assert.match(text, /PREVENTIVE GUIDANCE.*make deploy.*apply_discount/s);
  assert.ok(tokens <= 300);
});

test('context follows the files as they change', async () => {
  writeFileSync(join(project, 'src/refund.ts'), 'export function refundOrder() {}\n');
  assert.equal((await call('find_context', { task: 'refund an order' })).files[0], 'src/refund.ts');
});

test('a decision can be explained, and a correction reaches the next brief', async () => {
  const choice = {
    question: 'Round how?',
    chosen_option: 'Half up',
    context_data: { currency: 'EUR' },
  };
  const { decision_id } = await call('record_decision', choice);
  execFileSync(
    process.execPath,
    [program, 'correct', decision_id, '--mode', 'append', '--guidance', 'Round half to even'],
    { cwd: project, env, stdio: 'pipe' },
  );

  const explained = await call('explain_decision', { decision_id: decision_id.slice(0, -1) });
  assert.deepEqual(
    [explained.context, explained.corrections],
    ['{"currency":"EUR"}', ['Round half to even']],
  );
  assert.match((await call('brief', { task: 'rounding' })).text, /Round half to even/);
});

test('feedback is drafted from the last failed run', async () => {
  spawnSync(process.execPath, [program, 'run', '--', 'no-such-program'], { cwd: project, env });
  const { title, body } = await call('draft_feedback', { kind: 'bug', from_last_error: true });
  assert.match(title, /^\[bug\] /);
  assert.match(body, /no-such-program/);
});

test('a failure is a result that names its cause', async () => {
  const { isError, content } = await client.callTool({
    name: 'draft_feedback',
    arguments: { kind: 'aixgap', text: 'x' },
  });
  assert.equal(isError, true);
  assert.match(content[0].text, /aix-gap/);
});

test('a draft rule is tried, not adopted, and reflect keeps to its budget', async () => {
  const draft =
    'version: 1\nlessons: [{ pattern: No, triggers: ["command:git push"], enforce: deny }]';
  const { lessons } = await call('backtest', { draft });
  assert.deepEqual(
    lessons.map(({ pattern, matched }) => [pattern, matched]),
    [['No', 0]],
  );
  assert.equal((await call('check_command', { command: 'git push' })).likely_to_fail, false);
  assert.equal((await call('reflect', { budget: 0 })).tokens, 0);
});
