import { lazy, Suspense, type ComponentType } from 'react';
import { Loading } from '../../shared/ui/Notice';

/** A screen whose script is fetched on first use. */
export function lazyScreen(load: () => Promise<{ default: ComponentType }>): ComponentType {
  const Screen = lazy(load);
  // A boundary per screen: a shared one would keep showing the old page during navigation.
  return function LazyScreen() {
    return (
      <Suspense fallback={<Loading />}>
        <Screen />
      </Suspense>
    );
  };
}
