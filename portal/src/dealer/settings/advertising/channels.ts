import type { AdChannel } from '@forecourt/contracts';

export const CHANNELS: Record<AdChannel, { label: string; where: string }> = {
  meta: {
    label: 'Meta automotive catalog',
    where: 'Add it to a vehicle catalog in Commerce Manager, as a scheduled data feed.',
  },
  google: {
    label: 'Google vehicle ads',
    where:
      'Your own Merchant Center account cannot take this feed: Google accepts only links to a site that the account has claimed, and these lead to the marketplace. Ask the marketplace operator whether they run a multi-client account, and send them this URL.',
  },
};
