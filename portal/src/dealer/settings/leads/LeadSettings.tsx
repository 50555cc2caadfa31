import { API_V1, type Lead } from '@forecourt/contracts';
import Send from '@mui/icons-material/SendRounded';
import { Link } from 'react-router-dom';
import { FilterBar, MenuFilter } from '../../../backoffice/lists/filters';
import { NEWEST_FIRST, RecordList } from '../../../backoffice/lists/RecordList';
import { Section } from '../../../backoffice/ui/Section';
import { Notice } from '../../../shared/ui/Notice';
import { useCurrentUser } from '../../account/current-user';
import { settingsPaths } from '../paths';
import { LEAD_BADGES, LeadRow } from './LeadRow';
import { SendButton } from '../SendButton';

const REFRESH_MS = 2000;

export default function LeadSettings() {
  const { crmEmail } = useCurrentUser();
  const about = (
    <>
      Each new offer or question is mailed to{' '}
      <strong style={{ overflowWrap: 'anywhere' }}>{crmEmail}</strong> as ADF/XML, the format that
      dealer CRMs read. You can <Link to={settingsPaths.profile}>change the address</Link>.
    </>
  );
  const testButton = (
    <SendButton
      resource="leads"
      url={`${API_V1}/leads/test`}
      done="A test lead is on its way."
      variant="contained"
      startIcon={<Send />}
    >
      Send test lead
    </SendButton>
  );

  return (
    <Section title="CRM leads" about={about} action={testButton}>
      <RecordList<Lead>
        syncWithLocation
        resource="leads"
        subject="leads"
        sort={NEWEST_FIRST}
        refetchInterval={REFRESH_MS}
        filters={
          <FilterBar>
            <MenuFilter source="status" label="Status" any="Any status" options={LEAD_BADGES} />
          </FilterBar>
        }
        empty={
          <Notice title="No leads yet">
            Send a test lead, then look for “Test Lead” in your CRM.
          </Notice>
        }
      >
        {(lead) => <LeadRow lead={lead} />}
      </RecordList>
    </Section>
  );
}
