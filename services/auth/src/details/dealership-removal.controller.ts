import type { CurrentUser, DealerCaller } from '@forecourt/contracts';
import { Allow, BusinessPath, CurrentCaller, Describe } from '@forecourt/platform';
import { Controller, Delete, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentUsers } from '../dealers/current-users';
import { DealershipsService } from '../dealerships/dealerships.service';

@ApiTags('Dealer accounts')
@Controller('api/v1/account/dealerships')
export class DealershipRemovalController {
  constructor(
    private readonly dealerships: DealershipsService,
    private readonly users: CurrentUsers,
  ) {}

  @Delete(':businessId')
  @Allow.dealer('dealerships', { evenWhenGated: true })
  @Describe('Remove another dealership of the group that has never been approved', 'CurrentUser')
  async remove(
    @CurrentCaller() caller: DealerCaller,
    @Param() { businessId }: BusinessPath,
  ): Promise<CurrentUser> {
    await this.dealerships.removeFromGroup(caller, businessId);
    return this.users.describe(caller);
  }
}
