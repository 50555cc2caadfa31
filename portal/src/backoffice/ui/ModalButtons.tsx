import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  cancelLabel?: string;
  disabled?: boolean;
  onCancel: () => void;
  children?: ReactNode;
}

/** The foot of a modal: Cancel, and then its own buttons. */
export function ModalButtons({ cancelLabel = 'Cancel', disabled, onCancel, children }: Props) {
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'flex-end', gap: 1, mt: 1 }}>
      <Button variant="outlined" disabled={disabled} onClick={onCancel}>
        {cancelLabel}
      </Button>
      {children}
    </Stack>
  );
}
