import type { ListingReportFile } from '@forecourt/contracts';
import { useGetList } from 'react-admin';
import { path } from '../../shared/api/http';
import { QUEUE_REFRESH_MS } from '../dealerships/queue';
import { http, OPERATOR_API } from '../session';

export const REPORTS = 'listing-reports';

export const OPEN = { status: 'open' };

export type Decision = 'dismissal' | 'takedown' | 'reinstatement';

export const decideReport = ({ id }: ListingReportFile, decision: Decision, body?: object) =>
  http.post<ListingReportFile>(OPERATOR_API + path`/listing-reports/${id}/${decision}`, body);

export function useOpenReports(): number | undefined {
  const query = { filter: OPEN, pagination: { page: 1, perPage: 1 } };
  return useGetList(REPORTS, query, { refetchInterval: QUEUE_REFRESH_MS }).total;
}
