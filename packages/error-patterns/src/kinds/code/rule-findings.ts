import type { Cause } from '../../fingerprint';
import { fileTypeOf } from '../../calls/place';

/** A finding in a file, under the name by which it can recur. */
export interface RuleFinding extends Cause {
  /** Its rule's id or, from a checker that has none (Go's compiler, `go vet`, javac), its kind. */
  rule: string;
  file: string;
}

/** Ids under which a checker passes on any error of syntax or of compiling. */
const NOT_A_RULE =
  /^(?:typecheck|compile|syntax|syntax-error|invalid-syntax|E999|E0001|TS1(?:00\d|109|128))$/;
const SYNTAX = /syntax|expected|indent/i;

/** The first finding of each rule. */
export function ruleFindings(causes: Cause[]): RuleFinding[] {
  const findings = new Map<string, RuleFinding>();
  for (const cause of causes) {
    const { category, file = '' } = cause;
    const rule = category === 'diagnostic' && fileTypeOf(file) ? ruleOf(cause) : undefined;
    if (rule && !findings.has(rule)) findings.set(rule, { ...cause, rule, file });
  }
  return [...findings.values()];
}

function ruleOf({ rule_id, kind, line, line_number }: Cause): string | undefined {
  if (rule_id) return NOT_A_RULE.test(rule_id) ? undefined : rule_id;
  // Line 1 is where a checker files what concerns a whole package.
  return (line_number ?? 0) > 1 && !SYNTAX.test(line) ? kind : undefined;
}
