import type { ApiKey } from '@forecourt/contracts';
import Add from '@mui/icons-material/AddRounded';
import Key from '@mui/icons-material/KeyRounded';
import { useRecord } from '../../../backoffice/data/useRecord';
import { NEWEST_FIRST, RecordList } from '../../../backoffice/lists/RecordList';
import { Row, RowIcon, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { Section } from '../../../backoffice/ui/Section';
import { Badge } from '../../../shared/ui/Badge';
import { Notice } from '../../../shared/ui/Notice';
import { TimeAgo } from '../../../shared/ui/TimeAgo';
import { useIsGated } from '../../session/current-user';
import { KeyActivityButton } from '../keys/KeyActivityButton';
import { KEY_BADGES } from '../keys/KeyRow';
import { RevokeKeyButton } from '../keys/RevokeKeyButton';
import { IssueApiKeyModal } from './IssueApiKeyModal';
import { SCOPE_LABELS } from './scopes';

export function ApiKeys() {
  const isGated = useIsGated();
  const about = (
    <>
      A key lets your own software call{' '}
      <a href="/api/docs" target="_blank" rel="noreferrer">
        the API
      </a>{' '}
      for this dealership. It never reaches billing, the team, other keys or webhooks.
    </>
  );
  const issueButton = (
    <ModalButton label="Issue an API key" variant="contained" startIcon={<Add />}>
      {(close) => <IssueApiKeyModal onClose={close} />}
    </ModalButton>
  );

  return (
    <Section title="API keys" about={about} action={!isGated && issueButton}>
      <RecordList
        resource="api-keys"
        subject="API keys"
        sort={NEWEST_FIRST}
        perPage={10}
        empty={
          <Notice title="No API keys yet">
            {isGated
              ? 'You can issue one once this dealership is open for trade.'
              : 'Issue one for each program, such as your website or your DMS.'}
          </Notice>
        }
      >
        <ApiKeyRow />
      </RecordList>
    </Section>
  );
}

function ApiKeyRow() {
  const { id, label, scopes, ending, issuedBy, status, lastUsedAt, createdAt } =
    useRecord<ApiKey>();
  const actions = (
    <>
      {lastUsedAt && <KeyActivityButton keyId={id} />}
      <RevokeKeyButton
        resource="api-keys"
        effect="Any program that uses it is refused from now on."
      />
    </>
  );
  return (
    <Row icon={<RowIcon icon={Key} />} actions={actions}>
      <RowTitle title={label}>
        <Badge {...KEY_BADGES[status]} />
      </RowTitle>
      <RowNote>{scopes.map((scope) => SCOPE_LABELS[scope]).join(' · ')}</RowNote>
      <RowNote>
        Ends in {ending} · Issued by {issuedBy} <TimeAgo time={createdAt} /> ·{' '}
        {lastUsedAt ? (
          <>
            Last used <TimeAgo time={lastUsedAt} />
          </>
        ) : (
          'Never used'
        )}
      </RowNote>
    </Row>
  );
}
