import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findTriggers } from '@hardwon/error-patterns';
import { concealAction, NO_FILE } from '@hardwon/loop';
import { peekStore } from '@hardwon/store';
import { isUrl, STORE_FILE } from '../project/store-location';
import type { RulesFile } from '../rules/rules-files';
import type { HookCall } from './hook-call';

/** True only if the full handling of a call that is about to run would say nothing. Any doubt is false. */
export function isSilent(
  { event, project, location, queue }: HookCall,
  files: RulesFile[],
): boolean {
  if (event.type !== 'before' || isUrl(location)) return false;
  try {
    const digests = files.map(({ personal, compiled }) => (personal ? '' : compiled?.digest));
    const digest = digests.join('') || NO_FILE;
    if (!existsSync(location))
      return digest === NO_FILE && !existsSync(join(project.shared_dir, STORE_FILE));

    const action = concealAction(event.action, { root: project.root, home: homedir() });
    const behind = queue.list().length > 0 ? { plan_id: event.action.plan_id } : undefined;
    const peek = peekStore(location, project.id, findTriggers(action), behind);
    return peek?.triggered === false && (peek.lessons_digest ?? NO_FILE) === digest;
  } catch {
    return false;
  }
}
