import type { CarOfferRules, DealerCaller, OfferRules } from '@forecourt/contracts';
import { Allow, Amount, CurrentCaller, Describe, Numeric, VehiclePath } from '@forecourt/platform';
import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { RulesService } from './rules.service';

const PERCENT = {
  blank: 'clears',
  min: 1,
  max: 100,
  decimals: 2,
  about: 'Per cent of the asking price',
} as const;

class DealershipRulesBody {
  @Numeric({ ...PERCENT, example: 80 }) declineBelow?: number | null;
  @Numeric({ ...PERCENT, example: 95 }) counterAt?: number | null;
}

class VehicleRulesBody {
  @Amount({ blank: 'clears', min: 1 }) declineBelow?: number | null;
  @Amount({ blank: 'clears', min: 1 }) counterAt?: number | null;
}

@ApiTags('Offers')
@Controller('api/v1/offer-rules')
export class RulesController {
  constructor(private readonly rules: RulesService) {}

  @Get('dealership')
  @Allow.dealer('offers')
  @Describe("Read the dealership's private rules, in per cent of the asking price", 'OfferRules')
  ofDealership(@CurrentCaller() caller: DealerCaller): Promise<OfferRules> {
    return this.rules.ofDealership(caller);
  }

  @Put('dealership')
  @Allow.dealer('details')
  @Describe("Change the dealership's private rules. Null removes one", 'OfferRules')
  setForDealership(
    @CurrentCaller() caller: DealerCaller,
    @Body() body: DealershipRulesBody,
  ): Promise<OfferRules> {
    return this.rules.setForDealership(caller, body);
  }

  @Get('vehicles/:vehicleId')
  @Allow.dealer('offers')
  @Describe("Read a car's private rules, as amounts", 'CarOfferRules')
  ofVehicle(
    @CurrentCaller() caller: DealerCaller,
    @Param() { vehicleId }: VehiclePath,
  ): Promise<CarOfferRules> {
    return this.rules.ofVehicle(caller, vehicleId);
  }

  @Put('vehicles/:vehicleId')
  @Allow.dealer('offers:rules')
  @Describe("Change a car's private rules, which replace the dealership's", 'CarOfferRules')
  setForVehicle(
    @CurrentCaller() caller: DealerCaller,
    @Param() { vehicleId }: VehiclePath,
    @Body() body: VehicleRulesBody,
  ): Promise<CarOfferRules> {
    return this.rules.setForVehicle(caller, vehicleId, body);
  }
}
