import { replace } from 'react-router-dom';
import { mount } from '../shared/mount';
import { Splash, StartupFailure } from './account/Startup';
import { App } from './App';
import { openDelegateLink, takeDelegateLink } from './session/delegate-link';
import { restoreSession, syncSubscription } from './session/lifecycle';

let link = takeDelegateLink();

/** Runs before any screen that would rely on the session, and again after its own redirect. */
async function startUp() {
  if (!link) {
    await restoreSession();
    // Not waited for: a dealer who has paid must get in while billing is down.
    syncSubscription().catch(() => null);
    return null;
  }
  const destination = await openDelegateLink(link);
  link = null;
  return replace(destination);
}

mount({
  path: '*',
  loader: startUp,
  shouldRevalidate: () => false,
  HydrateFallback: Splash,
  ErrorBoundary: StartupFailure,
  Component: App,
});
