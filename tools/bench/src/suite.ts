/** What the command line gives each suite. */
export interface SuiteOptions {
  /** The folder that holds `failures/`, `context/`, `histories/` and `transcripts/`. */
  data: string;
  /** The folder into which the source trees of the context tasks were unpacked. */
  corpora: string | undefined;
  /** A built checkout of an earlier release, to measure in the same run. */
  release: string | undefined;
  /** An empty folder, removed afterwards. */
  scratch: string;
  /** Also print the cases behind the figures. */
  verbose: boolean;
}

/** One row of a suite's table. */
export interface Figure {
  measure: string;
  value: string;
  /** The same measure for a peer or a baseline, from the same run. */
  beside?: string;
}

/** The default export of each file in `suites/`. */
export type Suite = (options: SuiteOptions) => Promise<Figure[]>;
