import Send from '@mui/icons-material/SendRounded';
import { Link } from 'react-router-dom';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { FilterBar, MenuFilter } from '../../../backoffice/lists/filters';
import { NEWEST_FIRST, RecordList } from '../../../backoffice/lists/RecordList';
import { Section } from '../../../backoffice/ui/Section';
import { Notice } from '../../../shared/ui/Notice';
import { ActionButton } from '../../components/ActionButton';
import { settingsPaths } from '../../paths';
import { useDealerProvider } from '../../providers/data-provider';
import { useCurrentUser } from '../../session/current-user';
import { LEAD_BADGES, LeadRow } from './LeadRow';

const REFRESH_MS = 2000;

export default function LeadSettings() {
  const dataProvider = useDealerProvider();
  const { crmEmail } = useCurrentUser();
  const done = useRefreshAndNotify('leads');

  const about = (
    <>
      Each new offer or question is mailed to{' '}
      <strong style={{ overflowWrap: 'anywhere' }}>{crmEmail}</strong> as ADF/XML, the format that
      dealer CRMs read. You can <Link to={settingsPaths.profile}>change the address</Link>.
    </>
  );
  const testButton = (
    <ActionButton
      variant="contained"
      startIcon={<Send />}
      onClick={() => dataProvider.sendTestLead().then(() => done('A test lead is on its way.'))}
    >
      Send test lead
    </ActionButton>
  );

  return (
    <Section title="CRM leads" about={about} action={testButton}>
      <RecordList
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
        <LeadRow />
      </RecordList>
    </Section>
  );
}
