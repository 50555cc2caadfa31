import type { ReactNode } from 'react';
import { CanAccess } from 'react-admin';
import { Link } from 'react-router-dom';
import { Loading, Notice } from '../../shared/ui/Notice';
import { paths } from '../paths';
import { useCurrentUser } from '../session/current-user';

interface Props {
  /** Defaults to the surrounding `<Resource>`. */
  resource?: string;
  action: string;
  children: ReactNode;
}

/** Guards a screen that can be reached by its address although no link leads to it. */
export function RequireAccess(props: Props) {
  return <CanAccess {...props} loading={<Loading />} accessDenied={<AccessDenied />} />;
}

function AccessDenied() {
  const { role, delegate, dealershipName } = useCurrentUser();
  const back = (
    <Link className="button secondary" to={paths.home}>
      Back to vehicles
    </Link>
  );
  return delegate ? (
    <Notice title="Your access link does not allow this" action={back}>
      Ask whoever sent you the link, or remove delegate access and log in with your own account.
    </Notice>
  ) : (
    <Notice title="Your role does not allow this" action={back}>
      You have the {role} role at {dealershipName}. An owner can change it under Settings, Team.
    </Notice>
  );
}
