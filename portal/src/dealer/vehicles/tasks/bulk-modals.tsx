import { formatCount, type BulkResult } from '@forecourt/contracts';
import { Box } from '@mui/material';
import { FormModal } from '../../../backoffice/forms/FormModal';
import { Modal } from '../../../backoffice/ui/Modal';
import { ModalButtons } from '../../../backoffice/ui/ModalButtons';
import { AuctionField, type ChosenAuction } from '../AuctionField';
import { BulkProgress } from './BulkProgress';
import { useBulk } from './useBulk';

interface Props {
  ids: string[];
  onClose: () => void;
}

const vehicles = (ids: string[]) => formatCount(ids.length, 'vehicle');

export function DeleteManyModal({ ids, onClose }: Props) {
  const bulk = useBulk();
  return (
    <FormModal
      title={`Delete ${vehicles(ids)}?`}
      submitLabel="Delete"
      isDestructive
      onClose={onClose}
      onSubmit={() => bulk.run({ ids, action: 'delete' })}
      intro="Cars that have had offers, came from a feed or an import, are sold or were taken down go to the archive, and their open offers end. The others are deleted for good, with their photos."
    >
      <BulkProgress {...bulk} />
    </FormModal>
  );
}

export function AuctionModal(props: Props & { action: 'enterAuction' | 'leaveAuction' }) {
  const { action, ids, onClose } = props;
  const bulk = useBulk();
  const isEntering = action === 'enterAuction';

  return (
    <FormModal<{ auction: ChosenAuction | null }>
      title={
        isEntering
          ? `Enter ${vehicles(ids)} in an auction`
          : `Take ${vehicles(ids)} out of an auction`
      }
      submitLabel={isEntering ? 'Enter' : 'Take out'}
      defaults={{ auction: null }}
      onClose={onClose}
      onSubmit={({ auction }) => bulk.run({ ids, action, auctionId: auction?._id })}
    >
      <AuctionField required="Choose an auction." openOnly={isEntering} />
      <BulkProgress {...bulk} />
    </FormModal>
  );
}

interface ReportProps extends Pick<BulkResult, 'refused'> {
  summary: string;
  onClose: () => void;
}

export function ReportModal({ summary, refused, onClose }: ReportProps) {
  return (
    <Modal title="Not every vehicle was changed" onClose={onClose}>
      <p>{summary}</p>
      <ul>
        {refused.map(({ id, title, message }) => (
          <Box
            key={id}
            component="li"
            sx={{ py: 1.25, borderTop: 1, borderColor: 'divider', overflowWrap: 'anywhere' }}
          >
            <strong>{title}</strong>
            <p className="muted">{message}</p>
          </Box>
        ))}
      </ul>
      <ModalButtons cancelLabel="Done" onCancel={onClose} />
    </Modal>
  );
}
