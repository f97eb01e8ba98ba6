import assert from 'node:assert/strict';

/** A provider's cache holds as long as each prompt starts with the whole of the one before. */
export function assertEachExtendsTheLast(prompts: unknown[][]): void {
  assert.ok(prompts.length > 1, 'there must be prompts to compare');
  prompts.reduce((before, after) => {
    assert.equal(JSON.stringify(after.slice(0, before.length)), JSON.stringify(before));
    return after;
  });
}
