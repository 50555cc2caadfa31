import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';

export function ErrorText({ children }: { children: ReactNode }) {
  if (!children) return null;
  return (
    <Typography role="alert" color="error" sx={{ mt: 1, overflowWrap: 'anywhere' }}>
      {children}
    </Typography>
  );
}

/** Why the surrounding `<Form>` was refused, when no field is to blame. Submitting clears it. */
export function FormError() {
  const { errors, isSubmitting } = useFormState();
  return <ErrorText>{!isSubmitting && errors.root?.message}</ErrorText>;
}
