import { Option } from '@commander-js/extra-typings';
import type { Decision } from '@hardwon/core-types';
import type { LoopCorrection } from '@hardwon/loop';
import { command, type CommandFactory } from '../../command';
import { count } from '../../output/layout';
import { listDecisions, loadListed, section, showId } from './describe-decision';

const MODE_HELP = 'revert: supersede it and all that depends on it; append: only add guidance';

export const correct: CommandFactory = (session) =>
  command(
    'correct',
    'Revert a decision, or add guidance to it',
    'hardwon correct 01JQ4ZK8 --mode revert --guidance "Use pnpm, not npm" --dry-run',
    'hardwon correct 01JQ4ZK8 --mode append --guidance "Keep the API stable" --keep-as-lesson',
  )
    .argument('<decision>', 'its id, or a unique prefix')
    .addOption(
      new Option('--mode <mode>', MODE_HELP)
        .choices(['revert', 'append'] as const)
        .makeOptionMandatory(),
    )
    .requiredOption('--guidance <text>', 'what the agent should do')
    .option('--keep-as-lesson', 'tell later plans too')
    .option('--dry-run', 'show what would be superseded, and write nothing')
    .action(async (given, { mode, guidance, keepAsLesson, dryRun }) => {
      // An unknown id is refused before a store is created.
      const reader = await session.loop('read');
      const decision_id = await reader.decisions.resolve(given);
      const loop = dryRun ? reader : await session.loop('write');
      const correction = await loop.correct({
        decision_id,
        mode,
        guidance,
        keep_as_lesson: keepAsLesson,
        dry_run: dryRun,
      });

      const listed = await loadListed(correction.superseded, (id) => loop.decisions.get(id));
      const message =
        "This plan was observed from outside and can't be run again, so a correction only adds guidance.";
      session.respond({
        data: correction,
        text: describe(correction, listed),
        warnings: correction.append_only ? [{ rule_name: 'imported-plan', message }] : [],
      });
    });

function describe(correction: LoopCorrection, listed: Decision[]): string {
  const { mode, dry_run, superseded, intervention, lesson } = correction;
  const target = showId(correction.decision_id);
  const done = mode === 'revert' ? `Reverted ${target}.` : `Added guidance to ${target}.`;
  const intended =
    mode === 'revert' ? `revert ${target}` : `add guidance to ${target}, and supersede nothing`;
  const impact = `${dry_run ? 'Would supersede' : 'Superseded'} ${count(superseded.length, 'decision')}`;
  return [
    dry_run ? `Dry run: this would ${intended}. Nothing was written.` : done,
    ...section(impact, listDecisions(listed, superseded.length)),
    ...section(intervention ? `Guidance, recorded as ${intervention.decision_id}` : 'Guidance', [
      correction.resume.guidance,
    ]),
    ...(lesson ? ['', `Kept as the lesson ${lesson.id}.`] : []),
    // Only a step that has a key is found again by a rerun.
    ...(mode === 'revert' && intervention?.key
      ? ['', `Run plan ${showId(correction.plan_id)} again to resume from there.`]
      : []),
  ].join('\n');
}
