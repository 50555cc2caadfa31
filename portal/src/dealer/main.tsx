import { mount } from '../shared/mount';
import { restoreSession } from './account/session';
import { Splash, StartupFailure } from './account/Startup';
import { App } from './App';

mount({
  path: '*',
  // The saved session is checked once, before any screen that would rely on it.
  loader: restoreSession,
  shouldRevalidate: () => false,
  HydrateFallback: Splash,
  ErrorBoundary: StartupFailure,
  Component: App,
});
