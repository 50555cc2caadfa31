import type { DisputeFile, Offer, Resolution } from '@forecourt/contracts';
import { useGetList } from 'react-admin';
import { path } from '../../shared/api/http';
import { QUEUE_REFRESH_MS } from '../dealerships/queue';
import { http, OPERATOR_API } from '../session';

export const OPEN = { open: 'true' };

export interface Decision {
  outcome: Resolution;
  note: string;
}

export const readDispute = (offerId: string) =>
  http.get<DisputeFile>(OPERATOR_API + path`/disputes/${offerId}`);

export const resolveDispute = ({ id, version }: Offer, decision: Decision) =>
  http.post<DisputeFile>(OPERATOR_API + path`/disputes/${id}/resolution`, { ...decision, version });

export function useOpenDisputes(): number | undefined {
  const query = { filter: OPEN, pagination: { page: 1, perPage: 1 } };
  return useGetList('disputes', query, { refetchInterval: QUEUE_REFRESH_MS }).total;
}
