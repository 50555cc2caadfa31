import { TEXTS } from '@forecourt/contracts';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router-dom';
import { ApiError } from '../../shared/api/api-error';
import { Logo } from '../../shared/ui/Logo';
import { Crash, Failure, Loading } from '../../shared/ui/Notice';

// Plain styles, because these show before react-admin has provided the theme.
function StartupPage({ children }: { children: ReactNode }) {
  return (
    <main style={{ display: 'grid', minHeight: '90dvh', placeContent: 'center' }}>
      <h1 style={{ textAlign: 'center' }}>
        <Logo />
      </h1>
      {children}
    </main>
  );
}

export function Splash() {
  return (
    <StartupPage>
      <Loading label={TEXTS.shell.splash} />
    </StartupPage>
  );
}

export function StartupFailure() {
  const error = useRouteError();
  return (
    <StartupPage>
      {error instanceof ApiError ? (
        <Failure
          title="We could not reach your account"
          reason={`${error.message} You are still logged in.`}
          onRetry={() => window.location.reload()}
        />
      ) : (
        <Crash />
      )}
    </StartupPage>
  );
}
