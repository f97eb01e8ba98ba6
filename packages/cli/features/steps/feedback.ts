import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Given, Then, When } from '@cucumber/cucumber';

const FAKE_GH = `#!/bin/sh
cat > /dev/null
if [ "$2" = list ]; then echo '[]'; else echo "https://github.com/$4/issues/1"; fi
`;

Given('a fake gh that files issues', function () {
  writeFileSync(join(this.bin, 'gh'), FAKE_GH, { mode: 0o755 });
});

When("a failed run's decision and its pattern are each saved as a scenario", function () {
  const { decision_id } = this.data(`hardwon run --json -- sh -c 'cat order.json && no-such-tool'`);
  const [{ pattern }] = this.data('hardwon check --json no-such-tool').matches;
  this.saved = [
    this.data(`hardwon scenario new one --from-decision ${decision_id} --json`),
    this.data(`hardwon scenario new two --from-pattern ${pattern.id} --json`),
  ];
});

Then('both scenarios reproduce the failure', function () {
  for (const { reproduces, scenario } of this.saved) {
    assert.deepEqual(
      [reproduces, scenario.argv],
      [true, ['sh', '-c', 'cat order.json && no-such-tool']],
    );
  }
});
