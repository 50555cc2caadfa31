import { REQUEST_ID_HEADER, log, unavailable } from '@forecourt/platform/core';
import { request } from 'undici';

/** Answers null for a record that buyers may not see, and throws when it cannot tell. */
export type ReadPublic = <Data>(path: string) => Promise<Data | null>;

/** Reads the vehicles service's public routes, as any visitor could. */
export function publicReader(origin: string, requestId: string, waitMs: number): ReadPublic {
  return async <Data>(path: string) => {
    try {
      const { statusCode, body } = await request(origin + path, {
        headers: { [REQUEST_ID_HEADER]: requestId },
        signal: AbortSignal.timeout(waitMs),
      });
      const data = await body.json();
      if (statusCode === 200) return data as Data;
      if (statusCode === 400 || statusCode === 404) return null;
      throw new Error(`It answered ${statusCode}`);
    } catch (error) {
      log.warn({ err: error, requestId, upstream: origin }, 'A service did not answer');
      throw unavailable();
    }
  };
}
