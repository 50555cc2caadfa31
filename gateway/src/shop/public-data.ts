import {
  REQUEST_ID_HEADER,
  log,
  traceHeaders,
  unavailable,
  type Replicas,
} from '@forecourt/platform/core';

/** Answers null for a record that buyers may not see, and throws when it cannot tell. */
export type ReadPublic = <Data>(path: string) => Promise<Data | null>;

/** Reads the vehicles service's public routes, as any visitor could. */
export function publicReader(vehicles: Replicas, requestId: string, waitMs: number): ReadPublic {
  return async <Data>(path: string) => {
    try {
      const headers = { [REQUEST_ID_HEADER]: requestId, ...traceHeaders() };
      const { status, body } = await vehicles.json({ path, headers, waitMs });
      if (status === 200) return body as Data;
      if (status === 400 || status === 404) return null;
      throw new Error(`It answered ${status}`);
    } catch (error) {
      log.warn({ err: error, requestId, upstream: vehicles.addresses }, 'A service did not answer');
      throw unavailable();
    }
  };
}
