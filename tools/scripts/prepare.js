// npm runs this after an install in the checkout, and before it packs one for a git install.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildCli, install, markInstalled, root } from './workspace.js';

// A global git install leaves the build tools out.
const hasTools = existsSync(join(root, 'node_modules/nx'));
if (hasTools && ['ci', 'install'].includes(process.env.npm_command)) markInstalled(root);
else install(root);

buildCli();
