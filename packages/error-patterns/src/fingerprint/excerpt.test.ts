import { expect, test } from '@jest/globals';
import { excerpt } from './excerpt';
import { findCauses } from './find-causes';

const lines = (count, write) => Array.from({ length: count }, (_, at) => write(at));

test('no more is read of 200,000 different errors than of 20,000', () => {
  const error = (at) => `error: ${at.toString(36).replace(/\d/g, (digit) => 'ABCDEFGHIJ'[digit])}`;
  const read = excerpt(lines(200_000, error));
  expect(read).toHaveLength(excerpt(lines(20_000, error)).length);
  expect([read[0], read.at(-1)]).toEqual([error(0), error(199_999)]);
});

test('a cause is found, with its file, amid a flood of alarming log lines', () => {
  const flood = lines(20_000, (at) => `INFO job ${at} failed, retrying`);
  const output = [...flood, 'src/a.ts', '  3:1  error  Use ===  eqeqeq', ...flood].join('\n');
  expect(findCauses({ output })[0]).toMatchObject({ rule_id: 'eqeqeq', file: 'src/a.ts' });
});
