#!/usr/bin/env node
import { isHookCall } from './hook/is-hook-call';

const argv = process.argv.slice(2);

// A hook runs before and after every tool call, so it loads none of the other commands.
if (isHookCall(argv)) await (await import('./hook/run-hook')).runHook(argv);
else process.exitCode = await (await import('./main')).main(argv);
