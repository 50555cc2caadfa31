import type { DealerSession } from '@forecourt/contracts';
import type { InternalClient } from '@forecourt/platform/core';
import type { ApiClient } from './api-client';

const GROUP_PRICE = 49;

interface Sessions {
  operatorToken: string;
  dealer: DealerSession;
  group: DealerSession;
}

/** Only for the sandbox. Nothing made up is ever put into a real Stripe account. */
export async function seedBilling(
  api: ApiClient,
  internal: InternalClient,
  sessions: Sessions,
): Promise<void> {
  const { operatorToken: token, dealer, group } = sessions;
  const [plan] = await internal.call('createStarterPlans', null);
  await api.call('subscriptions', '/business/subscriptions/create-subscription', {
    token: dealer.token,
    body: { priceId: plan?.id, paymentMethodId: 'pm_card_visa' },
  });
  await api.call('subscriptions', `/api/v1/operator/wallets/${dealer.user._id}/credits`, {
    token,
    body: { amount: 25, reason: 'Demo welcome credit', clientId: 'demo' },
  });
  await api.call('subscriptions', '/api/v1/operator/billing', {
    method: 'PUT',
    token,
    body: { groupPrice: GROUP_PRICE },
  });
  await api.call('subscriptions', `/api/v1/operator/wallets/${group.user._id}/group-invoice`, {
    token,
    body: {},
  });
}
