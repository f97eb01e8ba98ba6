import { contentText, fields, integer, isFields } from '../json/loose';
import type { Result } from '../run/call';
import { readShellOutput } from '../formats/tool-output';

/** The lines that Codex puts before a command's output, up to `Output:`. */
const HEADER =
  /^(?:(?:Chunk ID|Wall time|Exit code|Process |Script |Original token count|Total output lines)[^\n]*\n){1,8}Output:\n{0,2}/;

const REFUSED =
  /^(?:Wall time[^\n]*\n)?(?:aborted\b|[^\n]{0,200}\b(?:rejected by (?:the )?user|rejected: |Rejected\()|user (?:rejected|cancelled)|approval policy is)/;

const FAILED =
  /^(?:apply_patch verification failed|failed (?:to|in sandbox)|execution error|unsupported call|tool call error|\w+ failed: |err: )/;

interface CodexOutput extends Result {
  /** Set while the command goes on in the background, where `write_stdin` calls poll it. */
  process_id?: number | undefined;
}

/** Reads a call's output in any of the shapes that Codex has written. */
export function readCodexOutput(value: unknown): CodexOutput {
  const content = contentText(isFields(value) && 'content' in value ? value.content : value);
  const header = HEADER.exec(content)?.[0];
  if (header === undefined) {
    const result = readShellOutput(content);
    if (result.exit_code === 0) return result;
    if (REFUSED.test(result.output)) return { ...result, outcome: 'refused' };
    const failed = FAILED.test(result.output) || fields(value).success === false;
    return failed && result.exit_code === undefined ? { ...result, outcome: 'failed' } : result;
  }

  const output = content.slice(header.length);
  const exit_code = integer(/(?:exited with code|Exit code:) (-?\d+)/.exec(header)?.[1]);
  if (exit_code !== undefined) return { output, exit_code };
  if (header.includes('Script failed')) return { output, outcome: 'failed' };
  if (!header.includes(' running with ')) return readShellOutput(output);
  return { output, outcome: 'unknown', process_id: integer(/session ID (\d+)/.exec(header)?.[1]) };
}
