import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { KINDS } from '../kinds';

const folder = new URL('.', import.meta.url);
const sources = readdirSync(folder)
  .filter((name) => !name.endsWith('.test.ts'))
  .map((name) => [name, readFileSync(new URL(name, folder), 'utf8')])
  .map(([name, text]) => [name, text.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '')]);

test.each(sources)('%s names no kind of lesson', (_, code) => {
  const names = KINDS.map(({ name }) => name).join('|');
  expect(code).not.toMatch(new RegExp(`kinds/|(?<!fix\\.)kind\\s*(?:[=!]==|:)\\s*'(?:${names})'`));
});

test.each(sources)('%s names no program', (_, code) => {
  const programs =
    'git|p?npm|npx|yarn|bun|node|python|pip|cargo|go|make|docker|sudo|sed|zsh|cd|tsc';
  expect(code).not.toMatch(new RegExp(`\\b(?:${programs})\\b|'export'`));
});
