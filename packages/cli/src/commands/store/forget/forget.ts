import { homedir } from 'node:os';
import { relative } from 'node:path';
import { HOME_PLACEHOLDER, PROJECT_PLACEHOLDER, ValidationError } from '@hardwon/core-types';
import { concealFolders, createLoop } from '@hardwon/loop';
import { Eraser } from '@hardwon/store';
import writeFileAtomic from 'write-file-atomic';
import { command, type CommandFactory } from '../../../command';
import type { Session } from '../../../session';
import { resolvePlan } from '../../decisions/resolve-plan';
import { readInput } from '../../feedback/read-input';
import { withExistingStore } from '../existing-store';
import { tally } from '../tally';
import { deleteIndexes, findOtherStores, planRewrites } from './erase-in-files';

export const forget: CommandFactory = (session) =>
  command(
    'forget',
    'Erase a plan, a user, or a text such as a leaked secret, for good',
    'hardwon forget --plan 01JD8X2M',
    'hardwon forget --text - < leaked-token.txt',
  )
    .option('--plan <id>', 'the plan, its snapshots, and what was learned from it alone')
    .option('--user <id>', 'every plan that an app recorded with this user_id, in any project')
    .option(
      '--text <text>',
      "the text, wherever it is stored; - reads it from stdin, to keep it out of your shell's history",
    )
    .option('--dry-run', 'say what would be erased, and change nothing')
    .action(async ({ plan, user, text, dryRun = false }) => {
      if ([plan, user, text].filter((given) => given !== undefined).length !== 1)
        throw new ValidationError('forget', 'needs one of --plan, --user and --text');
      if (plan !== undefined) await forgetPlan(session, plan, dryRun);
      if (user !== undefined) await forgetUser(session, user, dryRun);
      if (text !== undefined)
        await forgetText(session, text === '-' ? await readInput('-') : text, dryRun);
    });

async function forgetPlan(session: Session, given: string, dry_run: boolean): Promise<void> {
  const data = await withExistingStore(session, { readonly: false }, async (store) => {
    const plan_id = await resolvePlan(createLoop({ store }), given);
    return { plan_id, ...(await store.forget({ plan_id, dry_run })), dry_run };
  });
  const { plan_id, decisions, actions, snapshot_parts, patterns } = data;
  const held = tally({ decisions, actions, snapshot_parts });
  const taught = tally({ patterns });
  const text =
    `${dry_run ? 'Would erase' : 'Erased'} plan ${plan_id}` +
    `${held && ` with its ${held}`}${taught && `, and its share in ${taught}`}.`;
  session.respond({ data, text });
}

async function forgetUser(session: Session, user_id: string, dry_run: boolean): Promise<void> {
  const counts = await withExistingStore(session, { readonly: false }, (store) =>
    store.forget({ user_id, dry_run }),
  );
  const { plans, decisions, actions, snapshot_parts, patterns } = counts;
  const taught = tally({ patterns });
  const erased =
    `${dry_run ? 'Would erase' : 'Erased'} ${tally({ plans, decisions, actions, snapshot_parts })}` +
    `${taught && `, and their share in ${taught}`}.`;
  session.respond({
    data: { ...counts, dry_run },
    text: plans > 0 ? erased : 'No plan has that user_id.',
  });
}

async function forgetText(session: Session, text: string, dry_run: boolean): Promise<void> {
  // The store holds a path with a placeholder for the project's folder, or for the home folder.
  const stored = concealFolders(text, { root: session.project.root, home: homedir() });
  const bare = [PROJECT_PLACEHOLDER, HOME_PLACEHOLDER].includes(stored.replace(/[\\/]$/, ''));
  const eraser = new Eraser(text, bare ? text : stored);

  await session.catchUp();
  const rewrites = await planRewrites(session, eraser);
  // Even an empty store has to remember the text, to keep it out of what is learned next.
  if (session.is_local && !dry_run) await session.store();
  const counts = await withExistingStore(session, { readonly: false }, (store) =>
    store.forget({ text: eraser, dry_run }),
  );
  if (!dry_run) {
    for (const { path, text } of rewrites) await writeFileAtomic(path, text);
    deleteIndexes(session.project);
  }
  const files = rewrites.map(({ path }) => path);

  const places = [tally(counts), ...files.map((path) => relative(session.cwd, path))].filter(
    Boolean,
  );
  const heading = dry_run ? 'Would erase it from:' : `Put ${eraser.marker} in its place in:`;
  session.respond({
    data: { ...counts, files, marker: eraser.marker, dry_run },
    text:
      places.length > 0
        ? [heading, ...places].join('\n  ')
        : 'Nothing that is stored holds that text.',
    warnings: findOtherStores(session).map((path) => ({
      rule_name: 'other_store',
      message: `${path} is another store, and wasn't searched. Name it with --store.`,
    })),
  });
}
