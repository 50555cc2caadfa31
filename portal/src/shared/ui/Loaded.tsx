import type { ReactNode } from 'react';
import { hasStatus } from '../api/api-error';
import { Failure, Loading } from './Notice';

interface Props<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  /** Completes "We could not load the …". */
  subject: string;
  /** Shown when the address names no record, or a malformed id. */
  missing?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** The loading and failed states of a query. What has loaded stays up if a refresh fails. */
export function Loaded<Data>({ query, subject, missing, children }: Props<Data>) {
  const { data, error, refetch } = query;
  if (missing && hasStatus(error, 400, 404)) return missing;
  if (data !== undefined) return children(data);
  if (!error) return <Loading />;
  return (
    <Failure title={`We could not load the ${subject}`} reason={error.message} onRetry={refetch} />
  );
}
