import { cutMiddle } from '@hardwon/core-types';
import { readAnswer } from '../envelope/read-envelope';
import { findCause } from './cause';

/** Output cut to about `limit` characters. If the cut would take its cause, that is put first. */
export function excerpt(output: string, limit: number): string {
  if (output.length <= limit) return output;
  const cause = findCause(readAnswer(output).message);
  const ends = cutMiddle(output, limit);
  return cause === undefined || findCause(ends) === cause ? ends : `${cause}\n${ends}`;
}
