import { SERVICES, stuckWorkResource, type StuckWork } from '@forecourt/contracts';
import { Alert, Typography } from '@mui/material';
import { useListContext } from 'react-admin';
import { NEWEST_FIRST, RecordList } from '../../backoffice/lists/RecordList';
import { GUTTER, Section } from '../../backoffice/ui/Section';
import { POLL_MS } from '../data/waiting';
import { Page } from '../ui/Page';
import { SERVICE_TITLES } from './labels';
import { WorkRow } from './WorkRow';

const NOTHING_STUCK = (
  <Typography color="textSecondary" sx={{ px: GUTTER, py: 1.5 }}>
    Nothing is stuck. A failure would appear here by itself.
  </Typography>
);

export default function StuckWorkList() {
  return (
    <Page
      title="Stuck work"
      about="Mail, events and jobs that have failed. Mend the cause, and most go through by themselves."
    >
      {SERVICES.map((service) => (
        <Section key={service} title={SERVICE_TITLES[service]} about={`The ${service} service`}>
          <RecordList
            resource={stuckWorkResource(service)}
            subject={`stuck work of ${service}`}
            sort={NEWEST_FIRST}
            perPage={10}
            refetchInterval={POLL_MS}
            filters={<OutOfDate />}
            empty={NOTHING_STUCK}
          >
            <WorkRow />
          </RecordList>
        </Section>
      ))}
    </Page>
  );
}

/** A list stays up when its refresh fails, and here an old “nothing is stuck” would mislead. */
function OutOfDate() {
  const { data, error } = useListContext<StuckWork>();
  if (!data || !error) return null;
  return (
    <Alert severity="warning" sx={{ mx: GUTTER, mb: 2 }}>
      This service has stopped answering, so what follows may be out of date. Check that it is
      running.
    </Alert>
  );
}
