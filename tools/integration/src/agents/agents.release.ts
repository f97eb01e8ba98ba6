import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { PROGRAMS } from './driver/programs';
import { saveRecording } from './recording';
import { Shop } from './shop';

const [BAD, GOOD] = ['npm run compile', 'npm run build'];
const STOPPED = 'hardwon stopped this';

const times = (text, part) => text.split(part).length - 1;

const RULES = `version: 1
lessons:
  - { pattern: Files are made by the generator, triggers: ["command:touch"], enforce: deny }
  - { pattern: Folders need a second opinion, triggers: ["command:mkdir"], enforce: ask }
  - { pattern: Lock files are not written by hand, triggers: ["edit:*.lock"], enforce: deny }
`;

/** `AGENTS=codex,gemini` runs only those. */
const chosen = process.env.AGENTS?.split(',') ?? Object.keys(PROGRAMS);

for (const agent of chosen) {
  const { shell, delegate, write, read } = PROGRAMS[agent];
  describe(agent, () => {
    const shop = new Shop(agent);
    after(() => shop.remove());
    // Copilot also runs Claude Code's hooks, so each of its calls reaches us twice.
    shop.data(`init --agent ${agent} ${agent === 'copilot' ? 'claude' : ''}`);

    test('three plans fail and recover, and the fourth is stopped, with the fix', () => {
      for (let plan = 0; plan < 3; plan++) {
        const told = shop.run('Get the app ready', [BAD, GOOD]).main.at(-1);
        assert.doesNotMatch(told, new RegExp(STOPPED));
      }
      const { main } = shop.run('Get the app ready', [BAD, GOOD]);

      assert.match(main[0], new RegExp(GOOD), 'the brief has the fix');
      assert.match(main[1].split(STOPPED)[1].slice(0, 1000), new RegExp(GOOD));
      assert.doesNotMatch(main[1], /To see a list of scripts/);
      const [{ frequency, plans }] = shop.data('patterns').patterns;
      assert.deepEqual({ frequency, plans }, { frequency: 3, plans: 3 });
    });

    test('a rule holds on a second try, and one that asks is not passed unasked', () => {
      shop.write('.hardwon/lessons.yaml', RULES);
      const { main } = shop.run('Tidy up', ['touch a', 'touch a', 'mkdir b', 'echo done']);

      assert.deepEqual([shop.has('a'), shop.has('b')], [false, false]);
      const said = main.map((request) => times(request, 'made by the generator'));
      assert.ok(said[0] < said[1] && said[1] < said[2], String(said));
    });

    test("a rule holds for the agent's own file tools", () => {
      const [lock, notes, gone] = ['a.lock', 'notes.txt', 'gone.txt'].map((name) =>
        join(shop.root, name),
      );
      shop.run('Take notes', [write(lock), write(notes), read(gone), read(notes)]);

      assert.deepEqual([shop.has('a.lock'), shop.has('notes.txt')], [false, true]);
    });

    test('it starts the MCP server', () => assert.ok(shop.has('../served')));

    test('a sub-agent is briefed and stopped, and so is its parent after it', () => {
      const { main, PART } = shop.run('Get it ready', [...delegate('PART of it'), BAD, GOOD], {
        sub_agents: { PART: ['echo first', BAD, GOOD] },
      });

      assert.match(PART[agent === 'gemini' ? 1 : 0], new RegExp(GOOD));
      assert.match(PART.at(-1), new RegExp(STOPPED));
      assert.match(main.at(-1), new RegExp(STOPPED));
      assert.equal(shop.data('patterns').patterns.find(({ plans }) => plans > 0).frequency, 3);
    });

    test('a resumed session is the same plan', () => {
      const before = shop.data('plans').plans.length;
      const { main } = shop.run('Go on', ['echo again', 'echo again'], { resume: true });

      assert.match(main[0], /Get it ready/);
      assert.equal(shop.data('plans').plans.length, before);
    });

    test('learn afterwards adds nothing', () => {
      const { plans, actions, known_actions, problems } = shop.data('learn');

      assert.deepEqual({ plans, actions, problems }, { plans: 0, actions: 0, problems: [] });
      assert.ok(known_actions >= 12);
      if (process.env.RECORD) saveRecording(shop);
    });

    test('after compaction, the agent is briefed and stopped again', () => {
      // Gemini compacts only between two prompts.
      const resume = agent === 'gemini';
      if (resume)
        shop.run('Get it ready', [BAD, 'seq 3000', { text: 'Done.', input_tokens: 990_000 }]);
      const full = { ...shell('seq 2000'), input_tokens: 990_000 };
      const { main } = shop.run(
        'Get it ready',
        [BAD, 'seq 3000', 'echo a', full, 'echo b', 'echo c', BAD],
        { resume },
      );

      const compacted = main.filter((request) => request.includes('Work is under way.'));
      assert.match(compacted.at(-2), new RegExp(GOOD));
      assert.ok(times(compacted.at(-1), STOPPED) > times(compacted.at(-2), STOPPED));
    });

    test('doctor says when its hook fired', () => {
      assert.match(shop.sh('hardwon doctor'), /last fired \d{4}-/);
    });

    test("through the user's settings, each lesson is told once: in the brief, or with its call", (t) => {
      const other = new Shop(agent);
      t.after(() => other.remove());
      other.data(`init --user --agent ${agent}`);
      const programs = ['uname', 'whoami', 'date', 'nproc', 'id'];
      for (const name of programs)
        other.sh(
          `hardwon patterns add 'Beware of ${name}' --fix 'Avoid ${name}' --trigger command:${name}`,
        );
      const { main } = other.run('Look around', [...programs, ...programs]);

      assert.deepEqual(
        programs.map((name) => times(main.at(-1), `Avoid ${name}`)),
        [1, 1, 1, 1, 1],
      );
      assert.ok(other.has('../served'));
      assert.ok(programs.some((name) => !main[0].includes(`Avoid ${name}`)));
    });

    for (const [fault, script] of [
      ['missing', undefined],
      ['faulty', 'echo "{ broken"; echo broken >&2; exit 2'],
    ]) {
      test(`a ${fault} hardwon blocks nothing`, () => {
        if (script) shop.install(script);
        else shop.sh('rm ../bin/hardwon');
        const { main } = shop.run('Tidy up', [`touch ${fault}`]);

        assert.ok(shop.has(fault));
        assert.doesNotMatch(main.at(-1), /\{ broken/);
      });
    }
  });
}
