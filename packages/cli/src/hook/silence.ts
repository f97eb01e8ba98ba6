/**
 * The bundle for the commonest event: a tool call that nothing is known about. It must not import
 * zod, kysely or the redactor, which together take longer to load than Node takes to start.
 */
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findTriggers } from '@hardwon/error-patterns';
import { concealAction, NO_FILE } from '@hardwon/loop';
import { peekStore } from '@hardwon/store';
import { parseJsonc } from '../project/jsonc';
import { LessonsOnDisk } from '../project/lessons-on-disk';
import { locateProject, settingsFile } from '../project/locate';
import { savedId } from '../project/saved-id';
import type { Settings } from '../project/settings';
import { isUrl, namedStore, projectStore, STORE_FILE } from '../project/store-location';
import type { HookCall } from './run-hook';

/** True only if the full handling of this event would say nothing. Any doubt is false. */
export function isSilent({ event, cwd, store }: HookCall): boolean {
  if (event.type !== 'before') return false;
  try {
    const project = locateProject(cwd);
    const path = settingsFile(project);
    const text = existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '';
    const settings = (parseJsonc(text, path) ?? {}) as Partial<Settings>;
    const location = namedStore(store, cwd) ?? projectStore(settings.store, project);
    if (isUrl(location)) return false;

    const { digest } = new LessonsOnDisk({ project, cwd });
    const earlier = join(project.shared_dir, STORE_FILE);
    if (!existsSync(location)) return digest === NO_FILE && !existsSync(earlier);
    const id = settings.project ?? savedId(project);
    if (id === undefined) return false;

    const action = concealAction(event.action, {
      root: project.root,
      home: homedir(),
    });
    const peek = peekStore(location, id, findTriggers(action));
    return peek?.triggered === false && (peek.lessons_digest ?? NO_FILE) === digest;
  } catch {
    return false;
  }
}
