import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';

/** Enter sends a long form from any field, and its refusal lands far below. */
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

/** Why the surrounding `<Form>` was refused, when no field is to blame. Submitting clears it. */
export function FormError() {
  const { errors, isSubmitting } = useFormState();
  return <ErrorText>{!isSubmitting && errors.root?.message}</ErrorText>;
}
