import type { ReactNode } from 'react';

/** Renders nothing without a message. */
export function ErrorMessage({ id, children }: { id?: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <p id={id} className="error-text" role="alert">
      {children}
    </p>
  );
}
