/**
 * For catching up after news that can come in bursts. Calls made while `work` runs add up to one
 * more run after it, so the last news is never missed. `work` must not reject.
 */
export function coalesce(work: () => Promise<unknown>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;

  async function run() {
    while (isWanted) {
      isWanted = false;
      await work();
    }
    running = undefined;
  }

  return () => {
    isWanted = true;
    return (running ??= run());
  };
}
