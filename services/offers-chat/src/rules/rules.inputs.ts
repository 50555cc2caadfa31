import { Amount, Numeric } from '@forecourt/platform';

const PER_CENT = {
  blank: 'clears',
  min: 1,
  max: 100,
  decimals: 2,
  about: 'Per cent of the asking price',
} as const;

export class DealershipRulesBody {
  @Numeric({ ...PER_CENT, example: 80 }) declineBelow?: number | null;
  @Numeric({ ...PER_CENT, example: 95 }) counterAt?: number | null;
}

export class VehicleRulesBody {
  @Amount({ blank: 'clears', min: 1 }) declineBelow?: number | null;
  @Amount({ blank: 'clears', min: 1 }) counterAt?: number | null;
}
