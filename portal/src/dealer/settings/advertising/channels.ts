import type { AdChannel } from '@forecourt/contracts';

export const CHANNELS: Record<AdChannel, { label: string; where: string }> = {
  meta: {
    label: 'Meta automotive catalog',
    where: 'Add it to a vehicle catalog in Commerce Manager, as a scheduled data feed.',
  },
  google: {
    label: 'Google vehicle ads',
    where:
      'Add it in Merchant Center, as a vehicle ads data source. For a new car, the top of its price range is given as its MSRP.',
  },
};
