import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { redactJson } from '@hardwon/redact';
import { median } from '../averages';
import { makeConversation, type Message } from '../snapshots/conversation';
import { hardwon, langGraph, type Elapsed, type Recorder } from '../snapshots/recorders';
import type { Figure, Suite } from '../suite';

type Run = Elapsed & { bytes: number };

const STEPS = 500;
const LONG_RUNS = [500, 2500, 5000];
const ROUNDS = 7;

const RECORDERS = {
  'no redactor': hardwon(),
  'with the redactor': hardwon({ redactor: redactJson }),
  'by `context_append`': hardwon({ append: true }),
};

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;

const suite: Suite = async ({ scratch }) => {
  async function measure(recorder: Recorder, conversation: Message[]) {
    const path = join(scratch, 'store.db');
    const elapsed = await recorder(path, conversation);
    // Closing has folded the log into the file.
    const bytes = statSync(path).size;
    rmSync(path);
    return { ...elapsed, bytes };
  }

  // The contenders take turns, in both directions, so that neither a busy moment nor the garbage
  // of the one before falls on one of them alone.
  const conversation = makeConversation(STEPS);
  const contenders = [...Object.values(RECORDERS), langGraph];
  const runs = new Map<Recorder, Run[]>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const recorder of round % 2 === 0 ? contenders : contenders.toReversed()) {
      runs.set(recorder, [...(runs.get(recorder) ?? []), await measure(recorder, conversation)]);
    }
  }
  const typical = (recorder: Recorder, figure: keyof Run) =>
    median((runs.get(recorder) ?? []).map((run) => run[figure]));

  const peer = {
    ms: typical(langGraph, 'ms'),
    cpu_ms: typical(langGraph, 'cpu_ms'),
    bytes: typical(langGraph, 'bytes'),
  };
  const figures: Figure[] = Object.entries(RECORDERS).map(([name, recorder]) => ({
    measure: `${STEPS} steps, ${name}`,
    value: `${typical(recorder, 'ms').toFixed(0)} ms, ${(peer.ms / typical(recorder, 'ms')).toFixed(1)} times faster (${(peer.cpu_ms / typical(recorder, 'cpu_ms')).toFixed(1)} by CPU time)`,
    beside: `SqliteSaver: ${peer.ms.toFixed(0)} ms`,
  }));
  const bytes = typical(RECORDERS['no redactor'], 'bytes');
  figures.push({
    measure: `File after ${STEPS} steps`,
    value: `${megabytes(bytes)}, ${(peer.bytes / bytes).toFixed(0)} times smaller`,
    beside: `SqliteSaver: ${megabytes(peer.bytes)}`,
  });

  const empty = (await measure(RECORDERS['no redactor'], makeConversation(1))).bytes;
  for (const steps of LONG_RUNS) {
    const run = await measure(RECORDERS['no redactor'], makeConversation(steps));
    figures.push({
      measure: `Growth over ${steps} steps`,
      value: `${megabytes(run.bytes - empty)}, ${((run.bytes - empty) / steps).toFixed(0)} bytes and ${(run.ms / steps).toFixed(2)} ms a step`,
    });
  }
  return figures;
};

export default suite;
