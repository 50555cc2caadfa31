await import('./build.mjs');

// In this process, so that a signal sent to it reaches the supervisor.
process.argv.splice(2, Infinity, 'start');
await import('@forecourt/cli');
