import {
  LIMITS,
  type DeliveryStatus,
  type Webhook,
  type WebhookDelivery,
} from '@forecourt/contracts';
import { useGetList } from 'react-admin';
import { useRefreshAndNotify } from '../../../backoffice/data/useRefreshAndNotify';
import { FilterBar, MenuFilter } from '../../../backoffice/lists/filters';
import { NEWEST_FIRST, RecordList } from '../../../backoffice/lists/RecordList';
import { Row, RowNote, RowTitle } from '../../../backoffice/lists/Row';
import { formatDateTime } from '../../../backoffice/ui/date-time';
import { ModalButton } from '../../../backoffice/ui/ModalButton';
import { Section } from '../../../backoffice/ui/Section';
import { Badge, type BadgeProps } from '../../../shared/ui/Badge';
import { Notice } from '../../../shared/ui/Notice';
import { TimeAgo } from '../../../shared/ui/TimeAgo';
import { ActionButton } from '../../components/ActionButton';
import { useDealerProvider } from '../../providers/data-provider';
import { DeliveryModal } from './DeliveryModal';
import { DELIVERIES, WEBHOOK_REFRESH_MS } from './webhook-log';

const BADGES: Record<DeliveryStatus, BadgeProps> = {
  waiting: { tone: 'neutral', label: 'Waiting' },
  delivered: { tone: 'positive', label: 'Delivered' },
  failed: { tone: 'danger', label: 'Failed' },
};

const { endpoints, logDays } = LIMITS.webhooks;

export function Deliveries() {
  const { data: webhooks = [] } = useGetList<Webhook>('webhooks', {
    sort: NEWEST_FIRST,
    pagination: { page: 1, perPage: endpoints },
  });
  if (webhooks.length === 0) return null;
  const addresses = Object.fromEntries(webhooks.map(({ id, url }) => [id, { label: url }]));

  return (
    <Section
      title="Deliveries"
      about={`What was sent to your webhooks in the last ${logDays} days.`}
    >
      <RecordList<WebhookDelivery>
        syncWithLocation
        resource={DELIVERIES}
        subject="deliveries"
        sort={NEWEST_FIRST}
        refetchInterval={WEBHOOK_REFRESH_MS}
        filters={
          <FilterBar>
            <MenuFilter source="status" label="Status" any="Any status" options={BADGES} />
            <MenuFilter source="webhookId" label="Webhook" any="Any webhook" options={addresses} />
          </FilterBar>
        }
        empty={<Notice title="Nothing sent yet">Send a test, or change a car.</Notice>}
      >
        {(delivery) => (
          <DeliveryRow delivery={delivery} to={addresses[delivery.webhookId]?.label} />
        )}
      </RecordList>
    </Section>
  );
}

function DeliveryRow({ delivery, to }: { delivery: WebhookDelivery; to?: string }) {
  const dataProvider = useDealerProvider();
  const { type, status, attempts, nextAttemptAt, createdAt } = delivery;
  const done = useRefreshAndNotify(DELIVERIES);
  const error = attempts.at(-1)?.error;
  const actions = (
    <>
      <ModalButton label="Details">
        {(close) => <DeliveryModal id={delivery.id} onClose={close} />}
      </ModalButton>
      <ActionButton
        onClick={() =>
          dataProvider.resendDelivery(delivery.id).then(() => done('It is on its way.'))
        }
      >
        {status === 'waiting' ? 'Try now' : 'Resend'}
      </ActionButton>
    </>
  );
  return (
    <Row actions={actions}>
      <RowTitle title={type}>
        <Badge {...BADGES[status]} />
      </RowTitle>
      <RowNote>
        <TimeAgo time={createdAt} /> · {to ?? 'A deleted webhook'}
      </RowNote>
      {error && (
        <RowNote>
          {error} {nextAttemptAt && `Next try: ${formatDateTime(nextAttemptAt)}.`}
        </RowNote>
      )}
    </Row>
  );
}
