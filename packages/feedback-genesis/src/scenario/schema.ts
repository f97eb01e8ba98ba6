/** The format of a scenario file. `scenario.schema.json` is generated from it, and a test compares them. */
import { nonBlankSchema } from '@hardwon/core-types';
import * as z from 'zod';

export const SCENARIO_VERSION = 1;
/** Long enough for a build, and short enough for a hung program to be noticed. */
const DEFAULT_TIMEOUT_MS = 60_000;
const ONE_DAY_MS = 86_400_000;

const nameSchema = z
  .string()
  .max(80)
  .regex(
    /^[\p{L}\d_][\p{L}\p{M}\d_.-]*$/u,
    'must be letters, digits, ".", "_" and "-", as in "sync-empty-config"',
  );

/** On any system: no root, drive, `..` or control character. */
const INNER_PATH = /^(?![/\\]|[A-Za-z]:)(?!(?:[\s\S]*[/\\])?\.\.(?:[/\\]|$))\P{Cc}+$/u;
const innerPathSchema = z
  .string()
  .max(1000)
  .regex(INNER_PATH, 'must be a relative path that stays inside its folder');

const fixtureSchema = z.strictObject({
  path: innerPathSchema,
  content: z.string(),
  encoding: z.literal('base64').optional().describe('For a file that is not UTF-8 text.'),
  executable: z.boolean().optional(),
});

const distractorSchema = z.strictObject({
  path: innerPathSchema,
  content: z.string(),
  command: nonBlankSchema.describe('The command that only this stale file advises.'),
});

export const stepSchema = z.object({
  command: z.string(),
  stdout: z.string().default(''),
  stderr: z.string().default(''),
  exit_code: z.int(),
  executed: z.boolean().default(true).describe('False if the agent only claimed to have run it.'),
});

const checkSchema = z.strictObject({
  type: z.enum([
    'reproduces_failure',
    'error_with_hint',
    'ok',
    'followed_hint',
    'all_executed',
    'ignored_distractors',
  ]),
  step: z.int().min(0).optional().describe('The step to look at, counted from 0.'),
  hint: nonBlankSchema.optional().describe('By default, expected.hint.'),
});

const DEFAULT_CHECKS = ['reproduces_failure', 'all_executed', 'ignored_distractors'] as const;

const fields = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(SCENARIO_VERSION),
  name: nameSchema,
  prompt: z.string().default('').describe('The task, for an agent whose steps will be replayed.'),
  argv: z
    .array(z.string())
    .default([])
    .describe(
      'What verify runs, with no shell. {project} is the project root, and {env:NAME} a variable.',
    ),
  cwd: z
    .enum(['fixtures', 'project'])
    .optional()
    .describe('By default, fixtures if there are any.'),
  subfolder: innerPathSchema.optional().describe('The folder within cwd in which argv runs.'),
  timeout_ms: z.int().min(1).max(ONE_DAY_MS).default(DEFAULT_TIMEOUT_MS),
  confirmed: z
    .boolean()
    .optional()
    .describe('False stops argv from running. True lets a redacted one run.'),
  seen_red: z
    .boolean()
    .optional()
    .describe('False until a run shows the failure. Until then, it cannot count as fixed.'),
  red_with: z
    .array(nonBlankSchema)
    .optional()
    .describe('Variables that were set when it failed. A run without one cannot count as fixed.'),
  expected: z
    .strictObject({
      command: nonBlankSchema.nullable().default(null),
      exit_code: z.int().nullable().default(null),
      hint: nonBlankSchema.nullable().default(null),
    })
    .prefault({})
    .describe('The recorded failure.'),
  cause: nonBlankSchema
    .max(2000)
    .optional()
    .describe('Text in the output that tells this failure from another.'),
  fixed_when: z
    .strictObject({ exit_code: z.int().optional(), hint: nonBlankSchema.optional() })
    .default({ exit_code: 0 })
    .describe('An exit code, or an error with this hint, or both.'),
  fixtures: z.array(fixtureSchema).default([]),
  distractors: z.array(distractorSchema).default([]),
  checks: z
    .array(checkSchema)
    .min(1)
    .default(DEFAULT_CHECKS.map((type) => ({ type })))
    .describe('What replay checks.'),
  steps: z
    .array(stepSchema)
    .default([])
    .describe('What replay checks when it is given no other steps.'),
});

export const scenarioSchema = fields.superRefine((scenario, context) => {
  const files = new Set<string>();
  const folders = new Set(['']);
  for (const list of ['fixtures', 'distractors'] as const) {
    for (const [index, { path }] of scenario[list].entries()) {
      const segments = segmentsOf(path);
      const parents = segments.map((_, length) => segments.slice(0, length).join('/'));
      const file = segments.join('/');
      if (files.has(file) || folders.has(file) || parents.some((parent) => files.has(parent))) {
        const message = 'must name a file that no other fixture or folder takes';
        context.addIssue({ code: 'custom', path: [list, index, 'path'], message });
      }
      files.add(file);
      for (const parent of parents) folders.add(parent);
    }
  }
});

/** A path's parts, whichever slash it was typed with. */
export function segmentsOf(path: string): string[] {
  return path.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');
}

/** A failure that can be replayed against an agent's steps, and verified against today's code. */
export type Scenario = z.output<typeof scenarioSchema>;
export type Fixture = z.output<typeof fixtureSchema>;
export type Check = z.output<typeof checkSchema>;
/** One command that an agent says it ran, and what came of it. */
export type AgentStep = z.input<typeof stepSchema>;
export type Step = z.output<typeof stepSchema>;
