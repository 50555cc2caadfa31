import { gzipSync } from 'node:zlib';

/** Starts watching. The function it answers adds up the scripts fetched so far, gzipped. */
export function weighScripts(page) {
  const scripts = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body());
  });
  return async () => {
    const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
    // No starting value, so that a page with no script at all fails.
    return sizes.reduce((sum, size) => sum + size);
  };
}
