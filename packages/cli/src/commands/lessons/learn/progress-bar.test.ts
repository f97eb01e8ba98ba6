import { expect, test } from '@jest/globals';
import { progressBar } from './progress-bar';

function draw(terminal) {
  let written = '';
  const bar = progressBar({ ...terminal, write: (text) => (written += text) });
  bar.update({ bytes_read: 5e6, bytes: 20e6, files_read: 1, files: 4 });
  bar.clear();
  return written.split('\r\x1b[K');
}

test('a terminal is shown the share that is read, and then a clean line', () => {
  expect(draw({ isTTY: true })).toEqual([
    '',
    expect.stringContaining('25% of 20.0 MB, file 2 of 4'),
    '',
  ]);
});

test('the line fits a narrow terminal', () => {
  expect(draw({ isTTY: true, columns: 20 })[1]).toHaveLength(19);
});

test('a pipe is shown nothing', () => {
  expect(draw({})).toEqual(['']);
});
