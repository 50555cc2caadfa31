import {
  API_V1,
  type BillingAddress,
  type CheckoutResult,
  type CustomerSubscriptions,
  type PaymentStep,
  type PlanList,
  type PlanQuote,
  type Wallet,
} from '@forecourt/contracts';
import { withRetry } from '../../../backoffice/billing/with-retry';
import { path } from '../../../shared/api/http';
import { http } from '../../session/http';

const SUBSCRIPTIONS = '/business/subscriptions';

export const billingMethods = {
  getPlans: async () =>
    (await http.get<PlanList>(`${SUBSCRIPTIONS}/get-all-subscriptions`)).subscriptions,
  getSubscriptions: () =>
    http.get<CustomerSubscriptions>(`${SUBSCRIPTIONS}/get-customer-subscriptions`),
  subscribe: (priceId: string) =>
    withRetry(() => http.post<PaymentStep>(`${SUBSCRIPTIONS}/create-subscription`, { priceId })),
  changeCard: () =>
    withRetry(() => http.post<PaymentStep>(`${SUBSCRIPTIONS}/update-payment-method`, {})),
  getPlanQuote: (priceId: string) =>
    withRetry(() => http.get<PlanQuote>(API_V1 + path`/billing/quote?priceId=${priceId}`)),
  /** Given the quote that was shown, the change costs no more than that. */
  choosePlan: (choice: PlanQuote | { priceId: string }) =>
    withRetry(() => http.patch(`${SUBSCRIPTIONS}/update-customer-subscription`, choice)),
  cancelSubscription: () =>
    withRetry(() => http.patch(`${SUBSCRIPTIONS}/cancel-customer-subscription`)),
  getCheckout: (sessionId: string) =>
    withRetry(() =>
      http.get<CheckoutResult>(API_V1 + path`/billing/checkout?sessionId=${sessionId}`),
    ),

  getWallet: () => http.get<Wallet>(`${API_V1}/wallet`),
  topUpWallet: (amount: number | null) =>
    withRetry(() => http.post<PaymentStep>(`${API_V1}/wallet/top-ups`, { amount })),
  saveBillingAddress: (address: BillingAddress) =>
    withRetry(() => http.put(`${API_V1}/billing/address`, address)),
};
