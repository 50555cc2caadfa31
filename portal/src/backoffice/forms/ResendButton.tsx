import { LIMITS, TEXTS } from '@forecourt/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useFormContext } from 'react-hook-form';
import { useNow } from '../../shared/ui/useNow';
import { showSubmitError } from './submit-error';

/** Seconds until another code may be asked for. */
export function cooldownLeft(sentAt: number, now = Date.now()): number {
  const passed = Math.max(0, Math.floor((now - sentAt) / 1000));
  return Math.max(0, LIMITS.resendCodeSeconds - passed);
}

interface Props {
  sentAt: number;
  onResend: () => Promise<unknown>;
}

/** Asks for a new code, and empties the surrounding `<Form>` for it. */
export function ResendButton({ sentAt, onResend }: Props) {
  const form = useFormContext();
  const now = useNow(1000);
  const resend = useMutation({
    mutationFn: onResend,
    onSuccess: () => form.reset(),
    onError: (error) => showSubmitError(form, error),
  });

  const seconds = cooldownLeft(sentAt, now);
  const { resend: label, sending } = TEXTS.forgotPassword;
  return (
    <Button
      disabled={seconds > 0 || resend.isPending}
      sx={{ fontVariantNumeric: 'tabular-nums', '&:disabled': { color: 'var(--muted)' } }}
      onClick={() => resend.mutate()}
    >
      {resend.isPending ? sending : label}
      {seconds > 0 && ` in ${seconds} s`}
    </Button>
  );
}
