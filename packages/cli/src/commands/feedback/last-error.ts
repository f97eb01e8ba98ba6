import { HardwonError } from '@hardwon/core-types';
import { findLastError, type Failure } from '@hardwon/feedback-genesis';
import type { Session } from '../../session';

const NOTHING_RECORDED = {
  run: 'No failed run is recorded in this project. Run the command as: hardwon run -- <command>',
  error: 'No error of hardwon itself is recorded in this project.',
};

/** This project's last failed `run` or, with `error`, the last error of hardwon itself. */
export async function lastError(session: Session, kind: 'run' | 'error' = 'run'): Promise<Failure> {
  const failure = await findLastError('hardwon', {
    project: session.project.root,
    project_only: true,
    kind,
  });
  if (failure === undefined) throw new HardwonError('no_scratch_record', NOTHING_RECORDED[kind]);
  return failure;
}
