import { type Wording } from './failures';
import { OutboundError } from './outbound-error';

export interface PostOptions {
  headers: Record<string, string>;
  body: string;
  /** The longest wait for the answer's status. */
  totalMs: number;
  signal?: AbortSignal;
}

const broke = (host: string) => `The connection to ${host} broke before it answered.`;

/** No advice: the receiver is the dealer's own, and the retries come by themselves. */
export const OF_A_POST: Wording = {
  tryLater: '',
  replaceCertificate: '',
  cutShort: broke,
  failed: broke,
};

export function noAnswer(host: string, ms: number): OutboundError {
  return new OutboundError(`${host} did not answer within ${ms / 1000} seconds.`);
}
