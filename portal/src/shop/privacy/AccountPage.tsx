import { shopPaths } from '@forecourt/contracts';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useSession } from '../../shared/api/session-store';
import { PageTitle } from '../../shared/ui/PageTitle';
import { SignInPanel } from '../account/SignInPage';
import { YourDetails } from '../account/YourDetails';
import { session } from '../api';
import { DeleteAccount } from './DeleteAccount';
import { DownloadData } from './DownloadData';
import './privacy.css';

export default function AccountPage() {
  const buyer = useSession(session)?.buyer;
  const [isDeleted, setDeleted] = useState(false);

  if (!buyer)
    return isDeleted ? <Deleted /> : <SignInPanel heading="Sign in to see your account" />;
  const { id, email } = buyer;
  return (
    <div key={id} className="stack account">
      <PageTitle>Your account</PageTitle>
      <div>
        <h1>Your account</h1>
        <p className="muted">{email}</p>
      </div>
      <YourDetails buyer={buyer} />
      <DownloadData />
      <DeleteAccount email={email} onDeleted={() => setDeleted(true)} />
    </div>
  );
}

function Deleted() {
  return (
    <div className="notice" role="status">
      <PageTitle>Account deleted</PageTitle>
      <h1>Your account has been deleted</h1>
      <p>
        You are signed out everywhere. The same email address can start a new account at any time.
      </p>
      <Link className="button" to={shopPaths.cars}>
        Browse cars
      </Link>
    </div>
  );
}
