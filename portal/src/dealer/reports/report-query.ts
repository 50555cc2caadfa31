import { API_V1, type OfferRowKind, type Report } from '@forecourt/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { createTransfers } from '../../shared/api/transfer';
import { http, session } from '../account/session';
import { usualRange, type Range } from './ranges';

export type ReportQuery = Range & {
  timeZone: string;
  dealership?: string;
  car?: string;
  person?: string;
  only?: OfferRowKind;
};

const REPORTS = `${API_V1}/reports`;
const transfers = createTransfers(session);
const toSearch = (query: Record<string, string>) => new URLSearchParams(query).toString();

/** The choice is kept in the address, so that a report can be bookmarked and sent on. */
export function useReportQuery() {
  const [search, setSearch] = useSearchParams();
  const { from, to } = usualRange();
  const dealership = search.get('dealership');
  const query: ReportQuery = {
    from: search.get('from') ?? from,
    to: search.get('to') ?? to,
    timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    ...(dealership && { dealership }),
  };
  const change = (changes: Record<string, string>) =>
    setSearch({ ...Object.fromEntries(search), ...changes }, { replace: true });
  return { query, change, reset: () => setSearch({}) };
}

export function useReport(query: ReportQuery) {
  return useQuery({
    queryKey: ['reports', query],
    queryFn: () => http.get<Report>(`${REPORTS}?${toSearch(query)}`),
    placeholderData: keepPreviousData,
  });
}

export function downloadCsv(table: string, query: ReportQuery): Promise<void> {
  const url = `${REPORTS}/export.csv?${toSearch({ ...query, table })}`;
  return transfers.download(url, `report-${table}-${query.from}-to-${query.to}.csv`);
}
