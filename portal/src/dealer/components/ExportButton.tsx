import { useDealerProvider } from '../providers/data-provider';
import { DownloadButton } from './DownloadButton';

export function ExportButton({ label = 'Export CSV' }: { label?: string }) {
  const dataProvider = useDealerProvider();
  return (
    <DownloadButton
      title="Every car that is not archived, whatever the filters"
      download={dataProvider.exportVehicles}
    >
      {label}
    </DownloadButton>
  );
}
