import {
  stuckWorkResource,
  type BillingHealth,
  type BillingTerms,
  type DisputeFile,
  type GroupInvoiceResult,
  type IssuedKey,
  type ListingReportFile,
  type Member,
  type Offer,
  type Resolution,
  type StuckWork,
  type Wallet,
} from '@forecourt/contracts';
import { useDataProvider } from 'react-admin';
import { withRetry } from '../../backoffice/billing/with-retry';
import { createBaseProvider } from '../../backoffice/data/base-provider';
import { path } from '../../shared/api/http';
import { http, OPERATOR_API } from './session';

export interface DisputeDecision {
  outcome: Resolution;
  note: string;
}

export type ReportDecision = 'dismissal' | 'takedown' | 'reinstatement';

const API_NAMES = { dealerships: 'businesses', reports: 'listing-reports' };

const get = <Data>(route: string) => http.get<Data>(OPERATOR_API + route);
const put = <Data>(route: string, body: object) => http.put<Data>(OPERATOR_API + route, body);
const post = <Data>(route: string, body?: object) => http.post<Data>(OPERATOR_API + route, body);

export const dataProvider = {
  ...createBaseProvider(http, OPERATOR_API, API_NAMES),

  changePassword: (passwords: { currentPassword: string; password: string }) =>
    put('/account/password', passwords),

  issueSupportKey: (businessId: string, reason: string) =>
    post<IssuedKey>(path`/businesses/${businessId}/support-keys`, { reason }),
  resetTwoStep: (memberId: string, reason: string) =>
    post<Member>(path`/members/${memberId}/two-step-reset`, { reason }),

  resolveDispute: ({ id, version }: Offer, decision: DisputeDecision) =>
    post<DisputeFile>(path`/disputes/${id}/resolution`, { ...decision, version }),
  decideReport: (id: string, decision: ReportDecision, body: { reason?: string }) =>
    post<ListingReportFile>(path`/listing-reports/${id}/${decision}`, body),

  getBillingHealth: () => get<BillingHealth>('/billing/health'),
  getBillingTerms: () => get<BillingTerms>('/billing'),
  saveBillingTerms: (terms: Pick<BillingTerms, 'trialDays' | 'groupPrice'>) =>
    put<BillingTerms>('/billing', terms),

  getWallet: (businessId: string) => get<Wallet>(path`/wallets/${businessId}`),
  adjustWallet: (
    businessId: string,
    kind: 'credit' | 'debit',
    change: { amount: number | null; reason: string; clientId: string },
  ) => withRetry(() => post<Wallet>(path`/wallets/${businessId}/${kind}s`, change)),
  cancelSubscription: (businessId: string) =>
    withRetry(() => post<Wallet>(path`/wallets/${businessId}/cancellation`)),
  invoiceGroup: (businessId: string) =>
    withRetry(() => post<GroupInvoiceResult>(path`/wallets/${businessId}/group-invoice`)),

  actOnStuckWork: ({ service, id }: StuckWork, action: 'retry' | 'dismissal') =>
    post<StuckWork>(`/${stuckWorkResource(service)}` + path`/${id}/${action}`),
};

export const useOpsProvider = useDataProvider<typeof dataProvider>;
