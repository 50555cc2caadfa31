import { TEXTS } from '@forecourt/contracts';
import { Alert, AlertTitle } from '@mui/material';
import { PageTitle } from '../../shared/ui/PageTitle';
import { useCurrentUser } from './current-user';
import { GatePage } from './GatePage';

export default function ApprovalPending() {
  return (
    <GatePage gate="approval">
      <PageTitle>Approval pending</PageTitle>
      <h1>{TEXTS.approvalPending.heading}</h1>
      <p className="muted">{TEXTS.approvalPending.text}</p>
      <Rejection />
    </GatePage>
  );
}

function Rejection() {
  const { verificationStatus, verificationReason } = useCurrentUser();
  if (verificationStatus !== 'rejected') return null;
  return (
    <Alert severity="error">
      <AlertTitle>Your application was not approved</AlertTitle>
      {verificationReason && <p>{verificationReason}</p>}
      <p>Contact the marketplace’s operator to have it looked at again.</p>
    </Alert>
  );
}
