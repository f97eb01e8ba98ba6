import type { Cause, Failure, Fingerprint } from './cause';

export function findCauses({ output = '' }: Failure): Cause[] {
  const line =
    output.split('\n').findLast((text) => /error|not found|no such|no module/i.test(text)) ?? '';
  const kind = line.replace(/'[^']*'|\d+/g, '_');
  const module = /No module named '?([\w.]+)/.exec(line)?.[1];
  if (module) return [{ kind, signature: line, line, category: 'missing_module', subject: module }];
  const name = /([^\s:]+): (?:command )?not found/.exec(line)?.[1];
  if (name) return [{ kind, signature: line, line, category: 'missing_command', subject: name }];
  return [{ kind, signature: line, line, category: line ? 'other' : 'unknown' }];
}

export function fingerprintFailure(failure: Failure): Fingerprint {
  const { kind = '', signature = '', line = '' } = findCauses(failure)[0] ?? {};
  return { kind, signature, line };
}
