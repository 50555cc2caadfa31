import { System } from '../../support/system';

/** One real system serves the browser tests. Each test makes its own dealership in it. */
export default async function globalSetup() {
  const system = await System.start();
  system.share();
  process.env.FORECOURT_TEST_URL = system.url;
  return () => system.dispose();
}
