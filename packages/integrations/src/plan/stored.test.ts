import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { anchorsOf } from './conversation';
import { readStored, writeStored } from './stored';

const v1 = JSON.parse(readFileSync(new URL('fixtures/stored-v1.json', import.meta.url), 'utf8'));

test('version 1 is read, and written the same', () => {
  expect(readStored(v1.state, 'd').notes[0].text).toBe('Purge the cache.');
  expect(readStored(v1.thrown, 'd').error).toEqual({ name: 'RangeError', message: 'No such seat' });
  expect([...readStored(v1.reply, 'd').output.content[0].data]).toEqual([1, 2, 3]);
  for (const stored of Object.values(v1))
    expect(writeStored(readStored(stored, 'd'))).toEqual(stored);
});

test('a note of version 1 still finds its message', () => {
  const message = { role: 'user', content: 'Ship it.' };
  const { anchor } = v1.state.notes[0];
  expect(anchorsOf([message, message])).toEqual([anchor, anchor.replace(/1$/, '2')]);
});

test('a newer version is refused', () => {
  expect(() => readStored({ version: 2 }, 'd7')).toThrow(/Decision d7 has format version 2/);
});

test('a Buffer is stored as bytes, and no output stays no output', () => {
  expect(writeStored({ output: Buffer.from([1, 2, 3]) }).output).toEqual({ $bytes: 'AQID' });
  expect(readStored(writeStored({ output: undefined }), 'd').output).toBeUndefined();
});
