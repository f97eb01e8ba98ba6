/** Keeps what a real agent sent and logged, for `packages/cli/src/hook/recordings.test.ts` to replay. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { openSqliteFile } from '@hardwon/store';
import { checkout, type Shop } from './shop';

/** The agents' own prompts, and fields and lines that nothing of ours reads. */
const UNREAD_FIELDS =
  /^(?:base_instructions|description|internal_\w+|toolTelemetry|tokens|usage|thoughts|returnDisplay|sessionLog|transformedContent|toolRequests|parsed_cmd|shellToolInfo|summary|effort|context_window|\w*(?:turn|prompt|request|interaction|invocation)_?id|parent(?:Uuid|Id)|uuid|\w*messageId|apiCallId|model|toolTitle|displayName|renderOutputAsMarkdown|permission_mode|version|gitBranch|entrypoint|userType)$/i;
const READ_LINES =
  /^(?:user|assistant|gemini|session_meta|response_item|session\.start|(?:user|assistant)\.message|tool\.execution_\w+)$/;
/** Of a message that describes the machine, only this opening is kept. */
const MACHINE_CONTEXT = /^<(?:environment|session)_context>/;
const LONGEST_TEXT = 600;

interface Line {
  type?: string;
  projectHash?: string;
  payload?: { role?: string; item?: { type?: string } };
  data?: { hookType?: string };
}

const isRead = ({ type = '', projectHash, payload, data }: Line) =>
  (READ_LINES.test(type) && payload?.role !== 'developer') ||
  projectHash !== undefined ||
  ['CommandExecution', 'FileChange'].includes(payload?.item?.type ?? '') ||
  (type === 'hook.start' && data?.hookType?.startsWith('post'));

function trim(name: string, value: unknown): unknown {
  if (UNREAD_FIELDS.test(name)) return undefined;
  if (typeof value !== 'string') return value;
  return MACHINE_CONTEXT.exec(value)?.[0] ?? value.slice(0, LONGEST_TEXT);
}

/** Each line of the recording adds a line to a file, adds a row to a database, or runs the hook. */
export function saveRecording({ agent, scratch, home, events }: Shop): void {
  const steps: object[] = [];
  const written = new Map<string, number>();
  const addLines = (log: string, until = Infinity) => {
    const lines = readFileSync(log, 'utf8').trimEnd().split('\n').slice(written.get(log), until);
    written.set(log, (written.get(log) ?? 0) + lines.length);
    for (const line of lines.map((text) => JSON.parse(text) as Line).filter(isRead))
      steps.push({ file: relative(home, log), line });
  };

  for (const name of readdirSync(events).sort()) {
    const read = (part: string) => readFileSync(join(events, name, part), 'utf8');
    for (const [, count, log = ''] of read('logs').matchAll(/(\d+) (\/.+)/g))
      addLines(log, Number(count));
    const [COPILOT_CLI, flag] = read('sender').trimEnd().split(' ');
    const stopped = /"(?:deny|ask)"/.test(read('out'));
    steps.push({
      event: JSON.parse(read('in')) as unknown,
      flag,
      ...(COPILOT_CLI && { env: { COPILOT_CLI } }),
      stopped,
    });
  }

  for (const folder of [
    '.claude/projects',
    '.codex/sessions',
    '.gemini/tmp',
    '.copilot/session-state',
  ]) {
    if (!existsSync(join(home, folder))) continue;
    for (const name of readdirSync(join(home, folder), {
      recursive: true,
      encoding: 'utf8',
    }).sort()) {
      const path = join(home, folder, name);
      if (name.endsWith('.jsonl')) addLines(path);
      if (name.endsWith('.project_root'))
        steps.push({ file: relative(home, path), line: readFileSync(path, 'utf8') });
    }
  }
  if (agent === 'opencode') steps.push(...databaseRows(home));

  const text = steps.map((step) => `${JSON.stringify(step, trim)}\n`).join('');
  const neutral = text
    .replaceAll(scratch, '/scratch')
    .replace(/-tmp-hardwon-agents-\w+/g, '-scratch');
  writeFileSync(join(checkout, `packages/cli/src/hook/recordings/${agent}.jsonl`), neutral);
}

function databaseRows(home: string): object[] {
  const file = '.local/share/opencode/opencode.db';
  const database = openSqliteFile(join(home, file), 'read');
  const columns = {
    session: 'id, parent_id, directory, time_created',
    message: 'id, session_id, time_created, data',
    part: 'id, message_id, data',
  };
  return Object.entries(columns).flatMap(([table, names]) =>
    database
      .prepare(`select ${names} from ${table}`)([])
      .rows.map(({ data, ...row }) => ({
        ...row,
        data: typeof data === 'string' ? (JSON.parse(data) as Line) : undefined,
      }))
      .filter(({ data }) => !data?.type?.startsWith('step-'))
      .map((row) => ({ file, table, row })),
  );
}
