import { homedir } from 'node:os';
import { basename } from 'node:path';
import { concealFolders, type Loop } from '@hardwon/loop';
import { loadPage, type ViewerSource } from '@hardwon/viewer';
import type { Session } from '../../session';
import { listPlans } from '../decisions/plan-listing';

/** The build puts the page beside the program's own files. */
export const builtPage = () => loadPage(new URL('page/', import.meta.url));

export function viewerSource({ project: { root } }: Session, loop: Loop): ViewerSource {
  const home = homedir();
  return {
    name: root === home ? '~' : basename(root),
    project: loop.project,
    decisions: loop.decisions,
    patterns: loop.patterns,
    actions: loop.plans,
    plans: async () => (await listPlans(loop)).map(({ project, ...plan }) => plan),
    redact: (text) => concealFolders(text, { root, home }),
  };
}
