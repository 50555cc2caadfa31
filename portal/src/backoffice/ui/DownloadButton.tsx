import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button, type ButtonProps } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';

interface Props extends Pick<ButtonProps, 'title' | 'children'> {
  download: () => Promise<unknown>;
}

export function DownloadButton({ download, ...button }: Props) {
  const notify = useNotify();
  const { mutate, isPending } = useMutation({
    mutationFn: download,
    onError: (error) => notify(error.message, { type: 'error' }),
  });
  return (
    <Button
      {...button}
      variant="outlined"
      startIcon={<Download />}
      loading={isPending}
      loadingPosition="start"
      onClick={() => mutate()}
    />
  );
}
