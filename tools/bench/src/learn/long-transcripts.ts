import { closeSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { readTranscripts } from '@hardwon/agents';

/** Writes `piece(0)`, `piece(1)`… between `open` and `close` until the file has that many bytes. */
function fill(
  path: string,
  bytes: number,
  piece: (round: number) => string,
  [open, close] = ['', ''],
) {
  const file = openSync(path, 'w');
  let written = writeSync(file, open);
  for (let round = 0; written < bytes; round++) written += writeSync(file, piece(round));
  writeSync(file, close);
  closeSync(file);
}

/**
 * One Claude Code session: the real ones, end to end, again and again. Each round has new call ids
 * and marks every result, so that nothing is skipped as known or stored once for all rounds.
 */
export function writeSession(data: string, path: string, bytes: number): void {
  const folder = join(data, 'transcripts', 'claude-code');
  const sessions = readdirSync(folder).map((name) =>
    `${readFileSync(join(folder, name), 'utf8').trim()}\n`.replace(
      /"sessionId": ?"[^"]+"/g,
      '"sessionId":"long"',
    ),
  );
  fill(path, bytes, (round) =>
    (sessions[round % sessions.length] ?? '')
      .replaceAll('"toolu_', `"toolu_${round}_`)
      .replace(
        /"type": ?"tool_result", ?"content": ?"(?:Exit code \d+\\n)?/g,
        `$&round ${round}\\n`,
      ),
  );
}

/** Brings a document's steps to about the size that a call has in a session's log. */
const OUTPUTS_PER_STEP = 10;

/** The same calls as one JSON document on one line, which can't be read a line at a time. */
export async function writeDocument(data: string, path: string, bytes: number): Promise<void> {
  const calls: { tool: string; input?: unknown; output?: string | undefined }[] = [];
  for await (const event of readTranscripts([join(data, 'transcripts', 'claude-code')]))
    if (event.type === 'action') calls.push(event.action);

  const step = (round: number) => {
    const { tool, input } = calls[round % calls.length] ?? {};
    const output = Array.from(
      { length: OUTPUTS_PER_STEP },
      (_, n) => calls[(round + n) % calls.length]?.output,
    ).join('\n');
    return `,${JSON.stringify({
      step_id: round + 2,
      source: 'agent',
      tool_calls: [{ tool_call_id: 'call_1', function_name: tool, arguments: input }],
      observation: { results: [{ source_call_id: 'call_1', content: `${output}\nstep ${round}` }] },
    })}`;
  };
  const first = JSON.stringify({ step_id: 1, source: 'user', message: 'Keep the build green.' });
  fill(path, bytes, step, [`{"schema_version":"ATIF-v1.5","steps":[${first}`, ']}']);
}
