import { useMutation } from '@tanstack/react-query';

export function EarlierMessages({ load }: { load: () => Promise<void> }) {
  const { mutate, isPending, error } = useMutation({ mutationFn: load });
  return (
    <div className="chat-earlier">
      <button type="button" className="link" onClick={() => mutate()}>
        {isPending ? 'Loading earlier messages…' : 'Show earlier messages'}
      </button>
      {error && (
        <p className="error-text" role="alert">
          {error.message}
        </p>
      )}
    </div>
  );
}
