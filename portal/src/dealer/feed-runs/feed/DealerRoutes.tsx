import { formatCount, type FeedDealer, type FeedSettings } from '@forecourt/contracts';
import { Button, Typography } from '@mui/material';
import { useState } from 'react';
import { useNotify } from 'react-admin';
import { Section, SectionBody } from '../../../backoffice/ui/Section';
import { SelectMenu } from '../../../backoffice/ui/SelectMenu';
import { useDealerProvider } from '../../providers/data-provider';
import { useFeedMutation } from '../../sync/useFeedMutation';
import { ChoiceRow } from '../ChoiceRow';

const NOWHERE = '';

export const needsRoutes = ({ routes }: FeedSettings, dealers: FeedDealer[]) =>
  dealers.length > 1 || routes.length > 0;

interface Props {
  feed: FeedSettings;
  /** Those in a recent file. */
  dealers: FeedDealer[];
  onEdited?: () => void;
  onSaved?: () => void;
}

/** Says which dealership gets the rows of each dealer id. */
export function DealerRoutes({ feed: { routes, routable }, dealers, onEdited, onSaved }: Props) {
  const dataProvider = useDealerProvider();
  const notify = useNotify();
  const [edits, setEdits] = useState<ReadonlyMap<string, string>>(new Map());
  const save = useFeedMutation(dataProvider.saveFeedRoutes);
  const dealerIds = [...new Set([...dealers, ...routes].map(({ dealerId }) => dealerId))];
  const targets = new Map([
    ...routes.map(({ dealerId, businessId }) => [dealerId, businessId] as const),
    ...edits,
  ]);
  const chosen = [...targets].flatMap(([dealerId, businessId]) =>
    businessId === NOWHERE ? [] : { dealerId, businessId },
  );
  // A colleague may have named a dealership that this person does not manage.
  const names = new Map([...routable, ...routes].map((to) => [to.businessId, to.dealershipName]));

  function onSuccess() {
    setEdits(new Map());
    notify(onSaved ? 'Saved.' : 'Saved. It applies from the next file that we read.', {
      type: 'success',
    });
    onSaved?.();
  }

  return (
    <Section
      title="One file, several dealerships"
      about={
        dealerIds.length > 0
          ? 'Choose which dealership gets the cars of each dealer id in the file. Each has its own history, and can undo its own part.'
          : 'One file can supply your whole group. Sync or upload a file that has a dealer id column, and its ids appear here.'
      }
    >
      <ul>
        {dealerIds.map((dealerId) => (
          <ChoiceRow key={dealerId} title={dealerId} note={rowsOf(dealerId, dealers)}>
            <SelectMenu
              hidesLabel
              label={`Dealership for ${dealerId}`}
              value={targets.get(dealerId) ?? NOWHERE}
              disabled={routable.length === 0}
              onChange={(businessId) => {
                setEdits(new Map(edits).set(dealerId, businessId));
                onEdited?.();
              }}
            >
              <option value={NOWHERE}>
                {chosen.length > 0 ? 'Leave these out' : 'Not chosen'}
              </option>
              {[...names].map(([businessId, name]) => (
                <option key={businessId} value={businessId}>
                  {name}
                </option>
              ))}
            </SelectMenu>
          </ChoiceRow>
        ))}
      </ul>
      {dealerIds.length > 0 && (
        <SectionBody>
          <div className="spread">
            <Typography variant="body2" color="textSecondary" sx={{ flex: '1 1 160px' }}>
              {routable.length === 0 && 'Only an owner or a manager can choose. '}
              {chosen.length === 0 && 'Until one is chosen, every car goes to this dealership.'}
            </Typography>
            <Button
              variant="contained"
              disabled={edits.size === 0}
              loading={save.isPending}
              onClick={() => save.mutate(chosen, { onSuccess })}
            >
              Save dealerships
            </Button>
          </div>
        </SectionBody>
      )}
    </Section>
  );
}

function rowsOf(dealerId: string, dealers: FeedDealer[]): string {
  const rows = dealers.find((dealer) => dealer.dealerId === dealerId)?.rows;
  return rows === undefined ? 'Not in the latest file' : formatCount(rows, 'row');
}
