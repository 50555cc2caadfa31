import type { FeedSettings } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { useCurrentUser } from '../../account/current-user';
import { updateUser } from '../../account/session';
import { feedActions } from '../actions';

export function RemoveFeedButton({ feed }: { feed: FeedSettings }) {
  const user = useCurrentUser();
  const done = useRefreshAndNotify('feed', 'feed-runs', 'vehicles');
  const effects = [
    feed.url !== null && 'Deletes the link, with any password in it.',
    feed.hasPushUrl && 'Revokes the push URL.',
    feed.routes.some(({ businessId }) => businessId !== user.businessId) &&
      'Stops supplying the other dealerships of your group.',
    'Forgets your choices of columns, unit and currency.',
    'Leaves your cars as they are, with their photos and offers.',
  ].filter((effect) => effect !== false);

  async function remove() {
    await feedActions.remove();
    updateUser({ ...user, isSyncOn: false, syncId: '' });
    await done('The feed is removed. Your cars stay as they are.');
  }

  return (
    <ModalButton label="Remove feed" color="error">
      {(close) => (
        <FormModal
          isDestructive
          title="Remove this feed?"
          submitLabel="Remove it"
          onSubmit={remove}
          onClose={close}
        >
          <Box component="ul" sx={{ pl: 2.5, listStyle: 'disc' }}>
            {effects.map((effect) => (
              <li key={effect}>{effect}</li>
            ))}
          </Box>
        </FormModal>
      )}
    </ModalButton>
  );
}
