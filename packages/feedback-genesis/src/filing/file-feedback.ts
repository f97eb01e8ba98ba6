import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { redact } from '@hardwon/redact';
import { scratchFolder } from '../capture/scratch';
import { plainText } from '../failure/text';
import { formatValue } from '../report/markdown';
import type { FeedbackReport } from '../report/prepare-feedback';
import type { ProgramResult } from '../run-program';
import { addComment, chooseRepo, createIssue, findIssue, prefilledUrl } from './github';

export interface FilingOptions {
  /** `owner/name` or `host/owner/name`. By default, the project's remote if it is on GitHub. */
  repo?: string;
  /** Says what would be sent, and runs and writes nothing. */
  dry_run?: boolean;
  /** Where a report that can't be sent is saved. By default, beside the tool's scratch records. */
  folder?: string;
}

export interface Filing {
  /** Only `commented`, `created` and `created_without_labels` mean that something was sent. */
  outcome:
    | 'dry_run'
    | 'existing'
    | 'commented'
    | 'created'
    | 'created_without_labels'
    | 'prefilled_url'
    | 'local_file';
  repo: string | null;
  /** The issue or, for `prefilled_url`, the page on which a person can submit it. */
  url: string | null;
  /** The saved report. */
  path: string | null;
  /** What happened and why, for a person. */
  summary: string;
}

const NETWORK_FAULT =
  /error connecting|dial tcp|no such host|resolve host|timed? ?out|network|connection (?:refused|reset)|TLS handshake|\bEOF\b|HTTP 5\d\d/i;

/** Sends a report by the best way that works: gh, gh without labels, a prefilled link, a file. */
export async function fileFeedback(
  report: FeedbackReport,
  options: FilingOptions = {},
): Promise<Filing> {
  const repo = chooseRepo(options.repo, report.bundle.git_remote);
  const filing = (outcome: Filing['outcome'], summary: string, url?: string, path?: string) => ({
    outcome,
    repo: repo ?? null,
    url: url ?? null,
    path: path ?? null,
    summary,
  });
  const saveInstead = async (reason: string) => {
    const path = await save(report, options.folder);
    return filing(
      'local_file',
      `Not filed: ${reason}\nThe report is saved in ${path}`,
      undefined,
      path,
    );
  };

  if (options.dry_run) return filing('dry_run', preview(report, repo));
  if (repo === undefined)
    return saveInstead('no repository was named, and the project has no remote on GitHub.');

  const existing = await findIssue(repo, report.bundle.repro_hash);
  if (existing !== undefined) {
    const { url, title, body } = existing;
    if ((report.remarks ?? []).every((remark) => `${title}\n${body}`.includes(remark)))
      return filing('existing', `Already reported: ${url}`, url);
    const comment = await addComment(repo, url, asDocument(report));
    return comment.exit_code === 0
      ? filing('commented', `Added your report to the open issue: ${url}`, url)
      : saveInstead(`it could not be added to ${url}. ${await explain(comment)}`);
  }

  let attempt = await createIssue(repo, report);
  // gh names the repository in its errors, and that may be called "network" or "labeler".
  const ghSaid = (words: RegExp) => words.test(attempt.stderr.replaceAll(repo, ''));
  const labelsRefused = attempt.exit_code !== 0 && !attempt.fault && ghSaid(/label/i);
  // gh can create the issue and then fail to label it. A second try would file it twice.
  if (labelsRefused && !issueUrl(attempt))
    attempt = await createIssue(repo, { ...report, labels: [] });
  if (attempt.exit_code === 0 || (labelsRefused && issueUrl(attempt))) {
    const where = issueUrl(attempt) ?? `in ${repo}`;
    return labelsRefused
      ? filing('created_without_labels', `Filed, without labels: ${where}`, issueUrl(attempt))
      : filing('created', `Filed: ${where}`, issueUrl(attempt));
  }

  const reason = await explain(attempt);
  if (attempt.fault === 'timed_out' || ghSaid(NETWORK_FAULT)) return saveInstead(reason);
  const { url, whole } = prefilledUrl(repo, report);
  const path = whole ? undefined : await save(report, options.folder);
  const rest =
    path === undefined ? '' : `\nThe link holds only a part. The whole report is in ${path}`;
  return filing(
    'prefilled_url',
    `Not filed: ${reason}\nOpen this link to file it:\n${url}${rest}`,
    url,
    path,
  );
}

const issueUrl = ({ stdout }: ProgramResult) => /^https:\/\/\S+/m.exec(stdout)?.[0];

async function explain({ fault, stderr, exit_code }: ProgramResult): Promise<string> {
  if (fault === 'not_started') return 'gh is not installed.';
  if (fault === 'timed_out')
    return 'gh did not answer in time. Check whether it created the issue.';
  const [line] = (await redact(plainText(stderr))).trim().split('\n');
  return line ? `gh said: ${line}` : `gh exited with ${exit_code}.`;
}

function preview(
  { title, labels, body }: FeedbackReport,
  repo = '(none: it would be saved as a file)',
): string {
  const head = [`Repository: ${repo}`, `Title: ${title}`, `Labels: ${labels.join(', ')}`];
  return `Dry run: nothing was sent.\n${head.join('\n')}\n\n${body.trimEnd()}`;
}

const asDocument = ({ title, body }: FeedbackReport) => `#${formatValue(title)}\n\n${body}`;

/** Never over an earlier report: the same failure may come with other words. */
async function save(report: FeedbackReport, named?: string): Promise<string> {
  const { kind, bundle } = report;
  const folder = named ?? join(scratchFolder(bundle.tool_name), 'reports');
  await mkdir(folder, { recursive: true });
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${kind}-${bundle.repro_hash}${copy === 1 ? '' : `-${copy}`}.md`);
    try {
      await writeFile(path, asDocument(report), { flag: 'wx' });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}
