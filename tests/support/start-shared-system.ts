import { System } from './system';

/** One real system serves all API tests. Each test makes its own dealership in it. */
export default async function startSharedSystem() {
  const system = await System.start();
  system.share();
  globalThis.sharedSystem = system;
}
