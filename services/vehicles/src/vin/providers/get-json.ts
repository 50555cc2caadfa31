import { DEADLINE_MS, isRecord, timeLeftMs } from '@forecourt/platform';

// The rest of the request's time is kept for the offline decoder, which may have to start.
const KEPT_FOR_FALLBACK_MS = DEADLINE_MS / 2;

/** Its errors quote nothing of the answer, since a provider may echo the key. */
export async function getJson(url: string, headers: Record<string, string> = {}) {
  const response = await fetch(url, {
    headers: { accept: 'application/json', ...headers },
    // A redirect would carry the key to another host.
    redirect: 'manual',
    signal: AbortSignal.timeout(Math.max(0, timeLeftMs() - KEPT_FOR_FALLBACK_MS)),
  });
  const text = await response.text();
  // This is how the specification's provider says that it does not know a VIN.
  if (response.status === 422) return {};
  if (!response.ok) throw new Error(`The provider answered ${response.status}`);

  const body = parsed(text);
  if (!isRecord(body)) throw new Error('The provider did not answer with a JSON object');
  return body;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
