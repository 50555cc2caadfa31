import type { ReactNode } from 'react';
import { Navigate, useMatch } from 'react-router-dom';
import { useOperator } from '../data/auth-provider';
import { paths } from '../paths';

/** Holds an operator on their account page for as long as the server refuses them all others. */
export function TwoStepGate({ children }: { children: ReactNode }) {
  const isOnAccountPage = useMatch(paths.account) !== null;
  const needsTwoStep = useOperator().operator?.needsTwoStep;
  return needsTwoStep && !isOnAccountPage ? <Navigate to={paths.account} replace /> : children;
}
