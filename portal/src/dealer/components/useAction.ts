import { useMutation, type UseMutationOptions } from '@tanstack/react-query';
import { useNotify } from 'react-admin';

/** A mutation whose failure is shown as a toast. */
export function useAction<Result, Input = void>(
  options: Omit<UseMutationOptions<Result, Error, Input>, 'onError'>,
) {
  const notify = useNotify();
  return useMutation({ ...options, onError: (error) => notify(error.message, { type: 'error' }) });
}
