import { Button, type ButtonProps } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';

interface Props extends Omit<ButtonProps, 'onClick'> {
  onClick: () => Promise<unknown>;
}

/** Shows a spinner until its call has ended, and a toast if it fails. */
export function ActionButton({ onClick, ...button }: Props) {
  const notify = useNotify();
  const { mutate, isPending } = useMutation({
    mutationFn: onClick,
    onError: (error) => notify(error.message, { type: 'error' }),
  });
  return <Button variant="outlined" {...button} loading={isPending} onClick={() => mutate()} />;
}
