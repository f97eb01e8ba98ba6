import {
  appendFileSync,
  existsSync,
  lutimesSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { findProtocol } from '@hardwon/agents';
import type { AgentEvent, Verdict } from '@hardwon/core-types';
import { locateProject, type ProjectFolders } from '../project/locate';

/** One event from an agent, and the one answer to it. */
export class Exchange {
  /** A folder of the project. */
  readonly cwd: string;
  readonly #protocol: ReturnType<typeof findProtocol>;
  #event: AgentEvent | undefined;

  /** @param agent is the value of `--agent`. */
  constructor(
    agent: string | undefined,
    private readonly payload: Record<string, unknown>,
  ) {
    this.#protocol = findProtocol(agent, payload, process.env);
    this.cwd = this.#protocol.folder(payload, process.env) ?? '.';
  }

  /** Undefined for an event that we ignore. It throws if the payload is no event. */
  read(): AgentEvent | undefined {
    return (this.#event = this.#protocol.read(this.payload));
  }

  /**
   * Only the first call counts, and every event needs one: advice that an event can't carry to the
   * model is held, and goes with the next that can.
   */
  answer(verdict: Verdict = { decision: 'allow', text: '' }): void {
    const event = this.#event;
    if (!event) return;
    this.#event = undefined;

    const project = locateProject(this.cwd);
    const held = heldPath(project, event);
    const earlier = verdict.decision === 'allow' ? take(held) : '';
    const text = [earlier, verdict.text].join('\n').trim();
    const output = text && this.#protocol.answer({ ...verdict, text }, this.payload);
    if (output) writeSync(1, `${JSON.stringify(output)}\n`);
    else if (text) {
      mkdirSync(dirname(held), { recursive: true });
      appendFileSync(held, `${text}\n`);
    }
    touch(firedPath(project, event.source));
  }
}

/** A file whose time is when that agent's hook last ran. */
export const firedPath = ({ local_dir }: ProjectFolders, source: string) =>
  join(local_dir, `fired-${source}`);

function heldPath({ cache_dir }: ProjectFolders, event: AgentEvent): string {
  const { plan_id } = event.type === 'task' ? event : event.action;
  const name = `${plan_id}-${event.context ?? ''}`.replace(/[^\w-]/g, '_').slice(-200);
  return join(cache_dir, 'held', name);
}

/** Of several hooks at once, one gets the text. */
function take(path: string): string {
  if (!existsSync(path)) return '';
  const own = `${path}.${process.pid}`;
  try {
    renameSync(path, own);
    return readFileSync(own, 'utf8').trim();
  } catch {
    return '';
  } finally {
    rmSync(own, { force: true });
  }
}

/** It follows no link, and makes no folder: a hook with nothing to record leaves a project as it is. */
function touch(path: string): void {
  try {
    if (existsSync(path)) lutimesSync(path, new Date(), new Date());
    else writeFileSync(path, '', { flag: 'wx' });
  } catch {
    // There is no folder yet, or another hook was first.
  }
}
