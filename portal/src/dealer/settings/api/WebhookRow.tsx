import { WEBHOOK_EVENT_TYPES, type Webhook } from '@forecourt/contracts';
import Hook from '@mui/icons-material/WebhookRounded';
import { Stack, Typography } from '@mui/material';
import { useRecord } from '../../../backoffice/data/useRecord';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { Row, RowIcon, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { Badge, type BadgeProps } from '../../../shared/ui/Badge';
import { TimeAgo } from '../../../shared/ui/TimeAgo';
import { ActionButton } from '../../components/ActionButton';
import { useDealerProvider } from '../../providers/data-provider';
import { useIsGated } from '../../session/current-user';
import { DELIVERIES } from './webhook-log';
import { DeleteWebhookButton, EditWebhookButton, ReplaceSecretModal } from './WebhookModals';

function badgeOf({ enabled, lastError }: Webhook): BadgeProps {
  if (!enabled) return { tone: 'neutral', label: 'Off' };
  return lastError ? { tone: 'danger', label: 'Failing' } : { tone: 'positive', label: 'On' };
}

export function WebhookRow() {
  const webhook = useRecord<Webhook>();
  const dataProvider = useDealerProvider();
  const done = useRefreshAndNotify(DELIVERIES);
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
            <ActionButton
              onClick={() =>
                dataProvider.testWebhook(webhook.id).then(() => done('A test event is on its way.'))
              }
            >
              Send test
            </ActionButton>
            <EditWebhookButton />
            <ModalButton label="Replace secret">
              {(close) => <ReplaceSecretModal webhook={webhook} onClose={close} />}
            </ModalButton>
          </>
        )}
        <DeleteWebhookButton />
      </Stack>
    </Row>
  );
}
