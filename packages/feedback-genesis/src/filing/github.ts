import { ValidationError } from '@hardwon/core-types';
import * as z from 'zod';
import { parseJson } from '../parse-json';
import { ENVIRONMENT_HEADING } from '../report/issue-body';
import { fence } from '../report/markdown';
import type { FeedbackReport } from '../report/prepare-feedback';
import { runProgram, type ProgramResult } from '../run-program';

const GH_TIMEOUT_MS = 30_000;
/** GitHub refuses a request line of more than about 8 KB. */
const LONGEST_URL = 8000;

/** The repository that was named or, failing that, the project's own if it is on GitHub. */
export function chooseRepo(named: string | undefined, remote = ''): string | undefined {
  if (named === undefined) {
    return /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?github\.com[:/](\w[\w.-]*\/[\w.-]+?)(?:\.git)?\/?$/i.exec(
      remote,
    )?.[1];
  }
  if (/^(?:\w[\w.-]*\/){1,2}[\w.-]*\w[\w.-]*$/.test(named)) return named;
  throw new ValidationError('repo', 'must be OWNER/NAME, or HOST/OWNER/NAME');
}

function gh(args: string[], input?: string): Promise<ProgramResult> {
  return runProgram(['gh', ...args], {
    input,
    timeout_ms: GH_TIMEOUT_MS,
    env: { GH_PROMPT_DISABLED: '1' },
  });
}

const issueSchema = z.object({
  url: z.string(),
  title: z.string().optional(),
  body: z.string().optional(),
});

/** An open issue with this hash. A closed one doesn't count: the failure is back. */
export async function findIssue(repo: string, hash: string) {
  const search = ['--state', 'open', '--search', `${hash} in:body`, '--json', 'url,title,body'];
  const { exit_code, stdout } = await gh(['issue', 'list', '--repo', repo, ...search]);
  const issues = exit_code === 0 ? z.array(issueSchema).catch([]).parse(parseJson(stdout)) : [];
  return issues.find(({ body }) => body?.includes(hash) ?? true);
}

export function addComment(repo: string, url: string, body: string): Promise<ProgramResult> {
  return gh(['issue', 'comment', url, '--repo', repo, '--body-file', '-'], body);
}

export function createIssue(
  repo: string,
  { title, body, labels }: FeedbackReport,
): Promise<ProgramResult> {
  const flags = labels.flatMap((label) => ['--label', label]);
  return gh(
    ['issue', 'create', '--repo', repo, '--title', title, '--body-file', '-', ...flags],
    body,
  );
}

/** The page that opens a new issue with the report filled in, or as much of it as fits. */
export function prefilledUrl(
  repo: string,
  report: FeedbackReport,
): { url: string; whole: boolean } {
  const page = `https://${repo.split('/').length === 3 ? '' : 'github.com/'}${repo}/issues/new`;
  const withBody = (body: string) =>
    `${page}?${Object.entries({ title: report.title, labels: report.labels.join(','), body })
      .map(([name, value]) => `${name}=${encodeURIComponent(value.toWellFormed())}`)
      .join('&')}`;
  if (withBody(report.body).length <= LONGEST_URL)
    return { url: withBody(report.body), whole: true };

  // A cut may fall inside a fence, so what is left gets a new one.
  const split = report.body.lastIndexOf(`\n${ENVIRONMENT_HEADING}\n`);
  const environment = report.body.slice(split + 1);
  const notice = 'This report was cut to fit a link. Paste the whole of it from the saved file.';
  for (let kept = Math.min(split, LONGEST_URL); kept > 0; kept = Math.floor(kept * 0.9)) {
    const url = withBody(`${fence(report.body.slice(0, kept))}\n\n${notice}\n\n${environment}`);
    if (url.length <= LONGEST_URL) return { url, whole: false };
  }
  return {
    url: withBody(`${notice}\n\n- repro_hash: \`${report.bundle.repro_hash}\``),
    whole: false,
  };
}
