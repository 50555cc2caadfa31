import Download from '@mui/icons-material/FileDownloadOutlined';
import type { ButtonProps } from '@mui/material';
import { ActionButton } from './ActionButton';

interface Props extends Pick<ButtonProps, 'title' | 'children'> {
  download: () => Promise<unknown>;
}

export function DownloadButton({ download, ...button }: Props) {
  return (
    <ActionButton {...button} startIcon={<Download />} loadingPosition="start" onClick={download} />
  );
}
