import { DownloadButton } from '../../backoffice/ui/DownloadButton';
import { downloadCsv, type ReportQuery } from './report-query';

export function CsvButton({ table, query }: { table: string; query: ReportQuery }) {
  return <DownloadButton download={() => downloadCsv(table, query)}>Export CSV</DownloadButton>;
}
