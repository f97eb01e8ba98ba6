import { fields, integer, unpack } from '../json/loose';
import type { Result } from '../run/call';

/** Where harnesses state an exit code in a result's text. Only its two ends are searched. */
const STATED_EXIT_CODES = [
  { end: 'head', pattern: /^\s*<returncode>(-?\d+)<\/returncode>\s*/ },
  { end: 'head', pattern: /^(?:Error: )?Exit code:? (-?\d+)(?:\r?\n|$)/i },
  {
    end: 'tail',
    pattern: /\[(?:The c|C)ommand (?:completed|finished) with exit code (-?\d+)\.?\]/,
  },
] as const;
const END_LENGTH = 400;

/** The output and exit code in a shell tool's result, for formats that have no field for them. */
export function readShellOutput(content: string): Result {
  const packed = fields(unpack(content));
  const code = packed.returncode ?? packed.exit_code ?? fields(packed.metadata).exit_code;
  if (code !== undefined) {
    const parts = [
      packed.output,
      packed.output_head,
      packed.output_tail,
      packed.stdout,
      packed.stderr,
    ];
    const output = parts.filter((part) => typeof part === 'string' && part !== '').join('\n');
    return withExitCode(output, code);
  }

  for (const { end, pattern } of STATED_EXIT_CODES) {
    const found = pattern.exec(
      end === 'head' ? content.slice(0, END_LENGTH) : content.slice(-END_LENGTH),
    );
    if (!found) continue;
    const output = end === 'head' ? content.slice(found[0].length) : content;
    return withExitCode(untag(output), found[1]);
  }
  return { output: content };
}

/** Harnesses write -1 for a command that is still running, or that they stopped. */
export function withExitCode(output: string, code: unknown): Result {
  const exit_code = integer(code);
  if (exit_code === undefined) return { output };
  return exit_code === -1 ? { output, outcome: 'unknown' } : { output, exit_code };
}

/** Takes off mini-swe-agent's tags, and its advice to the model on output that it cut. */
function untag(output: string): string {
  const body = output.trimEnd();
  if (body.startsWith('<output>') && body.endsWith('</output>'))
    return body.slice('<output>'.length, -'</output>'.length).replace(/^\r?\n/, '');
  if (!body.startsWith('<warning>') || !body.endsWith('</output_tail>')) return output;
  return body
    .slice(body.indexOf('<output_head>'))
    .replace(/^<\/?(?:output_head|output_tail|elided_chars)>\n?/gm, '');
}
