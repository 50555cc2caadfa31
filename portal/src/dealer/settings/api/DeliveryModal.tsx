import type { WebhookDeliveryWithBody } from '@forecourt/contracts';
import { Box, Typography } from '@mui/material';
import { useGetOne } from 'react-admin';
import { formatDateTime } from '../../../backoffice/ui/date-time';
import { Modal } from '../../../backoffice/ui/Modal';
import { Secret } from '../../../backoffice/ui/SecretModal';
import { Loaded } from '../../../shared/ui/Loaded';
import { DELIVERIES } from './webhook-log';

export function DeliveryModal({ id, onClose }: { id: string; onClose: () => void }) {
  const query = useGetOne<WebhookDeliveryWithBody>(DELIVERIES, { id }, { staleTime: 0 });
  // Until the answer comes, react-admin offers the list's row, which has no body.
  const data = query.data?.body ? query.data : undefined;
  return (
    <Modal title="Delivery" onClose={onClose}>
      <Loaded query={{ ...query, data }} subject="delivery">
        {({ body, attempts }) => (
          <>
            <ol aria-label="Attempts">
              {attempts.map(({ at, ms, httpStatus, error }) => (
                <Typography
                  key={at}
                  component="li"
                  variant="body2"
                  sx={{ overflowWrap: 'anywhere' }}
                >
                  <strong>{formatDateTime(at)}</strong> ·{' '}
                  {error ?? `Answered ${httpStatus ?? ''} in ${ms} ms.`}
                </Typography>
              ))}
            </ol>
            {attempts.length === 0 && <p>It has not been tried yet.</p>}
            <Box sx={{ whiteSpace: 'pre-wrap' }}>
              <Secret>{JSON.stringify(JSON.parse(body), null, 2)}</Secret>
            </Box>
          </>
        )}
      </Loaded>
    </Modal>
  );
}
