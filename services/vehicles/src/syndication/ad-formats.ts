import type { AdChannel } from '@forecourt/contracts';
import type { AdFormat } from './ad-values';
import { GOOGLE_VEHICLE_ADS } from './google-vehicle-ads';
import { META_CATALOG } from './meta-catalog';

export const AD_FORMATS: Record<AdChannel, AdFormat> = {
  meta: META_CATALOG,
  google: GOOGLE_VEHICLE_ADS,
};
