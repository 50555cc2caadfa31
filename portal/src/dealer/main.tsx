import { replace } from 'react-router-dom';
import { mount } from '../shared/mount';
import { openDelegateLink, takeDelegateLink } from './account/delegate-link';
import { restoreSession } from './account/session';
import { Splash, StartupFailure } from './account/Startup';
import { App } from './App';

let link = takeDelegateLink();

/** Runs before any screen that would rely on the session, and again after its own redirect. */
async function startUp() {
  if (!link) return restoreSession();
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
