import {
  API_V1,
  type CheckoutResult,
  type CustomerSubscriptions,
  type PaymentStep,
  type PlanList,
  type PlanQuote,
} from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { withRetry } from '../../backoffice/billing/with-retry';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { path } from '../../shared/api/http';
import { http } from '../account/session';

const BASE = '/business/subscriptions';

/** Every billing query's key begins with this. */
export const BILLING = 'billing';

export const usePlans = () =>
  useQuery({
    queryKey: [BILLING, 'plans'],
    queryFn: async () => (await http.get<PlanList>(`${BASE}/get-all-subscriptions`)).subscriptions,
  });

export const useSubscriptions = () =>
  useQuery({
    queryKey: [BILLING, 'subscriptions'],
    queryFn: () => http.get<CustomerSubscriptions>(`${BASE}/get-customer-subscriptions`),
  });

export const useBillingDone = () => useRefreshAndNotify(BILLING, 'invoices', 'wallet-entries');

export const subscribe = (priceId: string) =>
  withRetry(() => http.post<PaymentStep>(`${BASE}/create-subscription`, { priceId }));

export const changeCard = () =>
  withRetry(() => http.post<PaymentStep>(`${BASE}/update-payment-method`, {}));

export const getQuote = (priceId: string) =>
  withRetry(() => http.get<PlanQuote>(API_V1 + path`/billing/quote?priceId=${priceId}`));

/** A new plan goes with the quote that was shown, and then costs no more. */
export const choosePlan = (choice: PlanQuote | { priceId: string }) =>
  withRetry(() =>
    http.patch<CustomerSubscriptions>(`${BASE}/update-customer-subscription`, choice),
  );

export const cancelSubscription = () =>
  withRetry(() => http.patch<CustomerSubscriptions>(`${BASE}/cancel-customer-subscription`));

export const getCheckout = (sessionId: string) =>
  withRetry(() =>
    http.get<CheckoutResult>(API_V1 + path`/billing/checkout?sessionId=${sessionId}`),
  );

export function leaveFor({ url }: PaymentStep): void {
  if (url) window.location.assign(url);
}
