import { TEXTS, type DecodedVin } from '@forecourt/contracts';
import { Allow, Describe, Text } from '@forecourt/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { VinService } from './vin.service';

class VinQuery {
  @Text({ example: '1HGCM82633A004352', missing: TEXTS.validation.vinRequired })
  vin!: string;
}

@ApiTags('Vehicles')
@Controller()
export class VinController {
  constructor(private readonly vins: VinService) {}

  @Get('vehicle/business/decode-vin')
  @Allow.dealer('vehicles:write')
  @Describe('Read what a VIN says about its vehicle', 'DecodedVin')
  decode(@Query() query: VinQuery): Promise<DecodedVin> {
    return this.vins.decode(query.vin);
  }
}
