import { setTimeout as delay } from 'node:timers/promises';

/**
 * Waits for work that is asynchronous by design, such as mail or a feed run. Answers the first
 * result of `check` that neither throws nor is false.
 */
export async function eventually(check, { withinMs = 30_000, everyMs = 50 } = {}) {
  const giveUpAt = Date.now() + withinMs;
  for (;;) {
    try {
      const result = await check();
      if (result !== false) return result;
      throw new Error(`Still false: ${check}`);
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
    }
    await delay(everyMs);
  }
}
