import { Outlet } from 'react-router-dom';
import { useSession } from '../../shared/api/session-store';
import { session } from '../api';
import { SignInPanel } from './SignInPage';

/** Signs the visitor in where they stand, so a link to an offer still leads to that offer. */
export default function RequireBuyer() {
  const buyer = useSession(session)?.buyer;
  return buyer ? <Outlet key={buyer.id} /> : <SignInPanel heading="Sign in to see your offers" />;
}
