import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { AGENTS, PROTOCOLS } from './agents';

const packages = fileURLToPath(new URL('../..', import.meta.url));

const sources = readdirSync(packages).flatMap((name) =>
  readdirSync(join(packages, name, 'src'), { recursive: true })
    .filter((path) => /(?<!\.test|\.fixture)\.tsx?$/.test(path))
    .map((path) => join(name, 'src', path)),
);

/** For names that are ordinary words too. */
const SPELLINGS = {
  cursor: /\bCursor\b|[./'"]cursor(?:rules)?[/'"`]|CURSOR_/,
  opencode: /opencode(?!index)/i,
};

test.each(AGENTS)('$title is named only in its folder, and in the list', ({ name, source }) => {
  const spelling = SPELLINGS[name] ?? new RegExp(name, 'i');
  const naming = sources.filter((path) =>
    spelling.test(readFileSync(join(packages, path), 'utf8')),
  );

  expect(naming.filter((path) => !path.startsWith(`agents/src/${source}/`))).toEqual([
    'agents/src/agents.ts',
  ]);
});

test('each agent has a protocol under its name', () => {
  expect(Object.keys(PROTOCOLS)).toEqual(AGENTS.map(({ name }) => name));
});
