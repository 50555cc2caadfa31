import { API_V1, type OfferRowKind, type Report } from '@forecourt/contracts';
import { http, transfers } from '../../session/http';

export type ReportQuery = Record<'from' | 'to' | 'timeZone', string> & {
  dealership?: string;
  car?: string;
  person?: string;
  only?: OfferRowKind;
};

const REPORTS = `${API_V1}/reports`;
const toSearch = (query: Record<string, string>) => new URLSearchParams(query).toString();

export const reportMethods = {
  getReport: (query: ReportQuery) => http.get<Report>(`${REPORTS}?${toSearch(query)}`),
  exportReport: (table: string, query: ReportQuery) =>
    transfers.download(
      `${REPORTS}/export.csv?${toSearch({ ...query, table })}`,
      `report-${table}-${query.from}-to-${query.to}.csv`,
    ),
};
