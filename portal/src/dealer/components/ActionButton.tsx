import { Button, type ButtonProps } from '@mui/material';
import { useAction } from './useAction';

interface Props extends Omit<ButtonProps, 'onClick'> {
  onClick: () => Promise<unknown>;
}

/** Shows a spinner until its call has ended, and a toast if it fails. */
export function ActionButton({ onClick, ...button }: Props) {
  const { mutate, isPending } = useAction({ mutationFn: onClick });
  return <Button variant="outlined" {...button} loading={isPending} onClick={() => mutate()} />;
}
