import type { Kind } from '../engine/kind';
import { code } from './code';
import { command } from './command';
import { edit } from './edit';
import { habit } from './habit';
import { note } from './note';
import { path } from './path';
import { standing } from './standing';
import { tool } from './tool';

/** In the order in which they are asked about a failure. */
export const KINDS: Kind[] = [standing, edit, note, tool, habit, path, command, code];

export const kindOf = ({ kind }: { kind: Kind['name'] }) =>
  KINDS.find(({ name }) => name === kind) ?? note;
