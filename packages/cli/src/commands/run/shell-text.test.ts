import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { toShellText } from './shell-text';

test('a shell reads the text back as the same arguments', () => {
  const words = ['', 'a b', "it's", '$(exit 9)', '*', '~', '#', 'a\nb', '\\', '--to=日本'];
  const output = execFileSync('sh', ['-c', toShellText(['printf', '%s\\0', ...words])]);
  expect(String(output).split('\0').slice(0, -1)).toEqual(words);
});
