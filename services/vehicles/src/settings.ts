import { REDIS_SETTINGS, STORAGE_SETTINGS, commaList } from '@forecourt/platform';
import type { CleanedEnv } from 'envalid';

export const API_SETTINGS = {
  ...REDIS_SETTINGS,
  ...STORAGE_SETTINGS,
};

export const WORKER_SETTINGS = {
  ...REDIS_SETTINGS,
  OUTBOUND_ALLOW_HOSTS: commaList({ default: [], desc: 'a list of host or host:port entries' }),
};

export type ApiSettings = CleanedEnv<typeof API_SETTINGS>;
export type WorkerSettings = CleanedEnv<typeof WORKER_SETTINGS>;
