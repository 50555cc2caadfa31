import { LIMITS, type AlertPreferences } from '@forecourt/contracts';
import { Switch } from '@mui/material';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useId } from 'react';
import { useNotify } from 'react-admin';
import { RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { Section, SectionBody } from '../../../backoffice/ui/Section';
import { Loaded } from '../../../shared/ui/Loaded';
import { useAction } from '../../components/useAction';
import { useDealerProvider } from '../../providers/data-provider';
import { useCurrentUser } from '../../session/current-user';

type Name = keyof AlertPreferences;

const QUERY_KEY = ['alerts'];

const LABELS: Record<Name, [label: string, about: string]> = {
  offers: ['New offers and questions', 'Within seconds. Any that follow closely share one mail.'],
  moves: ['A buyer’s moves', 'When a buyer counters, accepts, rejects, withdraws or disputes.'],
  expiries: [
    'Offers about to expire',
    `${LIMITS.offers.reminderHoursBefore} hours before your turn runs out, and when an offer has expired.`,
  ],
  messages: ['Unread messages', 'When nobody has read a buyer’s message after about 15 seconds.'],
  colleagues: [
    'Colleagues’ offers too',
    'Otherwise you hear only of offers that are assigned to you or to nobody.',
  ],
};

export default function AlertSettings() {
  const dataProvider = useDealerProvider();
  const { email, dealershipName } = useCurrentUser();
  const query = useQuery({
    queryKey: QUERY_KEY,
    queryFn: dataProvider.getAlerts,
  });
  const about = (
    <span style={{ overflowWrap: 'anywhere' }}>
      What we mail to <strong>{email}</strong> about {dealershipName}. Each colleague chooses their
      own.
    </span>
  );
  return (
    <Section title="Mail alerts" about={about}>
      <Loaded query={query} subject="alerts">
        {(saved) =>
          (Object.keys(LABELS) as Name[]).map((name) => (
            <Preference key={name} name={name} isOn={saved[name]} />
          ))
        }
      </Loaded>
    </Section>
  );
}

function Preference({ name, isOn }: { name: Name; isOn: boolean }) {
  const dataProvider = useDealerProvider();
  const [label, about] = LABELS[name];
  const aboutId = useId();
  const queryClient = useQueryClient();
  const notify = useNotify();
  const save = useAction({
    // One after another, so that the last answer holds every change.
    scope: { id: 'alerts' },
    mutationFn: (wanted: boolean) => dataProvider.saveAlerts({ [name]: wanted }),
    onSuccess(saved) {
      queryClient.setQueryData(QUERY_KEY, saved);
      notify('Your alerts were saved.', { type: 'success' });
    },
  });

  return (
    <SectionBody>
      <div className="spread" style={{ flexWrap: 'nowrap' }}>
        <div>
          <RowTitle title={label} />
          <div id={aboutId}>
            <RowNote>{about}</RowNote>
          </div>
        </div>
        <Switch
          checked={save.isPending ? save.variables : isOn}
          onChange={(_event, wanted) => save.mutate(wanted)}
          slotProps={{
            input: { role: 'switch', 'aria-label': label, 'aria-describedby': aboutId },
          }}
        />
      </div>
    </SectionBody>
  );
}
