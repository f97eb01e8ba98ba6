import { text, unpack, fields } from '../json/loose';

const TOOL_CALL = /\btools\.\w+\(/g;
const STRING = String.raw`("(?:[^"\\\n]|\\.)*")\s*[,}]`;
/** Past this, a script is a program that embeds files, not a wrapped command. */
const LONGEST_SCRIPT = 20_000;

/**
 * Later releases have the model call its tools from a script. One that does nothing but run a
 * command, spelled out in full, counts as that command.
 */
export function scriptedCommand(script: unknown): { command?: string; cwd?: string } {
  if (typeof script !== 'string' || script.length > LONGEST_SCRIPT) return {};
  if (script.match(TOOL_CALL)?.join() !== 'tools.exec_command(') return {};
  return { command: literal(script, 'cmd'), cwd: literal(script, 'workdir') };
}

function literal(script: string, name: string): string | undefined {
  const quoted = new RegExp(String.raw`[{,]\s*"?${name}"?\s*:\s*${STRING}`).exec(script)?.[1];
  return quoted && text(fields(unpack(`{"value":${quoted}}`)).value);
}
