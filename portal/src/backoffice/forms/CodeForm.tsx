import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { CodeField } from './CodeField';
import { Form, useTouchedForm } from './Form';
import { FormError } from './FormError';
import { ResendButton } from './ResendButton';

interface Props {
  /** The field under which the server reports a wrong code. */
  name: string;
  sentAt: number;
  onResend: () => Promise<unknown>;
  onSubmit: (code: string) => Promise<unknown>;
  /** The submit button. */
  children: ReactNode;
}

/** Takes a mailed code, and offers to send another. */
export function CodeForm({ name, sentAt, onResend, onSubmit, children }: Props) {
  const form = useTouchedForm<Record<string, string>>({ [name]: '' });
  return (
    <Form form={form} onSubmit={(values) => onSubmit(values[name] ?? '')}>
      <Stack sx={{ gap: 1, width: '100%', maxWidth: 360, mx: 'auto', mt: 2 }}>
        <CodeField name={name} label="One-Time Password" />
        {children}
        <ResendButton sentAt={sentAt} onResend={onResend} />
        <FormError />
      </Stack>
    </Form>
  );
}
