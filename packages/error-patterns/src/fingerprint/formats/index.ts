import type { LineFormat } from '../finding';
import { CRASHES } from './crashes';
import { DIAGNOSTICS } from './diagnostics';
import { GENERAL } from './general';
import { AFTERMATH, NOISE } from './noise';
import { TEST_RUNNERS } from './test-runners';
import { TOOLS } from './tools';

/** A line is read by the first format that fits it. */
export const LINE_FORMATS: LineFormat[] = [
  ...TEST_RUNNERS,
  ...NOISE,
  ...AFTERMATH,
  ...TOOLS,
  ...CRASHES,
  ...DIAGNOSTICS,
  ...GENERAL,
];
