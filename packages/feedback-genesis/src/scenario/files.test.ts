import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import * as z from 'zod';
import { readSteps } from '../replay/read-steps';
import { replayScenario } from '../replay/replay-scenario';
import { openSandbox } from '../sandbox.fixture';
import { confirmScenario, readScenario, saveScenario } from './files';
import { scenarioSchema } from './schema';

let sandbox;
beforeEach(() => void (sandbox = openSandbox()));
afterEach(() => sandbox.close());

const version1 = readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8');
const read = (text) => readScenario(sandbox.write('s.json', text));

test('a file of version 1 opens and replays', async () => {
  expect(await read(version1)).toEqual(JSON.parse(version1));
  expect(replayScenario(await read(version1)).passed).toBe(true);
});

test('a byte-order mark, CRLF, blank lines, comments and trailing commas change nothing', async () => {
  const edited =
    `\ufeff\n// Mine\n${version1.replace('"executed": true', '"executed": true,')}`.replaceAll(
      '\n',
      '\r\n\r\n',
    );
  expect(await read(edited)).toEqual(await read(version1));
});

test.each([
  ['"timeout_ms": 5000,', '"timeout_ms": 5000', 'line 9: this is not valid JSON (comma expected).'],
  ['5000', '"5s"', 'line 8: timeout_ms must be a number, not "5s"'],
  ['"cause"', '"casue"', 'line 11: the scenario has no field "casue"'],
  ['"cause"', '"name": "b", "cause"', 'line 11: "name" is given twice.'],
  ['"bins/seal"', '"../seal"', 'line 15: fixtures.1.path must be a relative path'],
  ['"bins/seal"', '"bins"', 'line 15: fixtures.1.path must name a file'],
  ['"version": 1,', '', 'line 1: version must be 1'],
  [version1, '', 'line 1: this is not valid JSON'],
  [version1, '['.repeat(100_000), 'line 1: this is nested too deeply'],
])('fault %# is told with its file and line', async (from, to, message) => {
  await expect(read(version1.replace(from, to))).rejects.toThrow(`s.json, ${message}`);
});

test('another encoding and a newer version are refused', async () => {
  await expect(read(Buffer.from(version1, 'latin1'))).rejects.toThrow('line 4: this is not UTF-8');
  await expect(read('{"version": 2, "novel": true}')).rejects.toMatchObject({
    code: 'newer_format',
  });
});

test('saving never replaces a scenario unasked, and leaves nothing else behind', async () => {
  const scenario = JSON.parse(version1);
  const folder = `${sandbox.project}/scenarios`;
  const path = await saveScenario(scenario, folder);
  await expect(saveScenario({ ...scenario, prompt: '' }, folder)).rejects.toMatchObject({
    code: 'exists',
  });
  await expect(saveScenario({ ...scenario, name: '../out' }, folder)).rejects.toMatchObject({
    field: 'name',
  });
  expect([await readScenario(path), readdirSync(folder)]).toEqual([
    scenario,
    ['unclosed-section.json'],
  ]);
});

test('confirming keeps comments', async () => {
  const path = sandbox.write(
    's.json',
    `// Mine\n${version1.replace('"confirmed": true', '"confirmed": false')}`,
  );
  await confirmScenario(path);
  expect(readFileSync(path, 'utf8')).toBe(`// Mine\n${version1}`);
});

test('steps are read from a list, an object or lines', async () => {
  const step = '{"command":"ls","exit_code":0}';
  for (const text of [
    `[${step},${step}]`,
    `{"steps":[${step},${step}]}`,
    `\ufeff\r\n${step}\r\n\r\n${step}\r\n`,
  ]) {
    expect(await readSteps(sandbox.write('steps', text))).toHaveLength(2);
  }
  await expect(readSteps(sandbox.write('steps', `${step}\n\n{"command":"ls"}`))).rejects.toThrow(
    'line 3',
  );
});

test('the JSON Schema that ships is that of the format', () => {
  const shipped = JSON.parse(
    readFileSync(new URL('../../scenario.schema.json', import.meta.url), 'utf8'),
  );
  expect(shipped).toEqual(z.toJSONSchema(scenarioSchema, { io: 'input' }));
});
