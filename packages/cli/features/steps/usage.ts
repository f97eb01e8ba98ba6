import assert from 'node:assert/strict';
import { Then } from '@cucumber/cucumber';

Then("every command's help shows an example and the --json option", function () {
  const lines = ['hardwon'];
  for (const line of lines) {
    const { stdout } = this.sh(`${line} --help`);
    assert.match(stdout, /Example:\n +\$ .*hardwon /, line);
    assert.match(stdout, /--json/, line);
    const listing = stdout.replace(/^(Arguments|Options|Example):\n(.+\n)+/gm, '');
    const names = [...listing.matchAll(/^ {2}([a-z]+)[ |]/gm)].map(([, name]) => name);
    lines.push(...names.filter((name) => name !== 'help').map((name) => `${line} ${name}`));
  }
  assert.ok(lines.includes('hardwon scenario verify'), lines.join('\n'));
});
