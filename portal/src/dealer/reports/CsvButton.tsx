import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { downloadCsv, type ReportQuery } from './report-query';

export function CsvButton({ table, query }: { table: string; query: ReportQuery }) {
  const notify = useNotify();
  const { mutate, isPending } = useMutation({
    mutationFn: () => downloadCsv(table, query),
    onError: (error) => notify(error.message, { type: 'error' }),
  });
  return (
    <Button
      variant="outlined"
      startIcon={<Download />}
      loading={isPending}
      loadingPosition="start"
      onClick={() => mutate()}
    >
      Export CSV
    </Button>
  );
}
