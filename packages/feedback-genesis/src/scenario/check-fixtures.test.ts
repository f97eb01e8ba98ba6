import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { newSecret } from '../sandbox.fixture';
import { checkFixtures } from './check-fixtures';

const check = (bytes, allow_opaque) =>
  checkFixtures(
    [{ path: 'data', content: bytes.toString('base64'), encoding: 'base64' }],
    allow_opaque,
  );

/** A header, and a page of the given type that ends with a row. */
function database(row, pageType = 13) {
  const bytes = Buffer.alloc(1024);
  bytes.write('SQLite format 3\0\x02');
  bytes[512] = pageType;
  bytes.write(row, bytes.length - row.length);
  return bytes;
}

test.each([
  ['gzip', gzipSync('rye,2\n'.repeat(50))],
  ['a database', database('kimrye')],
  ['UTF-16', Buffer.from('seigle, épeautre et blé\n', 'utf16le')],
])('%s with no secret is taken', async (_, bytes) => {
  expect(await check(bytes)).toHaveLength(1);
});

test.each([
  ['gzip', gzipSync(`${'rye '.repeat(50)}${newSecret()}`)],
  ['gzip, twice', gzipSync(gzipSync(`${'rye '.repeat(50)}password=swordfish`))],
  ['a tar, after its padding', gzipSync(`root\0\0\0\0${newSecret()}\n`)],
  ['a database', database(`\x03${newSecret()}`)],
])('a secret in %s is refused, whatever the user says', async (_, bytes) => {
  await expect(check(bytes, true)).rejects.toThrow('data holds what looks like a secret');
});

test.each([
  ['a token that runs on from the value before it', database(`kim${newSecret()}rye`)],
  ['UTF-16 in which a token runs on', Buffer.from(`kim\0${newSecret()}`, 'utf16le')],
  ['a column of passwords', database('CREATE TABLE users(name, password)')],
  ['a value that is split over pages', database('rye', 0)],
  ['gzip that is cut off', gzipSync('rye '.repeat(5000)).subarray(0, 30)],
  [
    'an unknown format',
    Buffer.concat([Buffer.from('PK\x03\x04'), brotliCompressSync(newSecret().repeat(9))]),
  ],
])("%s needs the user's word", async (_, bytes) => {
  await expect(check(bytes)).rejects.toMatchObject({ code: 'opaque_fixture' });
  expect(await check(bytes, true)).toHaveLength(1);
});
