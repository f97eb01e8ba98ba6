import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Then, When } from '@cucumber/cucumber';
import { fingerprintFailure, judgeOutcome } from '../../src';

When(/^the shell runs `(.+)`$/, function (command) {
  const cwd = mkdtempSync(join(tmpdir(), 'hardwon-fingerprint-'));
  const { status, stdout } = spawnSync('sh', ['-c', `exec 2>&1; ${command}`], {
    cwd,
    encoding: 'utf8',
  });
  rmSync(cwd, { recursive: true });
  this.runs = [...(this.runs ?? []), { command, exit_code: status, output: stdout }];
});

Then('the runs have {int} kind(s) and {int} signature(s)', function (kinds, signatures) {
  const fingerprints = this.runs.map(fingerprintFailure);
  assert.equal(new Set(fingerprints.map(({ kind }) => kind)).size, kinds);
  assert.equal(new Set(fingerprints.map(({ signature }) => signature)).size, signatures);
});

Then("the cause's line is {string}", function (line) {
  assert.equal(fingerprintFailure(this.runs[0]).line, line);
});

Then('the run exited {int} and is judged {string}', function (code, outcome) {
  assert.equal(this.runs[0].exit_code, code);
  assert.equal(judgeOutcome(this.runs[0]), outcome);
});
