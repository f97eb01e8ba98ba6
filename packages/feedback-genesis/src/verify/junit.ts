import { plainText } from '../failure/text';
import type { Verification } from './verify-scenario';

/** XML 1.0 can't hold most control characters or the two non-characters, even escaped. */
function escape(text: string): string {
  return plainText(text)
    .replace(/[\ufffe\uffff]/g, '')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const seconds = (milliseconds: number) => (milliseconds / 1000).toFixed(3);

/** A JUnit XML report. A scenario that wasn't run is an error, since a skipped one would look green. */
export function formatJUnit(results: readonly Verification[]): string {
  const errors = results.filter(({ status }) => status === 'not_run').length;
  const failures = results.filter(({ status }) => status !== 'fixed').length - errors;
  const time = seconds(results.reduce((sum, { duration_ms }) => sum + duration_ms, 0));
  const totals = `name="scenarios" tests="${results.length}" failures="${failures}" errors="${errors}" time="${time}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals}>`,
    ...results.map(formatCase),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

function formatCase({ name, status, reason, output, duration_ms }: Verification): string {
  const start = `    <testcase classname="scenarios" name="${escape(name)}" time="${seconds(duration_ms)}"`;
  if (status === 'fixed') return `${start}/>`;
  const tag = status === 'not_run' ? 'error' : 'failure';
  const detail = `<${tag} type="${status}" message="${escape(reason)}">${escape(output)}</${tag}>`;
  return `${start}>\n      ${detail}\n    </testcase>`;
}
