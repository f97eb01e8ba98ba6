/** What an issue template and a pasted environment add to a report. None of it is about the fault. */
const BOILERPLATE = [
  /<!--[^]{0,5000}?-->/g,
  // A heading or a checklist.
  /^(#{1,6} [\w /'?:-]{1,50}|\*\*[\w /'?:-]{1,50}\*\*:?|[-*] \[[ xX]\] .*)[ \r]*$/gm,
  // `numpy: 1.24.3`, `numpy==1.24.3` or `- Python version: 3.11`.
  /^[\s*-]{0,20}[\w.-]{1,40}( [\w.-]{1,20}){0,2}(\s{0,40}[:=]{1,2}\s{0,40}|\s{1,40})(['v]?\d+\.\d.{0,100}|None\s?)$/gm,
  /\bhttps?:\/\/\S+/g,
  // The folders above a file in a stack frame.
  /(?<![\w./\\-])[~.\w:-]{0,40}[/\\](\S{0,200}[/\\])?(site-packages|dist-packages|node_modules)[/\\]/g,
  /Traceback \(most recent call last\)/g,
];

/** Words that most reports have, whatever they are about. Code has few of them, so they would seem telling. */
export const REPORT_WORDS = `bug issue problem expected actual result outcome behavior behaviour reproduce
  reproduction steps description version please thanks example seems think would like work following code
  see also use last modified summary line file traceback error report feature request fix happy PR patch
  ticket test case currently print import python`;

const FENCED = /```[^]*?```/g;
/** Indented, after a prompt, a comment, a stack frame, or one word alone. */
const CODE_LINE = /^(\s{2}|\t|>>>|#|\$ )|File "|^\S*\s?$/;

/** What is left of the body of a report: all that its author wrote, and the sentences alone. */
export function readBody(body: string): { written: string; prose: string } {
  const written = BOILERPLATE.reduce((text, pattern) => text.replace(pattern, ''), body);
  const lines = written.replace(FENCED, '').split('\n');
  return { written, prose: lines.filter((line) => !CODE_LINE.test(line)).join('\n') };
}
