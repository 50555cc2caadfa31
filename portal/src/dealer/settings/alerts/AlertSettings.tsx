import { API_V1, LIMITS, type AlertPreferences } from '@forecourt/contracts';
import { Switch } from '@mui/material';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useId } from 'react';
import { useNotify } from 'react-admin';
import { RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { Section, SectionBody } from '../../../backoffice/ui/Section';
import { Loaded } from '../../../shared/ui/Loaded';
import { useCurrentUser } from '../../account/current-user';
import { Permitted } from '../../account/Permitted';
import { http } from '../../account/session';

type Name = keyof AlertPreferences;

const ALERTS = `${API_V1}/alerts`;
const QUERY_KEY = ['alerts'];

const WORDS: Record<Name, [label: string, about: string]> = {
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
  return (
    <Permitted permission="profile">
      <Preferences />
    </Permitted>
  );
}

function Preferences() {
  const { email, dealershipName } = useCurrentUser();
  const query = useQuery({
    queryKey: QUERY_KEY,
    queryFn: () => http.get<AlertPreferences>(ALERTS),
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
          (Object.keys(WORDS) as Name[]).map((name) => (
            <Preference key={name} name={name} isOn={saved[name]} />
          ))
        }
      </Loaded>
    </Section>
  );
}

function Preference({ name, isOn }: { name: Name; isOn: boolean }) {
  const [label, about] = WORDS[name];
  const aboutId = useId();
  const queryClient = useQueryClient();
  const notify = useNotify();
  const save = useMutation({
    // One after another, so that the last answer holds every change.
    scope: { id: ALERTS },
    mutationFn: (wanted: boolean) => http.put<AlertPreferences>(ALERTS, { [name]: wanted }),
    onSuccess(saved) {
      queryClient.setQueryData(QUERY_KEY, saved);
      notify('Your alerts were saved.', { type: 'success' });
    },
    onError: (error) => notify(error.message, { type: 'error' }),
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
