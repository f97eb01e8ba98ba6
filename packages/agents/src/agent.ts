import type { Ownership } from './find/ownership';
import type { Format } from './formats/format';
import type { Fields } from './json/loose';
import type { Entry, Launch } from './settings/entry';

/** All that we know of one coding agent, but for its `Protocol`, which a hook loads alone. */
export interface Agent {
  /** As `--agent` takes it. */
  name: string;
  title: string;
  /** The `source` of its plans. */
  source: string;
  /** The folder of its own settings and history. */
  home: (machine: Machine) => string;
  /** It is in use if that folder exists, or one of these programs, or of these paths in a project. */
  signs: { programs: string[]; paths: string[] };
  /** What `init` adds to its settings. */
  settings(launch: Launch): Entry[];
  /** What the user must still do before its hooks run. */
  needs: { project?: string; user?: string };
  history?: History;
  /** The files that it reads at the start of a session, from the project's root. We write the first. */
  instructions: [string, ...string[]];
  /** Where a project keeps its skills, each as `NAME/SKILL.md`. */
  skills: string;
}

export interface Machine {
  home: string;
  env: Record<string, string | undefined>;
}

export interface History {
  formats: Format[];
  database?: Database;
  /** In the agent's own folder. The first is named when nothing is found. */
  folders: [string, ...string[]];
  /** The logs in one of them, of sessions that began in the project or one of its worktrees. */
  find: (folder: string, project: Ownership) => Promise<string[]>;
}

/** A history that is kept in SQLite. Its sessions are given in the agent's first format. */
export interface Database {
  /** The file's name. */
  name: string;
  sessions(
    query: Query,
    project: Ownership,
  ): AsyncIterable<{ header: Fields; steps: Iterable<Fields> }>;
}

export type Query = (sql: string, ...parameters: string[]) => Fields[];
