import type { PaymentStep } from '@forecourt/contracts';
import { Button, type ButtonProps } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useRefreshBilling } from './queries';

export function goToCheckout({ url }: PaymentStep): void {
  if (url) window.location.assign(url);
}

interface Props extends Pick<ButtonProps, 'variant' | 'children' | 'aria-label'> {
  begin: () => Promise<PaymentStep>;
}

/** Leads to Stripe's hosted page. A failure stays beside it, where a toast would pass unread. */
export function CheckoutButton({ begin, variant = 'contained', ...look }: Props) {
  const reload = useRefreshBilling();
  const { mutate, isPending, error } = useMutation({
    mutationFn: begin,
    onSuccess: goToCheckout,
    onError: () => void reload(),
  });
  return (
    <div>
      <Button {...look} variant={variant} loading={isPending} onClick={() => mutate()} />
      {error && (
        <p className="error-text" role="alert" style={{ marginTop: 8, maxWidth: 360 }}>
          {error.message}
        </p>
      )}
    </div>
  );
}
