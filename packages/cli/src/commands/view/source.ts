import { homedir } from 'node:os';
import { basename } from 'node:path';
import type { ErrorPattern } from '@hardwon/error-patterns';
import { concealFolders, type Loop } from '@hardwon/loop';
import { loadPage, type ViewerSource } from '@hardwon/viewer';
import { isUrl, projectStore } from '../../project/store-location';
import type { Session } from '../../session';
import { listPlans } from '../decisions/plan-listing';

/** The build puts the page beside the program's own files. */
export const builtPage = () => loadPage(new URL('page/', import.meta.url));

/** @param listLessons by default, the project's own. They are listed once for each source. */
export function viewerSource(
  session: Session,
  loop: Loop,
  listLessons = () => loop.patterns.list({ project: loop.project }),
): ViewerSource {
  const [{ root }, home] = [session.project, homedir()];
  let lessons: Promise<ErrorPattern[]> | undefined;
  return {
    name: root === home ? '~' : basename(root),
    project: loop.project,
    store: storeToName(session),
    decisions: loop.decisions,
    patterns: loop.patterns,
    actions: loop.plans,
    lessons: () => (lessons ??= listLessons()),
    heeding: async () => (await loop.stats()).by_lesson,
    plans: async () => (await listPlans(loop)).map(({ project, ...plan }) => plan),
    prompts: () => loop.listPrompts(),
    redact: (text) => concealFolders(text, { root, home }),
  };
}

/** A URL in the environment stays there, where it has its password. */
function storeToName({ store_location: location, project }: Session): string | undefined {
  if (location === projectStore(project.settings.store, project)) return undefined;
  if (!isUrl(location)) return location;
  return location === process.env['HARDWON_STORE'] ? undefined : withoutPassword(location);
}

function withoutPassword(location: string): string | undefined {
  if (!URL.canParse(location)) return undefined;
  const url = new URL(location);
  url.password = '';
  for (const name of [...url.searchParams.keys()])
    if (/password/i.test(name)) url.searchParams.delete(name);
  // A password with a bare slash or question mark is read as a later part.
  return `${url.pathname}${url.search}${url.hash}`.includes('@') ? undefined : url.href;
}
