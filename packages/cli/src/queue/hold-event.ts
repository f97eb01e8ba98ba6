import type { AgentEvent } from '@hardwon/core-types';
import { checkLocation } from '@hardwon/store';
import type { LocalProject } from '../project/local-project';
import { localStore } from '../project/store-location';
import { Queue } from './queue';

/** Puts a redacted event in a store's queue, held, and gives its name there. */
export function holdEvent(event: AgentEvent, project: LocalProject, location: string): string {
  checkLocation(location);
  const queue = new Queue(location, project);
  if (location === localStore(project)) {
    project.createLocal();
    return queue.hold({ version: 1, event });
  }
  project.keepId();
  // A clone may have a link where the queue of a store in its work tree goes.
  project.writable(queue.folder);
  return queue.hold({ version: 1, project: project.id, event });
}
