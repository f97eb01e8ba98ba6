import type { Ownership } from './find/ownership';
import type { Format } from './formats/format';

/** All that we know of one coding agent. */
export interface Agent {
  /** As `--agent` takes it. */
  name: string;
  title: string;
  /** The folder of its own settings and history. */
  home: (machine: Machine) => string;
  /** What `init` adds to its settings. */
  settings(launch: Launch): Entry[];
  history?: History;
  /** The files that it reads at the start of a session, from the project's root. We write the first. */
  instructions: string[];
  /** Where a project keeps its skills, each as `NAME/SKILL.md`. */
  skills: string;
}

export interface Machine {
  home: string;
  env: Record<string, string | undefined>;
}

/** How an agent starts hardwon. */
export interface Launch {
  /** `hardwon`, or its path from the project's root. */
  program: string;
  server: { command: string; args: string[] };
}

/** A value of ours in a JSON or TOML file. A place that ends in -1 is the end of a list. */
export interface Entry {
  file: string;
  at: (string | number)[];
  value: object;
}

export interface History {
  formats: Format[];
  /** In the agent's own folder. The first is named when nothing is found. */
  folders: [string, ...string[]];
  /** The logs in one of them, of sessions that began in the project or one of its worktrees. */
  find: (folder: string, project: Ownership) => Promise<string[]>;
}
