import { agents } from './agents';
import { c } from './c';
import { conventions } from './conventions';
import { git } from './git';
import { go } from './go';
import { jvm } from './jvm';
import { node } from './node';
import { python } from './python';
import { rust } from './rust';
import { scripting } from './scripting';
import { shell } from './shell';

/** Where two could read a line, the first does. */
// prettier-ignore
export const TOOLCHAINS = [shell, c, node, git, jvm, python, go, rust, scripting, agents, conventions];
