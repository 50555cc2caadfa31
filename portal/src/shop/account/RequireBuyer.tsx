import { Outlet } from 'react-router-dom';
import { useBuyer } from '../api';
import { SignInPanel } from './SignInPage';

/** Signs the visitor in where they stand, so a link to an offer still leads to that offer. */
export default function RequireBuyer() {
  const buyer = useBuyer();
  return buyer ? <Outlet key={buyer.id} /> : <SignInPanel heading="Sign in to see your offers" />;
}
