import type { BillingHealth, BillingTerms, GroupInvoiceResult, Wallet } from '@forecourt/contracts';
import { useQuery } from '@tanstack/react-query';
import { withRetry } from '../../backoffice/billing/with-retry';
import { path } from '../../shared/api/http';
import { http, OPERATOR_API } from '../session';

const walletUrl = (businessId: string) => OPERATOR_API + path`/wallets/${businessId}`;

export const useTerms = () =>
  useQuery({
    queryKey: ['terms'],
    queryFn: () => http.get<BillingTerms>(`${OPERATOR_API}/billing`),
  });

export const useStripeProblem = () =>
  useQuery({
    queryKey: ['billing-health'],
    queryFn: () => http.get<BillingHealth>(`${OPERATOR_API}/billing/health`),
  }).data?.problem;

export const saveTerms = (terms: { trialDays: number; groupPrice: number | null }) =>
  http.put<BillingTerms>(`${OPERATOR_API}/billing`, terms);

export const useWallet = (businessId: string) =>
  useQuery({
    queryKey: ['wallets', businessId],
    queryFn: () => http.get<Wallet>(walletUrl(businessId)),
  });

export const adjustWallet = (
  businessId: string,
  kind: 'credit' | 'debit',
  change: { amount: number | null; reason: string; clientId: string },
) => withRetry(() => http.post<Wallet>(`${walletUrl(businessId)}/${kind}s`, change));

export const cancelSubscription = (businessId: string) =>
  withRetry(() => http.post<Wallet>(`${walletUrl(businessId)}/cancellation`));

export const invoiceGroup = (businessId: string) =>
  withRetry(() => http.post<GroupInvoiceResult>(`${walletUrl(businessId)}/group-invoice`));
