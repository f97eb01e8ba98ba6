import { sha256, type TranscriptEvent, type TranscriptFile } from '@hardwon/core-types';
import type { LoopStore } from '../services';

export interface ReadFile {
  digest: string;
  stamp: string;
  runs: number;
  calls: number;
}

/** Makes the events of the transcripts, leaving out each file that `isRead` resolves to true for. */
export type TranscriptSource = (
  isRead: (file: TranscriptFile) => Promise<boolean>,
) => AsyncIterable<TranscriptEvent>;

/** Remembers which files an import has read whole, and what they held. */
export class ReadFiles {
  /** What the files that were passed over hold. */
  readonly unread = { files: 0, runs: 0, calls: 0 };
  #runs_before = 0;
  #calls = 0;
  #has_problem = false;

  constructor(
    private readonly files: LoopStore['read_files'],
    private readonly project: string | undefined,
  ) {}

  isRead = async (file: TranscriptFile): Promise<boolean> => {
    const read = await this.files?.get(this.#digest(file));
    if (read?.stamp !== file.stamp) return false;
    this.unread.files++;
    this.unread.runs += read.runs;
    this.unread.calls += read.calls;
    return true;
  };

  count(event: TranscriptEvent): void {
    if (event.type === 'action') this.#calls++;
    // A call gets its result only when the file changes.
    this.#has_problem ||= event.type === 'problem' && event.kind !== 'unanswered';
  }

  /** The write that marks the file as read. A file with a problem is read again, so that it is named again. */
  close(file: TranscriptFile, runs: number): () => Promise<void> {
    const read = {
      digest: this.#digest(file),
      stamp: file.stamp,
      runs: runs - this.#runs_before,
      calls: this.#calls,
    };
    const files = this.#has_problem ? undefined : this.files;
    [this.#runs_before, this.#calls, this.#has_problem] = [runs, 0, false];
    return async () => files?.save(read);
  }

  #digest({ path }: TranscriptFile): string {
    return sha256(JSON.stringify([this.project, path])).slice(0, 32);
  }
}
