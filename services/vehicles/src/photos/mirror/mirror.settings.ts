import { str, type CleanedEnv } from 'envalid';
import { WORKER_SETTINGS } from '../../settings';

export const MIRROR_SETTINGS = {
  FEED_PHOTOS: str({ choices: ['mirror', 'link'], default: 'mirror', desc: 'mirror or link' }),
  OUTBOUND_ALLOW_HOSTS: WORKER_SETTINGS.OUTBOUND_ALLOW_HOSTS,
};

export type MirrorSettings = CleanedEnv<typeof MIRROR_SETTINGS>;
