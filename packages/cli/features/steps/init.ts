import assert from 'node:assert/strict';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Given, Then, When } from '@cucumber/cucumber';
import { parse as parseToml } from 'smol-toml';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const own_hook = { matcher: 'Bash', hooks: [{ type: 'command', command: './audit.sh' }] };

const OWN_FILES = {
  '.claude/settings.json': json({ model: 'モデル', hooks: { PreToolUse: [own_hook] } }),
  '.mcp.json': json({ mcpServers: { docs: { command: 'docs-server' } } }),
  '.codex/config.toml': '# mine\n[mcp_servers.docs]\ncommand = "docs-server"',
  'AGENTS.md': '# Agents\n\nRun the tests.\n',
};

const WAYS_TO_SAVE = {
  plainly: (text) => text,
  'with CRLF and a byte-order mark': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'on one line': (text) => (text.startsWith('{') ? JSON.stringify(JSON.parse(text)) : text),
  'with tabs': (text) => text.replaceAll('  ', '\t'),
};

const read = (world, path) => readFileSync(join(world.project, path), 'utf8');

Given(/^settings of the user's own, saved (.+)$/, function (how) {
  this.own_files = Object.entries(OWN_FILES).map(([path, text]) => [path, WAYS_TO_SAVE[how](text)]);
  for (const [path, text] of this.own_files) this.write(path, text);
});

Then("the user's settings still stand beside ours", function () {
  const { model, hooks } = JSON.parse(read(this, '.claude/settings.json').trim());
  assert.deepEqual([model, hooks.PreToolUse[0], hooks.PreToolUse.length], ['モデル', own_hook, 2]);
  assert.deepEqual(Object.keys(JSON.parse(read(this, '.mcp.json').trim()).mcpServers), [
    'docs',
    'hardwon',
  ]);
  assert.deepEqual(Object.keys(parseToml(read(this, '.codex/config.toml').trim()).mcp_servers), [
    'docs',
    'hardwon',
  ]);
  assert.match(read(this, 'AGENTS.md'), /Run the tests\..*hardwon:start/s);
});

Then("the user's files are as they were", function () {
  for (const [path, text] of this.own_files) assert.equal(read(this, path), text);
});

Given('no agent is installed', function () {
  const folders = process.env.PATH.split(delimiter);
  symlinkSync(process.execPath, join(this.bin, 'node'));
  for (const name of 'sh git cat cmp cp find grep ln mkdir mv sed touch xargs echo'.split(' '))
    symlinkSync(folders.map((folder) => join(folder, name)).find(existsSync), join(this.bin, name));
  this.env.PATH = this.bin;
});

Given('the settings that version 0.1 wrote', function () {
  const command =
    'PATH="$PATH:${CLAUDE_PROJECT_DIR:-.}/node_modules/.bin:${CLAUDE_PROJECT_DIR:-.}/.hardwon/bin"; ' +
    'if command -v hardwon >/dev/null 2>&1; then hardwon hook; fi; exit 0';
  const groups = [{ hooks: [{ type: 'command', command, timeout: 5 }] }];
  this.write('.claude/settings.json', json({ hooks: { PreToolUse: groups, PostToolUse: groups } }));
  this.write('.mcp.json', json({ mcpServers: { hardwon: { command: 'hardwon', args: ['mcp'] } } }));
});

/** Without the scenario's launcher, the workspace's, or a global install. */
const BARE_PATH = '/nowhere';

When('init is run by a copy that is not on PATH', function () {
  this.sh(`PATH=${BARE_PATH} "${this.bin}/hardwon" init`);
});

When('the configured hook is run with hardwon not on PATH', function () {
  const { command } = JSON.parse(read(this, '.claude/settings.json')).hooks.UserPromptSubmit[0]
    .hooks[0];
  const event = { hook_event_name: 'UserPromptSubmit', session_id: 'a', prompt: 'hello' };
  this.sh(`PATH=${BARE_PATH}; ${command}`, {
    cwd: this.scratch,
    env: { ...this.env, CLAUDE_PROJECT_DIR: this.project },
    input: JSON.stringify(event),
  });
});
