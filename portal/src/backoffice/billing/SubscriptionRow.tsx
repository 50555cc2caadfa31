import type { Subscription } from '@forecourt/contracts';
import type { ReactNode } from 'react';
import { formatMoney } from '../../shared/format';
import { Badge } from '../../shared/ui/Badge';
import { Row, RowNote, RowTitle } from '../lists/Row';
import { describeSubscription } from './labels';

export function SubscriptionRow(props: { subscription: Subscription; actions: ReactNode }) {
  const { subscription, actions } = props;
  const { next, ...badge } = describeSubscription(subscription);
  return (
    <ul>
      <Row actions={actions}>
        <RowTitle title={subscription.planName}>
          <Badge {...badge} />
        </RowTitle>
        <RowNote>
          {formatMoney(subscription)} per {subscription.interval}. {next}
        </RowNote>
      </Row>
    </ul>
  );
}
