import { existsSync, readFileSync } from 'node:fs';
import {
  HardwonError,
  NewerFormatError,
  nonBlankSchema,
  validate,
  ValidationError,
} from '@hardwon/core-types';
import { findNodeAtLocation, parse, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { ParseError } from 'jsonc-parser';
import * as z from 'zod';

export const SETTINGS_FILE = 'config.json';
export const SETTINGS_VERSION = 1;

const settingsSchema = z.strictObject({
  version: z.int().min(1).default(SETTINGS_VERSION),
  project: nonBlankSchema.optional(),
  /** A SQLite file, relative to the project's root, or a PostgreSQL URL. */
  store: nonBlankSchema.optional(),
  /** Whether a hook may deny, once, a command that a confident lesson says will fail. */
  deny: z.boolean().default(true),
  /** The gap between two `run` calls that starts a new plan. */
  idle_minutes: z.number().positive().default(30),
  /** The default of `--budget`, in tokens. */
  budget: z.int().min(0).default(8000),
  /** The default of `--embedder`. */
  embedder: nonBlankSchema.optional(),
});

export type Settings = z.output<typeof settingsSchema>;

/** Reads a settings file, or gives the defaults when there is none. */
export function readSettings(path: string): Settings {
  return parseSettings(existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '', path);
}

/** Comments and trailing commas are allowed, as they are in the editors' own settings. */
function parseSettings(text: string, path: string): Settings {
  const faultAt = (offset: number, cause: string) =>
    new HardwonError(
      'settings',
      `${path}, line ${text.slice(0, offset).split('\n').length}: ${cause}`,
    );
  const garbled = text.search(/[\0\ufffd]/);
  if (garbled >= 0) throw faultAt(garbled, 'this is not UTF-8 text. Save the file as UTF-8.');

  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw faultAt(errors[0].offset, `this is not valid JSON (${cause}).`);
  }

  const fields = Object(value) as Record<string, unknown>;
  if (typeof fields['version'] === 'number' && fields['version'] > SETTINGS_VERSION) {
    throw new NewerFormatError(path, fields['version'], SETTINGS_VERSION);
  }

  const offsetOf = (field: string) => {
    const tree = parseTree(text);
    return (tree && findNodeAtLocation(tree, [field])?.offset) ?? 0;
  };
  const known = Object.keys(settingsSchema.shape);
  const unknown =
    typeof value === 'object' && Object.keys(fields).find((key) => !known.includes(key));
  if (unknown && !Array.isArray(value)) {
    throw faultAt(offsetOf(unknown), `"${unknown}" is no setting. Use: ${known.join(', ')}.`);
  }
  try {
    return validate(settingsSchema, value ?? {}, 'the settings');
  } catch (error) {
    throw error instanceof ValidationError ? faultAt(offsetOf(error.field), error.message) : error;
  }
}
