import { expect, test } from '@jest/globals';
import { Eraser } from './eraser';

test.each(['\n', '\r\n'])('a text whose lines end in %j is erased with either end', (end) => {
  const eraser = new Eraser(`first${end}second`);

  for (const stored of ['first\nsecond', 'first\r\nsecond']) {
    expect(eraser.erase(stored)).toBe(eraser.marker);
    expect(eraser.erase(JSON.stringify(stored))).toBe(`"${eraser.marker}"`);
  }
});
