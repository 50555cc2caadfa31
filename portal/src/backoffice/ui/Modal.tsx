import Close from '@mui/icons-material/CloseRounded';
import { Box, Dialog, IconButton, Stack, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Closes by its button or Escape, never by a stray click beside it. */
export function Modal({ title, onClose, children }: Props) {
  const titleId = useId();
  return (
    <Dialog
      open
      aria-labelledby={titleId}
      onClose={(_event, reason) => {
        if (reason !== 'backdropClick') onClose();
      }}
    >
      <Box className="stack" sx={{ p: { xs: 2.5, sm: 4 } }}>
        <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
          <Typography id={titleId} component="h2" sx={{ fontSize: '1.25rem', fontWeight: 650 }}>
            {title}
          </Typography>
          <IconButton aria-label="Close" edge="end" onClick={onClose}>
            <Close />
          </IconButton>
        </Stack>
        {children}
      </Box>
    </Dialog>
  );
}
