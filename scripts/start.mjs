import { run } from './lib/workspace.mjs';

// In a process of its own, or the compilers would stay in the supervisor's memory.
if (!run(process.execPath, ['scripts/build.mjs'])) process.exit(1);

// In this process, so that a signal sent to it reaches the supervisor.
process.argv.splice(2, Infinity, 'start');
await import('@forecourt/cli');
