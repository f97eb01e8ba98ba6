import { expect, test } from '@jest/globals';
import { createLoop } from '../create-loop';

async function loopWith(...plans) {
  const loop = createLoop({ project: 'shop' });
  for (const [n, prompts] of plans.entries())
    for (const task of prompts) await loop.addPrompt({ plan_id: `p${n}`, task });
  return loop;
}

const TYPED = [
  ['Round the basket total', 'ok, now update the translations'],
  ['The search is slow', 'Nice. You forgot the French translation again!'],
  ['Rename the invoice column, and add the translations', 'translations please'],
];

test('a request is counted in plans, in any wording, and quoted', async () => {
  const { text } = await (await loopWith(...TYPED)).reflect({ budget: 500 });

  expect(text).toMatch(/^- translations \(3 plans\)$/m);
  expect(text).toContain('"You forgot the French translation again!"');
  expect(text).not.toMatch(/basket|^- (?:update|ok)/m);
});

test.each([
  ['a pasted plan', (n) => `Carry out this design:\n\n# Design ${n}\nMigrate the warehouse.`],
  ['a pasted log', (n) => `[12:0${n}] warehouse connected`],
  ["an agent's notice", (n) => `<task-notification>warehouse ${n} is ready</task-notification>`],
  [
    "a program's template",
    (n) => `Job ${n}: ${'assess the warehouse request against the policy. '.repeat(4)}`,
  ],
])('%s is not what the user keeps typing', async (_, prompt) => {
  const loop = await loopWith(...[1, 2, 3].map((n) => [prompt(n)]));
  expect((await loop.reflect({ budget: 500 })).text).toBe('');
});

test("the instructions' orders come with their lines, redacted, and before descriptions", async () => {
  const text = [
    'Logs are never rotated.',
    '```',
    '# never mind',
    '```',
    '- Always use postgres://app:s3cr3tpw@db/shop',
  ].join('\n');
  const reflection = await createLoop().reflect({
    budget: 500,
    instructions: [{ file: 'AGENTS.md', text }],
  });

  expect(reflection.text.match(/AGENTS.md:\d/g)).toEqual(['AGENTS.md:5', 'AGENTS.md:1']);
  expect(reflection.text).not.toContain('s3cr3tpw');
});

test('any budget is kept, and what is left out is counted', async () => {
  const loop = await loopWith(...TYPED);
  const instructions = [{ file: 'AGENTS.md', text: 'Never push to main.\n'.repeat(30) }];
  for (const budget of [0, 20, 100, 200]) {
    const { tokens, omitted, text } = await loop.reflect({ budget, instructions });
    expect(tokens).toBeLessThanOrEqual(budget);
    expect(omitted + (text.match(/^- /gm)?.length ?? 0)).toBe(31);
  }
});
