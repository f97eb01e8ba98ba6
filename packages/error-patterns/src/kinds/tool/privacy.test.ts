import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { call, History } from '../../history.fixture';
import { MemoryPatternRepository } from '../../repository/memory-pattern-repository';
import { by, lookUp, opening } from './users.fixture';

test("no value of one user's call or error is in any pattern, whatever the tool", async () => {
  const secret = fc.stringMatching(/^(?:Zq|zq|ZQ|7319|Жж)[a-z0-9]{3,6}$/);
  const value = fc.oneof(
    secret,
    fc
      .array(secret, { minLength: 2, maxLength: 3 })
      .chain((parts) => fc.constantFrom(' ', '-', '@', '/', '.').map((joint) => parts.join(joint))),
  );
  const wording = fc.constantFrom(
    'Invalid ',
    'Unknown value: "',
    "No such file '",
    'for ',
    '{"a":"',
    'Did you mean ',
    'Unknown parameter ',
    'Your valid cards: ',
    'EROFS: read-only file system, mkdir /srv/',
    'getaddrinfo ENOTFOUND ',
    '\n',
    ', ',
  );
  const slip = fc.record({
    tool: fc.constantFrom('verify', 'read_file', 'bash', 'Skill'),
    name: fc.constantFrom('id', 'path', 'command'),
    values: fc.array(value, { minLength: 3, maxLength: 3 }),
    error: fc.array(fc.tuple(wording, fc.nat(2)), { minLength: 1, maxLength: 4 }),
    nested: fc.boolean(),
  });
  const property = fc.asyncProperty(slip, async ({ tool, name, values, error, nested }) => {
    const history = new History();
    const given = (one) => ({
      command: tool === 'bash' ? one : undefined,
      input: nested ? { map: { [one]: 1 } } : { [name]: one },
    });
    const output = error.map(([words, at]) => words + values[at]).join(' ');
    const actions = [
      { ...call(tool, {}, output), ...given(values[0]) },
      { ...call(tool, {}), ...given(values[1] + values[0]) },
    ];
    for (const user of ['ada', 'ada', 'ada', 'bob']) await history.plan(...by(user, ...actions));
    const patterns = (await history.service.list()).map(({ senders, id, fixes, ...rest }) => [
      rest,
      fixes.map(({ text, before }) => [text, before]),
    ]);
    expect(JSON.stringify(patterns)).not.toMatch(/zq|7319|Жж/i);
  });
  await fc.assert(property, { seed: 17, numRuns: 150 });
});

test("the first release's lessons are told without their users' values, and alike ones once", async () => {
  const repository = new MemoryPatternRepository();
  const stored = JSON.parse(
    readFileSync(new URL('fixtures/lessons-v1.json', import.meta.url), 'utf8'),
  );
  for (const entry of stored) await repository.save(entry);
  const history = new History(repository);
  const told = [
    await history.service.topLessons({ project: 'shop' }),
    await history.service.match('Verify Ada Byron, dob 10/12/1815', { project: 'shop' }),
    await history.check({ tool: 'get_order', input: { id: '1000' } }),
    await history.plan(...lookUp('1001').slice(0, 1)),
  ];
  expect(JSON.stringify(told)).not.toMatch(/Ada|Byron|1815|4242|100\d/);
  expect(
    (await opening(history))
      .join('\n')
      .match(/Use `\w+\(.*?\)`|Be brief/g)
      .sort(),
  ).toEqual([
    'Be brief',
    'Use `get_order(id="<CAPITALS>-<digits>")`',
    'Use `verify(dob="YYYY-MM-DD")`',
  ]);
});
