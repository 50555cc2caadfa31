export const DELIVERIES = 'webhook-deliveries';

/** A delivery's outcome arrives within seconds, and no socket announces it. */
export const WEBHOOK_REFRESH_MS = 2000;
