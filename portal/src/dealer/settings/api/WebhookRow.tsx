import { WEBHOOK_EVENT_TYPES, type Webhook } from '@forecourt/contracts';
import Hook from '@mui/icons-material/WebhookRounded';
import { Stack, Typography } from '@mui/material';
import { Row, RowIcon, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { Badge, type BadgeProps } from '../../../shared/ui/Badge';
import { TimeAgo } from '../../../shared/ui/TimeAgo';
import { SendButton } from '../SendButton';
import { useIsGated } from '../useIsGated';
import { DELIVERIES, testUrlOf } from './actions';
import { DeleteWebhookModal, EditWebhookModal, ReplaceSecretModal } from './WebhookModals';

function badgeOf({ enabled, lastError }: Webhook): BadgeProps {
  if (!enabled) return { tone: 'neutral', label: 'Off' };
  return lastError ? { tone: 'danger', label: 'Failing' } : { tone: 'positive', label: 'On' };
}

export function WebhookRow({ webhook }: { webhook: Webhook }) {
  const { url, events, lastError, lastDeliveredAt } = webhook;
  const isGated = useIsGated();
  return (
    <Row icon={<RowIcon icon={Hook} />}>
      <RowTitle title={url}>
        <Badge {...badgeOf(webhook)} />
      </RowTitle>
      {lastError && (
        <Typography variant="body2" color="error">
          {lastError}
        </Typography>
      )}
      <RowNote>
        {events.length === WEBHOOK_EVENT_TYPES.length ? 'Every event' : events.join(', ')} ·{' '}
        {lastDeliveredAt ? (
          <>
            Last delivered <TimeAgo time={lastDeliveredAt} />
          </>
        ) : (
          'Nothing delivered yet'
        )}
      </RowNote>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, mt: 1 }}>
        {!isGated && (
          <>
            <SendButton
              url={testUrlOf(webhook)}
              resource={DELIVERIES}
              done="A test event is on its way."
              variant="outlined"
            >
              Send test
            </SendButton>
            <ModalButton label="Edit">
              {(close) => <EditWebhookModal webhook={webhook} onClose={close} />}
            </ModalButton>
            <ModalButton label="Replace secret">
              {(close) => <ReplaceSecretModal webhook={webhook} onClose={close} />}
            </ModalButton>
          </>
        )}
        <ModalButton label="Delete">
          {(close) => <DeleteWebhookModal webhook={webhook} onClose={close} />}
        </ModalButton>
      </Stack>
    </Row>
  );
}
