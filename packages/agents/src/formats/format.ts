import type { Fields } from '../json/loose';
import type { Sink } from '../run/run';

/** Takes the steps of a log, in order. */
export interface Reader {
  read(step: Fields): void;
  end(): void;
  /** True once the rest of the log is known to be of no use. */
  readonly finished?: boolean;
}

export interface Format {
  /** The fields under which a document that is one whole run may list its steps. */
  lists: string[];
  /** The plain texts at the top of such a document that its header needs. */
  texts?: string[];
  /** Whether one step proves the format. Steps before the first that does are bookkeeping. */
  recognises(step: Fields): boolean;
  /** @param header the document around the steps; empty for a bare list or a log of lines. */
  open(sink: Sink, header: Fields): Reader;
}
