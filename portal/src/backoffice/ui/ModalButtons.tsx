import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  cancelLabel?: string;
  onCancel: () => void;
  children?: ReactNode;
}

/** The foot of a modal that is not a form. */
export function ModalButtons({ cancelLabel = 'Cancel', onCancel, children }: Props) {
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'flex-end', gap: 1, mt: 1 }}>
      <Button variant="outlined" onClick={onCancel}>
        {cancelLabel}
      </Button>
      {children}
    </Stack>
  );
}
