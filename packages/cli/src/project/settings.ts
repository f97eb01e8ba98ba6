import { existsSync, readFileSync } from 'node:fs';
import { NewerFormatError, nonBlankSchema, validate, ValidationError } from '@hardwon/core-types';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import * as z from 'zod';
import { faultAt, parseJsonc, requireUtf8 } from './jsonc';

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
  const text = existsSync(path)
    ? requireUtf8(new TextDecoder().decode(readFileSync(path)), path)
    : '';
  const value = parseJsonc(text, path) ?? {};
  const { version } = value as { version?: unknown };
  if (typeof version === 'number' && version > SETTINGS_VERSION) {
    throw new NewerFormatError(path, version, SETTINGS_VERSION);
  }

  const faultIn = (field: string, cause: string) => {
    const tree = parseTree(text);
    return faultAt(text, path, (tree && findNodeAtLocation(tree, [field])?.offset) ?? 0, cause);
  };
  const known = Object.keys(settingsSchema.shape);
  const keys = typeof value === 'object' && !Array.isArray(value) ? Object.keys(value) : [];
  const unknown = keys.find((key) => !known.includes(key));
  if (unknown) throw faultIn(unknown, `"${unknown}" is no setting. Use: ${known.join(', ')}.`);
  try {
    return validate(settingsSchema, value, 'the settings');
  } catch (error) {
    throw error instanceof ValidationError ? faultIn(error.field, error.message) : error;
  }
}
