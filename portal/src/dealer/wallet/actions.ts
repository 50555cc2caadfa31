import { API_V1, type BillingAddress, type PaymentStep, type Wallet } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { withRetry } from '../../backoffice/billing/with-retry';
import { http } from '../account/session';
import { BILLING } from '../subscriptions/actions';

export const useWallet = () =>
  useQuery({ queryKey: [BILLING, 'wallet'], queryFn: () => http.get<Wallet>(`${API_V1}/wallet`) });

export const topUp = (amount: number | null) =>
  withRetry(() => http.post<PaymentStep>(`${API_V1}/wallet/top-ups`, { amount }));

export const saveAddress = (address: BillingAddress) =>
  withRetry(() => http.put<BillingAddress>(`${API_V1}/billing/address`, address));
