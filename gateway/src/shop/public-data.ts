import {
  REQUEST_ID_HEADER,
  log,
  traceHeaders,
  unavailable,
  type Replicas,
} from '@forecourt/platform/core';

/** Returns null for a record that buyers may not see, and throws when it cannot tell. */
export type ReadPublic = <Data>(path: string) => Promise<Data | null>;

/** Reads a process's public routes, as any visitor could. */
export function publicReader(upstream: Replicas, requestId: string, waitMs: number): ReadPublic {
  return async <Data>(path: string) => {
    try {
      const headers = { [REQUEST_ID_HEADER]: requestId, ...traceHeaders() };
      const { status, body } = await upstream.json({ path, headers, waitMs });
      if (status === 200) return body as Data;
      if (status === 400 || status === 404) return null;
      throw new Error(`It answered ${status}`);
    } catch (error) {
      log.warn({ err: error, requestId, upstream: upstream.addresses }, 'A service did not answer');
      throw unavailable();
    }
  };
}
