import { lazy, Suspense, type ComponentType, type FunctionComponent } from 'react';
import { Loading } from './Notice';

const CHUNK_TIMEOUT_MS = 120_000;

/** A browser would wait for a stalled script for ever. Failing shows the offer to try again. */
export function loadChunk<Module>(loading: Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('A script did not arrive.')), CHUNK_TIMEOUT_MS);
    loading.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

/** A screen whose script is fetched on first use. */
export function lazyScreen(load: () => Promise<{ default: ComponentType }>): FunctionComponent {
  const Screen = lazy(() => loadChunk(load()));
  // A boundary per screen: a shared one would keep showing the old page during navigation.
  return function LazyScreen() {
    return (
      <Suspense fallback={<Loading />}>
        <Screen />
      </Suspense>
    );
  };
}
