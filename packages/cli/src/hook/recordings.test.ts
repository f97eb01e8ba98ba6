/** Replays what five real agents sent and logged. `RECORD=1 npm run test:release` records it anew. */
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findHistory, findProtocol, readTranscripts } from '@hardwon/agents';
import { createLoop } from '@hardwon/loop';
import { openSqliteFile } from '@hardwon/store';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';

/** Those of the recorded project. */
const lessons = [
  { pattern: 'Files are made by the generator', triggers: ['command:touch'], enforce: 'deny' },
  { pattern: 'Folders need a second opinion', triggers: ['command:mkdir'], enforce: 'ask' },
  { pattern: 'Lock files are not written by hand', triggers: ['edit:*.lock'], enforce: 'deny' },
];

function addRow(path, table, { data, ...fields }) {
  const row = { ...fields, data: JSON.stringify(data ?? null) };
  const [names, database] = [Object.keys(row), openSqliteFile(path)];
  database.exec(`pragma synchronous = off; create table if not exists ${table} (${names})`);
  database.prepare(`insert into ${table} values (${names.map(() => '?')})`)(Object.values(row));
  database.close();
}

describe.each(['claude', 'codex', 'gemini', 'copilot', 'opencode'])('%s', (agent) => {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hardwon-recording-')));
  const [root, home] = [join(scratch, 'shop'), join(scratch, 'home')];
  const newLoop = () => createLoop({ project: 'shop', root, home, lessons });
  const hooked = newLoop();
  const heard = [];

  beforeAll(async () => {
    mkdirSync(root);
    const text = readFileSync(new URL(`recordings/${agent}.jsonl`, import.meta.url), 'utf8');
    for (const json of text.replaceAll('/scratch', scratch).trim().split('\n')) {
      const { file, line, table, row, event: payload, flag, env = {}, stopped } = JSON.parse(json);
      if (file) mkdirSync(dirname(join(home, file)), { recursive: true });
      if (row) addRow(join(home, file), table, row);
      if (line) appendFileSync(join(home, file), `${line.trim?.() ?? JSON.stringify(line)}\n`);
      const event = payload && findProtocol(flag, payload, env).read(payload);
      if (event) heard.push({ event, stopped, verdict: await hooked.decide(event) });
    }
  }, 60_000);
  afterAll(() => rmSync(scratch, { recursive: true }));

  async function learn(loop) {
    const { paths } = await findHistory({ roots: [root], home, env: {} });
    const databases = { project: { roots: [root] }, open: (path) => openSqliteFile(path, 'read') };
    return loop.learn(readTranscripts(paths, { databases }));
  }

  test('the same calls are stopped as when the agent ran', () => {
    const stops = heard.filter(({ verdict }) => verdict.decision !== 'allow');
    const learned = stops.filter(({ event }) => event.action.command === 'npm run compile');

    expect(stops).toEqual(heard.filter(({ stopped }) => stopped));
    // In the fourth plan, then in a sub-agent and in its parent.
    expect(learned.map(({ event }) => event.context !== undefined)).toEqual([false, true, false]);
    for (const { verdict } of learned) expect(verdict.text).toContain('npm run build');
    expect(stops.filter(({ event }) => event.action.command === 'touch a').length).toBeGreaterThan(
      1,
    );
  });

  test('a sub-agent is briefed', () => {
    expect(heard.find(({ event }) => event.context).verdict.text).toContain('npm run build');
  });

  test('learn afterwards adds nothing', async () => {
    expect(await learn(hooked)).toMatchObject({ plans: 0, actions: 0, problems: [] });
  });

  test('the history alone gives the same plans, commands and failures', async () => {
    const imported = newLoop();
    await learn(imported);

    const summarize = async ({ plans }) => {
      const summary = {};
      for (const { plan_id, title } of await plans.listPlans()) {
        const actions = await plans.listActions(plan_id);
        const telling = actions.filter(({ command, outcome }) => command || outcome === 'failed');
        summary[plan_id] = [
          title,
          actions.length,
          ...telling.map((one) => `${one.command} ${one.outcome}`).sort(),
        ];
      }
      return summary;
    };
    expect(await summarize(imported)).toEqual(await summarize(hooked));
    expect((await imported.patterns.list()).find(({ plans }) => plans === 3).frequency).toBe(3);
  });
});
