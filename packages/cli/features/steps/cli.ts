/** Steps for any command: each scenario runs the built program in a scratch project of its own. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { After, Before, Given, setDefaultTimeout, Then, When } from '@cucumber/cucumber';

setDefaultTimeout(180_000);

const program = process.env.HARDWON_BIN ?? join(import.meta.dirname, '../../dist/hardwon.js');

Before(function () {
  this.scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hardwon-cli-')));
  this.project = join(this.scratch, 'project');
  this.bin = join(this.scratch, 'bin');
  const home = join(this.scratch, 'home');
  for (const folder of [this.project, this.bin, home]) mkdirSync(folder);

  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${program}" "$@"\n`;
  writeFileSync(join(this.bin, 'hardwon'), launcher, { mode: 0o755 });
  this.env = {
    PATH: this.bin + delimiter + process.env.PATH,
    HOME: home,
    XDG_CACHE_HOME: join(home, '.cache'),
    CLAUDE_CONFIG_DIR: join(home, '.claude'),
    CODEX_HOME: join(home, '.codex'),
    npm_config_update_notifier: 'false',
    GIT_AUTHOR_NAME: 'test',
    GIT_COMMITTER_NAME: 'test',
    EMAIL: 'test@example.com',
  };

  /** Runs a line of shell in the project, and keeps its result as `this.last`. */
  this.sh = (line, options = {}) => {
    const settings = { cwd: this.project, env: this.env, maxBuffer: Infinity, ...options };
    return (this.last = spawnSync('sh', ['-c', line], { ...settings, encoding: 'utf8' }));
  };
  /** Runs a line that prints an envelope, and gives its `data`. */
  this.data = (line, options) => JSON.parse(this.sh(line, options).stdout).data;
  this.write = (path, content) => {
    mkdirSync(dirname(join(this.project, path)), { recursive: true });
    writeFileSync(join(this.project, path), content);
  };
  this.sh('git init -q');
});

After(function () {
  rmSync(this.scratch, { recursive: true, force: true });
});

const everything = ({ stdout, stderr }) => stdout + stderr;

Given('the file {string}:', function (path, content) {
  this.write(path, `${content}\n`);
});

When(/^I (?:run|ran) `(.+)`$/, function (line) {
  this.sh(line);
});

Then('it exits with {int}', function (code) {
  assert.equal(this.last.status, code, everything(this.last));
});

Then('it prints {string}', function (text) {
  assert.ok(everything(this.last).includes(text), everything(this.last));
});

Then('it does not print {string}', function (text) {
  assert.ok(!everything(this.last).includes(text), everything(this.last));
});

Then('it is refused with {string}', function (cause) {
  assert.notEqual(this.last.status, 0);
  assert.ok(this.last.stderr.includes(cause), everything(this.last));
  assert.doesNotMatch(this.last.stderr, /^\s+at /m);
});

Then(/^the envelope's `(.+)` is `(.+)`$/, function (path, json) {
  const value = path.split('.').reduce((part, key) => part?.[key], JSON.parse(this.last.stdout));
  assert.deepEqual(value, JSON.parse(json), this.last.stdout);
});

Then(/^"(.+)" (exists|does not exist)$/, function (path, state) {
  assert.equal(existsSync(join(this.project, path)), state === 'exists');
});

Then('hardwon has created nothing', function () {
  for (const path of ['.hardwon', '.git/hardwon'])
    assert.ok(!existsSync(join(this.project, path)), path);
});
