import type { ComponentType } from 'react';
import { Route } from 'react-router-dom';
import { lazyScreen } from '../../shared/ui/lazy-screen';
import { NotFound } from '../../shared/ui/Notice';
import { paths } from '../paths';
import { RequireAccess } from './RequireAccess';

export const PageNotFound = () => <NotFound home={paths.home} />;

/** A `<Resource>` has routes of its own, so an unknown address under it needs this one. */
export const notFoundRoute = <Route path="*" element={<PageNotFound />} />;

/** The route of a lazily loaded screen that needs `access`. */
export function screenRoute(
  path: string,
  access: { resource?: string; action: string },
  load: () => Promise<{ default: ComponentType }>,
) {
  const Screen = lazyScreen(load);
  const element = (
    <RequireAccess {...access}>
      <Screen />
    </RequireAccess>
  );
  return <Route key={path} path={path} element={element} />;
}
