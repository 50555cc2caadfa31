import { useMutation } from '@tanstack/react-query';
import { ErrorMessage } from '../ui/ErrorMessage';

export function EarlierMessages({ load }: { load: () => Promise<void> }) {
  const { mutate, isPending, error } = useMutation({ mutationFn: load });
  return (
    <div className="chat-earlier">
      <button type="button" className="link" onClick={() => mutate()}>
        {isPending ? 'Loading earlier messages…' : 'Show earlier messages'}
      </button>
      <ErrorMessage>{error?.message}</ErrorMessage>
    </div>
  );
}
