import type { ServiceName } from './events';

/** Each service answers for its own, so that one being down hides nobody else's. */
export const stuckWorkResource = (service: ServiceName) => `stuck-work/${service}`;

export const WORK_STATES = ['waiting', 'due', 'givenUp'] as const;

/** An outbox row or a background job that has failed or is overdue. It never carries the payload. */
export interface StuckWork {
  id: string;
  service: ServiceName;
  source: 'outbox' | 'job';
  /** The outbox channel, such as `mail`, or the kind of job, such as `feed-run`. */
  kind: string;
  /** `waiting` work is tried again by itself. `due` work is being tried, or is about to be. */
  state: (typeof WORK_STATES)[number];
  /** The dealership that a job is for. */
  businessId: string | null;
  /** Finds it in the logs. */
  requestId: string | null;
  attempts: number;
  lastError: string | null;
  createdAt: string;
  canRetry: boolean;
  canDismiss: boolean;
}

export interface StuckWorkWireTypes {
  StuckWork: StuckWork;
}
