const SYNC_INTERVAL_MS = 60 * 60_000;

export const nextRunTime = () => new Date(Date.now() + SYNC_INTERVAL_MS);
