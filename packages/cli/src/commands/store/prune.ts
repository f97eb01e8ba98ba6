import { Option } from '@commander-js/extra-typings';
import { age, command, type CommandFactory } from '../../command';
import { count } from '../../output/layout';
import { withExistingStore } from './existing-store';
import { tally } from './tally';

/** Long enough to look back at last quarter's work. */
const DEFAULT_AGE = '90d';

export const prune: CommandFactory = (session) =>
  command(
    'prune',
    'Drop old plans and their snapshots; what was learned from them stays',
    'hardwon prune --dry-run',
    'hardwon prune --older-than 30d',
  )
    .addOption(
      new Option('--older-than <age>', 'the time since anything happened in a plan')
        .argParser(age)
        .default(age(DEFAULT_AGE), DEFAULT_AGE),
    )
    .option('--all-projects', "prune other projects' plans in this store too")
    .option('--dry-run', 'say what would go, and change nothing')
    .action(async ({ olderThan, allProjects, dryRun = false }) => {
      const before = new Date(Math.max(Date.now() - olderThan, 0)).toISOString();
      const project = allProjects ? undefined : session.project.id;
      const pruned = await withExistingStore(session, { readonly: false }, (store) =>
        store.prune({ before, project, dry_run: dryRun }),
      );

      const dropped = tally(pruned);
      const lines = [
        dropped
          ? `${dryRun ? 'Would drop' : 'Dropped'} ${dropped}. The lessons stay.`
          : `There is nothing to drop from before ${before.slice(0, 16).replace('T', ' ')} UTC.`,
      ];
      if (pruned.kept_plans > 0)
        lines.push(`Kept ${count(pruned.kept_plans, 'old plan')} that newer ones build on.`);
      session.respond({ data: { ...pruned, before, dry_run: dryRun }, text: lines.join('\n') });
    });
