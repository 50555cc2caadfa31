import { Amount, Numeric } from '@forecourt/platform';

const PERCENT = {
  blank: 'clears',
  min: 1,
  max: 100,
  decimals: 2,
  about: 'Per cent of the asking price',
} as const;

export class DealershipRulesBody {
  @Numeric({ ...PERCENT, example: 80 }) declineBelow?: number | null;
  @Numeric({ ...PERCENT, example: 95 }) counterAt?: number | null;
}

export class VehicleRulesBody {
  @Amount({ blank: 'clears', min: 1 }) declineBelow?: number | null;
  @Amount({ blank: 'clears', min: 1 }) counterAt?: number | null;
}
