import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { NotFoundError, ValidationError } from '@hardwon/core-types';
import { exportPage } from '@hardwon/viewer';
import writeFileAtomic from 'write-file-atomic';
import { checkExportTarget } from '../../output/export-target';
import { count } from '../../output/layout';
import { isUrl } from '../../project/store-location';
import type { Session } from '../../session';
import { resolvePlan } from '../decisions/resolve-plan';
import { builtPage, viewerSource } from './source';

const OUR_PAGE = /^<!doctype html>.*require-trusted-types-for.*<title>hardwon<\/title>/s;

export async function exportView(
  session: Session,
  file: string,
  { plan: given_plans, force }: { plan?: string[]; force?: boolean },
): Promise<void> {
  const path = resolve(session.cwd, file);
  checkExportTarget(session, path, { field: '--export', ours: OUR_PAGE, force });
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new ValidationError('--export', 'must name a plain file');
  const loop = await session.loop('read');
  const source = viewerSource(session, loop);
  // A file that is passed around doesn't say where a database server is.
  if (isUrl(session.store_location)) delete source.store;
  const plan_ids =
    given_plans && (await Promise.all(given_plans.map((id) => resolvePlan(loop, id))));
  const own = new Set((await source.plans()).map(({ plan_id }) => plan_id));
  const foreign = plan_ids?.find((id) => !own.has(id));
  if (foreign !== undefined) throw new NotFoundError('plan of this project', foreign);

  const backtest = () => loop.backtest();
  const { html, ...exported } = await exportPage({
    page: await builtPage(),
    source,
    plan_ids,
    backtest,
  });
  await writeFileAtomic(path, html);

  const bytes = Buffer.byteLength(html);
  const held = `${count(exported.lessons, 'lesson')}, ${count(exported.plans, 'plan')} and ${count(exported.decisions, 'decision')}`;
  session.respond({
    data: { file: path, bytes, ...exported },
    text: [
      `Wrote ${held} to ${file} (${count(Math.ceil(bytes / 1000), 'kB', 'kB')}).`,
      'It holds conversations and outputs: look through it before you share it. It leaves out:',
      ...exported.left_out.map((sentence) => `  ${sentence}`),
    ].join('\n'),
    verbatim: true,
  });
}
