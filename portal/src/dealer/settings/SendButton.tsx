import { Button, type ButtonProps } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { useRefreshAndNotify } from '../../backoffice/data/useRefreshAndNotify';
import { http } from '../account/session';

interface Props extends Pick<ButtonProps, 'variant' | 'startIcon' | 'children'> {
  url: string;
  done: string;
  /** The list in which what was sent shows up. */
  resource: string;
}

export function SendButton({ url, done, resource, ...look }: Props) {
  const notify = useNotify();
  const finish = useRefreshAndNotify(resource);
  const { mutate, isPending } = useMutation({
    mutationFn: () => http.post(url),
    onSuccess: () => finish(done),
    onError: (error) => notify(error.message, { type: 'error' }),
  });
  return <Button {...look} loading={isPending} onClick={() => mutate()} />;
}
