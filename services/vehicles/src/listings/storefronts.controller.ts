import { STOREFRONTS_PATH, type Storefront } from '@forecourt/contracts';
import { Allow, BusinessPath, Describe } from '@forecourt/platform';
import { Controller, Get, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { StorefrontsService } from './storefronts.service';

@ApiTags('Public')
@Controller(STOREFRONTS_PATH)
export class StorefrontsController {
  constructor(private readonly storefronts: StorefrontsService) {}

  @Get(':businessId')
  @Allow.anyone()
  @Describe('Read the storefront of a dealership, or of a group by its id', 'Storefront')
  get(@Param() { businessId }: BusinessPath): Promise<Storefront> {
    return this.storefronts.get(businessId);
  }
}
