import type { ReactNode } from 'react';
import { ErrorMessage } from '../../shared/ui/ErrorMessage';

interface Props {
  submitLabel: string;
  /** The request that submitting makes. */
  request: { isPending: boolean; error: Error | null };
  /** A field is showing the request's error, so the form need not. */
  isErrorShown?: boolean;
  onSubmit: () => void;
  children: ReactNode;
}

export function Form({ submitLabel, request, isErrorShown, onSubmit, children }: Props) {
  return (
    <form
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
      <button className="button" disabled={request.isPending}>
        {request.isPending ? 'One moment…' : submitLabel}
      </button>
      <ErrorMessage>{!isErrorShown && request.error?.message}</ErrorMessage>
    </form>
  );
}
