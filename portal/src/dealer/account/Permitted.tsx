import type { Permission } from '@forecourt/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Notice } from '../../shared/ui/Notice';
import { paths } from '../paths';
import { useCan, useCurrentUser } from './current-user';

interface Props {
  permission: Permission;
  children: ReactNode;
}

/** Guards a screen that can be reached by its address although no link leads to it. */
export function Permitted({ permission, children }: Props) {
  const { role, delegate, dealershipName } = useCurrentUser();
  if (useCan(permission)) return children;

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
