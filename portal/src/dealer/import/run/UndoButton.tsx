import { formatCount, type FeedRun } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { nounFor } from '../../sync/RunOutcome';
import { feedActions } from '../actions';
import { useFeedSettings } from '../feed/useFeedSettings';

export function UndoButton({ run }: { run: FeedRun }) {
  const done = useRefreshAndNotify('feed-runs', 'feed');
  const feed = useFeedSettings().data;
  const hasFeed = [
    run.source !== 'upload',
    feed?.isSyncOn,
    feed?.hasPushUrl,
    feed?.suppliedBy,
  ].some(Boolean);
  const { created, updated, archived } = run.counts;
  const effects = [
    created > 0 && `Takes ${formatCount(created, 'new car')} off your lot.`,
    updated > 0 && `Puts back the earlier values of ${formatCount(updated, 'car')}.`,
    archived > 0 && `Brings ${formatCount(archived, 'car')} back from the archive.`,
    'Leaves alone any car that has been changed since.',
    hasFeed && 'Pauses automatic sync, so that the next run cannot do the same again.',
  ].filter((effect) => effect !== false);

  return (
    <ModalButton label={`Undo this ${nounFor(run)}`}>
      {(close) => (
        <FormModal
          isDestructive
          title={`Undo this ${nounFor(run)}?`}
          submitLabel="Undo it"
          onSubmit={() => feedActions.undo(run.id).then(() => done())}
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
