import { Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** A long form can be submitted from any field, and its error may be off the screen. */
function reveal(text: HTMLElement | null) {
  text?.scrollIntoView({ block: 'nearest' });
}

export function ErrorText({ children }: { children: ReactNode }) {
  if (!children) return null;
  return (
    <Typography
      ref={reveal}
      role="alert"
      color="error"
      sx={{ mt: 1, scrollMarginBottom: 12, overflowWrap: 'anywhere' }}
    >
      {children}
    </Typography>
  );
}
