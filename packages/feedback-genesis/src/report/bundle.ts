import { createHash } from 'node:crypto';
import { nonBlankSchema } from '@hardwon/core-types';
import * as z from 'zod';
import { stableText } from '../failure/cause';

/** What a maintainer needs to know about a failure and the place where it happened. */
export interface ContextBundle {
  tool_name: string;
  tool_version: string;
  command?: string;
  exit_code?: number;
  suggestion_footer?: string;
  os_arch: string;
  shell?: string;
  gh_version?: string;
  git_remote?: string;
  git_branch?: string;
  git_dirty?: boolean;
  /** The agent-facing files that the project has. */
  repo_state: string[];
  /** In hex. The same failure has the same hash on any day; another writer's is opaque. */
  repro_hash: string;
}

/** The part of a bundle from which a scenario is made. */
export const failureBundleSchema = z.object({
  tool_name: nonBlankSchema,
  tool_version: nonBlankSchema,
  command: nonBlankSchema.nullish(),
  exit_code: z.int().nullish(),
  suggestion_footer: z.string().nullish(),
});

/** 64 bits, as the crate's has. The tool's version is left out: a bug outlives a release. */
export function reproHash(...parts: (string | number | null | undefined)[]): string {
  const stable = parts.map((part) => (typeof part === 'string' ? stableText(part) : (part ?? '')));
  return createHash('sha256').update(JSON.stringify(stable)).digest('hex').slice(0, 16);
}

/** A copy without the fields that are undefined, so that equal records compare as equal. */
export function withoutGaps<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Fields;
}
