import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { After, Given, setDefaultTimeout, Then, When } from '@cucumber/cucumber';
import { formatGuidance } from '../../src';

const TOOLS = join(import.meta.dirname, '../../../../node_modules/.bin');
setDefaultTimeout(120_000);

function write(root, path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), `${text}\n`, { mode: 0o755 });
}

/** An agent that really runs commands and edits files, and reports each call to the service. */
function newPlan({ service, root }) {
  const plan = { project: 'shop', plan_id: randomUUID(), cwd: root };
  const call = (tool, path, input = {}) => ({
    ...plan,
    tool,
    input: { file_path: join(root, path), ...input },
  });
  return {
    async run(command) {
      const env = { ...process.env, PATH: TOOLS + delimiter + process.env.PATH, LC_ALL: 'C' };
      const { status, stdout, stderr } = spawnSync('sh', ['-c', command], {
        cwd: root,
        env,
        encoding: 'utf8',
      });
      await service.observe({ ...plan, command, exit_code: status, output: stdout + stderr });
      return status;
    },
    write(path, content) {
      write(root, path, content);
      return service.observe({ ...call('Write', path, { content }), outcome: 'ok' });
    },
    edit(path, old_string, new_string) {
      write(root, path, readFileSync(join(root, path), 'utf8').replace(old_string, new_string));
      return service.observe({ ...call('Edit', path, { old_string, new_string }), outcome: 'ok' });
    },
    check: (command, path) => service.check(command ? { ...plan, command } : call('Read', path)),
  };
}

async function runPlans(world, count, table) {
  for (let index = 0; index < count; index++) {
    const plan = newPlan(world);
    for (const [command] of table.raw()) await plan.run(command);
  }
}

function assertSays(guidance, text) {
  const said = formatGuidance(guidance);
  assert.ok(said.includes(text), `Expected ${text} in: ${said}`);
}

Given('a project with these files:', function (table) {
  this.root ??= realpathSync(mkdtempSync(join(tmpdir(), 'hardwon-project-')));
  for (const [path, text] of table.raw()) write(this.root, path, text);
});

After(function () {
  if (this.root) rmSync(this.root, { recursive: true, force: true });
});

When('the file {string} becomes {string}', function (path, text) {
  write(this.root, path, text);
});

When('a plan runs:', function (table) {
  return runPlans(this, 1, table);
});

When('{int} plans each run:', function (count, table) {
  return runPlans(this, count, table);
});

When(
  /^a plan writes "(.+)", checks it with `(.+)`, and edits it until that passes:$/,
  async function (path, command, table) {
    const plan = newPlan(this);
    await plan.write(
      path,
      table
        .rows()
        .map(([written]) => written)
        .join('\n'),
    );
    assert.notEqual(await plan.run(command), 0);
    for (const [written, edited] of table.rows()) await plan.edit(path, written, edited);
    assert.equal(await plan.run(command), 0);
  },
);

When('what the report offers is approved', async function () {
  const { pending } = await this.service.report({ project: 'shop' });
  assert.equal(pending.length, 1);
  await this.service.approve(pending[0].id);
});

Then(
  /^a new plan is warned before (?:`([^`]+)`|reading "([^"]+)") that "(.+)"$/,
  async function (command, path, text) {
    this.warning = await newPlan(this).check(command, path);
    assertSays(this.warning, text);
  },
);

Then(/^a new plan is not warned before (?:`(.+)`|reading "(.+)")$/, async function (command, path) {
  assert.equal(formatGuidance(await newPlan(this).check(command, path)), '');
});

Then(
  "that warning doesn't block, and isn't given after the plan's first edit of {string}",
  async function (path) {
    assert.ok(this.warning.matches.every(({ blocking }) => !blocking));
    const plan = newPlan(this);
    await plan.write(path, 'export {};');
    assert.deepEqual((await plan.check(undefined, path)).matches, []);
  },
);

Then('a new plan is told at its start that {string}', async function (text) {
  assertSays(await this.service.topLessons({ project: 'shop' }), text);
});

Then('the report says {string}', async function (line) {
  assert.equal((await this.service.report({ project: 'shop' })).set_aside_summary, line);
});
