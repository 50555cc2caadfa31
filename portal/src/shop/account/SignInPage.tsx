import { shopPaths } from '@forecourt/contracts';
import { Navigate, useLocation } from 'react-router-dom';
import { PageTitle } from '../../shared/ui/PageTitle';
import { useBuyer } from '../api';
import { SignIn } from './SignIn';

export default function SignInPage() {
  const state = useLocation().state as { from?: string } | null;
  if (useBuyer()) return <Navigate to={state?.from ?? shopPaths.offers} replace />;
  return <SignInPanel heading="Sign in" />;
}

export function SignInPanel({ heading }: { heading: string }) {
  return (
    <div className="panel stack sign-in">
      <PageTitle>Sign in</PageTitle>
      <h1>{heading}</h1>
      <p className="muted">There is no password to remember. We email you a code each time.</p>
      <SignIn submitLabel="Sign in" />
    </div>
  );
}
