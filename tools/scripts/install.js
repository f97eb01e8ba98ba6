// Installs a folder's dependencies unless they already match its lock file.
// Plain JavaScript, like all that runs before anything is installed.
import { resolve } from 'node:path';
import { install, root } from './workspace.js';

install(resolve(root, process.argv[2] ?? '.'));
