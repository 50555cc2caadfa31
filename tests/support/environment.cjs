// Jest's Node environment. `fetch` keeps connections across test files, and a worker that is busy
// loading one would not notice that the server has closed them, so they are given up early.
const { Agent, setGlobalDispatcher } = require('undici');

setGlobalDispatcher(new Agent({ keepAliveMaxTimeout: 10_000 }));

module.exports = require('jest-environment-node');
