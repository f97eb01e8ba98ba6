import { createEnvelope, formatFooter } from '@hardwon/feedback-genesis';
import { restoreFolders, type Folders } from '@hardwon/loop';
import { VERSION } from '../version';
import { printable, printableJson } from './printable';

type EnvelopeInput = Parameters<typeof createEnvelope>[0];

/** What a command has to say, in both forms. */
export interface Response {
  /** The envelope's `data`, under `--json`. */
  data: unknown;
  /** What a person sees. Control sequences are stripped from it. */
  text: string;
  kind?: EnvelopeInput['kind'];
  /** What to run next. A person sees them on stderr, as footers. */
  hints?: { command: string; description: string }[];
  warnings?: { rule_name: string; message: string }[];
  /** 1 when the command found something. */
  exit_code?: number;
  /** True for text that didn't come from the store, and so has no placeholders to restore. */
  verbatim?: boolean;
}

export function printJson({ data, kind, hints, warnings }: Response, folders: Folders): void {
  const duration_ms = Math.round(performance.now());
  const envelope = createEnvelope({
    cli_version: VERSION,
    kind,
    data,
    hints,
    warnings,
    duration_ms,
  });
  const escaped = (folder?: string) => folder && printableJson(folder).slice(1, -1);
  const { root, home } = folders;
  console.log(
    restoreFolders(printableJson(envelope), { root: escaped(root), home: escaped(home) }),
  );
}

export function printText({ text, hints = [], warnings = [] }: Response, folders: Folders): void {
  const shown = (line: string) => printable(restoreFolders(line, folders));
  for (const { message } of warnings) console.error(shown(`warning: ${message}`));
  if (text !== '') console.log(shown(text));
  for (const hint of hints) console.error(shown(formatFooter(hint)));
}
