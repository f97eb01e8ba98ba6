import type { ErrorPattern, Evidence } from '@hardwon/error-patterns';
import { count, oneLine, table } from '../../../output/layout';
import { isPersonal } from './find';

/** Room for a command and its cause; `show` and `--json` have the whole text. */
export const LINE_WIDTH = 160;
const LATEST_EVIDENCE = 20;

const STATUS_NOTES: Record<ErrorPattern['status'], string> = {
  live: 'agents are told',
  candidate: 'too little evidence to tell agents',
  pending: 'agents are told only if you approve it',
  retired: 'it has stopped failing, or has left the lessons file',
  muted: 'agents are never told',
};

export function describeList(patterns: ErrorPattern[]): string {
  const rows = patterns.flatMap((found) => {
    const { id, kind, status, plans, frequency, pattern, preventive_checks } = found;
    const state = found.regressed && status === 'live' ? 'regressed' : status;
    const sort = found.curation.rule ? 'rule' : kind;
    return [
      [id, sort, state, String(plans), String(frequency), oneLine(pattern) || '(not seen here)'],
      ...preventive_checks.map((check) => ['', '', '', '', '', `→ ${oneLine(check)}`]),
    ];
  });
  return table([['ID', 'KIND', 'STATUS', 'PLANS', 'TIMES', 'PATTERN'], ...rows]);
}

export function describePattern(found: ErrorPattern, evidence: Evidence[]): string {
  const { status, frequency, plans, calls_lost, warned_plans, curation, record } = found;
  const day = (at: string) => at.slice(0, 10);
  const fixes = found.fixes.map(({ kind, before, text, plans, suppresses, risky }) => {
    const change = kind === 'edit' ? `${before ?? ''} → ${text}` : `${kind}: ${text}`;
    return `${change} (${count(plans, 'plan')}${suppresses ? '; only suppresses it' : risky ? '; not known to be harmless' : ''})`;
  });
  const failed =
    `${count(frequency, 'time')} in ${count(plans, 'plan')}, from ${day(found.first_seen_at)} ` +
    `to ${day(found.last_seen_at)}; ${count(calls_lost, 'call')} lost`;
  const stopped = evidence.reduce((sum, one) => sum + (one.event === 'blocked' ? one.count : 0), 0);
  const { enforce, adds, requires = [], branches = [] } = curation.rule ?? {};
  const place = isPersonal(found) ? 'your own' : 'the';

  const fields: [string, string[]][] = [
    ['Id', [found.id]],
    ['Kind', [`${found.kind}${curation.shared ? `, in ${place} lessons file` : ''}`]],
    ['Status', [`${status}${found.regressed ? ', regressed' : ''}: ${STATUS_NOTES[status]}`]],
    ['Advice', found.preventive_checks],
    ['Triggers', found.triggers],
    ['Adds', adds ? [adds] : []],
    ['Requires', requires],
    ['Branches', branches],
    ['Enforce', enforce ? [enforce] : []],
    ['Keywords', found.keywords.length > 0 ? [found.keywords.join(', ')] : []],
    [found.origin === 'correction' ? 'Corrected' : 'Failed', frequency > 0 ? [failed] : []],
    [
      'Record',
      record
        ? [
            `its trigger failed ${count(record.failed, 'time')} and worked ${count(record.worked, 'time')}`,
          ]
        : [],
    ],
    ['Cause', found.cause ? [found.cause.line] : []],
    ['Worked', fixes],
    [
      'Told',
      warned_plans > 0
        ? [`${count(warned_plans, 'plan')}; "patterns stats" has what came of it`]
        : [],
    ],
    ['Stopped', stopped > 0 ? [count(stopped, 'call')] : []],
  ];
  const rows = fields.flatMap(([name, values]) =>
    values.map((value, index) => [index === 0 ? name : '', oneLine(value, Infinity)]),
  );
  return [found.pattern, table(rows), ...describeEvidence(evidence)].join('\n\n');
}

function describeEvidence(evidence: Evidence[]): string[] {
  if (evidence.length === 0) return [];
  const rows = evidence
    .slice(-LATEST_EVIDENCE)
    .map(({ at, plan_id, event, count, detail }) => [
      at.slice(0, 16).replace('T', ' '),
      oneLine(plan_id, Infinity),
      count > 1 ? `${event} ×${count}` : event,
      oneLine(detail),
    ]);
  const part =
    rows.length < evidence.length ? `, the latest ${rows.length} of ${evidence.length}` : '';
  return [`Evidence${part}:\n${table([['WHEN (UTC)', 'PLAN', 'EVENT', 'CALL'], ...rows])}`];
}
