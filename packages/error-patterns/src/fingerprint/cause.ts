import * as z from 'zod';

/**
 * Goes up whenever a change may give a failure another `kind` or `signature`. Keep it beside what
 * you store, with the output or the cause's `line`, so that old fingerprints can be made again.
 */
export const FINGERPRINT_VERSION = 2;

// Marked pure, so that a bundle that doesn't use it can leave zod out.
export const failureSchema = /* @__PURE__ */ (() =>
  z.object({
    command: z.string().optional(),
    exit_code: z.int().nullish(),
    /** Standard output and standard error together, as they were printed. */
    output: z.string().optional(),
  }))();

/** A finished command. */
export type Failure = z.input<typeof failureSchema>;

const SETUP_CATEGORIES = [
  'missing_command',
  'missing_module',
  'missing_script',
  'missing_path',
  'missing_setting',
  'unknown_flag',
  'unknown_subcommand',
  'permission',
] as const;

/** The command couldn't start its work, because something that it needs isn't there. */
export type SetupCategory = (typeof SETUP_CATEGORIES)[number];

/**
 * Besides the set-up categories: `diagnostic` is a compiler's or a linter's finding, `test` a red
 * test, `other` any other stated cause, and `unknown` a failure whose output states none.
 */
export type Category = SetupCategory | 'diagnostic' | 'test' | 'other' | 'unknown';

export function isSetup(category: Category): category is SetupCategory {
  return (SETUP_CATEGORIES as readonly Category[]).includes(category);
}

/** What identifies a failure. */
export interface Fingerprint {
  /** The sort of error, the same for every missing Python module. */
  kind: string;
  /** The kind with its subject, the same whenever that one module is missing. */
  signature: string;
  /** The line that states the cause, without colour or log prefixes. */
  line: string;
}

/** One reason for which a command failed. */
export interface Cause extends Fingerprint {
  category: Category;
  /** What the error is about. For a set-up failure, the missing thing: `pytest`, `--frozen`. */
  subject?: string;
  /** A lint rule or an error code: `no-unused-vars`, `TS2322`, `E0382`. */
  rule_id?: string;
  /** The source file at fault, as the tool printed it. */
  file?: string;
  line_number?: number;
  /** The tool that reported it, which may have been run by a wrapper such as make. */
  program?: string;
  /** The tool's own "did you mean". */
  suggestion?: string;
}
