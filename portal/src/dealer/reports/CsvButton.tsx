import { DownloadButton } from '../components/DownloadButton';
import { useDealerProvider } from '../providers/data-provider';
import type { ReportQuery } from '../providers/methods/reports';

export function CsvButton({ table, query }: { table: string; query: ReportQuery }) {
  const dataProvider = useDealerProvider();
  return (
    <DownloadButton download={() => dataProvider.exportReport(table, query)}>
      Export CSV
    </DownloadButton>
  );
}
