/** A program that redacts a background job's output, from standard input to standard output. */
import { pipeline } from 'node:stream/promises';
import { redactLines } from './redact-lines';

// Not an argument, or `pgrep -f` would take this program for the job.
const argv = JSON.parse(process.env.HARDWON_JOB ?? '[]') as string[];

await pipeline(redactLines(process.stdin.setEncoding('utf8'), argv), process.stdout);
