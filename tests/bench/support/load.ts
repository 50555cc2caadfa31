import { Agent, request } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';

const agent = new Agent({ keepAlive: true });

/** The lightest client to hand, since it shares the cores with what it measures. */
export function call(url, token, body) {
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
  };
  return new Promise((resolve, reject) => {
    request(url, { agent, headers, method: body ? 'POST' : 'GET' }, (response) => {
      const chunks = [];
      response.on('data', (chunk) => chunks.push(chunk));
      response.on('error', reject).on('end', () => {
        const bytes = Buffer.concat(chunks);
        if (response.statusCode < 300) resolve({ headers: response.headers, bytes });
        else reject(new Error(`${url} answered ${response.statusCode} ${bytes}`));
      });
    })
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

export const hangUp = () => agent.destroy();

/** Maps the items, `width` at a time. */
export async function inTurns(items, width, work) {
  const results = [];
  let next = 0;
  async function worker() {
    for (let index = next++; index < items.length; index = next++) {
      results[index] = await work(items[index], index);
    }
  }
  await Promise.all(Array.from({ length: width }, worker));
  return results;
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Starts `work` on a schedule that slow answers cannot hold back, and answers all its results. */
export async function atRate(perSecond, isWanted, work) {
  const start = performance.now();
  const results = [];
  for (let turn = 0; isWanted(turn); turn++) {
    await delay(start + (turn * 1000) / perSecond - performance.now());
    const result = work(turn);
    // A failure is reported below, with the rest.
    result.catch(() => undefined);
    results.push(result);
  }
  return Promise.all(results);
}

/** Gives each contestant one turn a round, with another going first each time. */
export async function alternate(contestants, rounds, measure) {
  const results = contestants.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < contestants.length; turn++) {
      const index = (round + turn) % contestants.length;
      results[index].push(await measure(contestants[index], round));
    }
  }
  return results;
}
