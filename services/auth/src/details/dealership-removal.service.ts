import type { DealerCaller } from '@forecourt/contracts';
import { AuditTrail, conflict, notFound } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dealership, auditRecordOfDealership, shareGroup } from '../core/dealership.records';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Memberships } from '../dealerships/memberships';
import { AccessChanges } from '../sessions/access-changes';

/**
 * Removes a dealership that a group added by mistake. One that was never admitted has no
 * colleagues, vehicles or deals, so no other service has anything to undo.
 */
@Injectable()
export class DealershipRemovalService {
  constructor(
    @InjectModel(Dealership.name) private readonly records: Model<Dealership>,
    private readonly dealerships: DealershipsService,
    private readonly memberships: Memberships,
    private readonly accessChanges: AccessChanges,
    private readonly audit: AuditTrail,
  ) {}

  remove(caller: DealerCaller, businessId: string): Promise<void> {
    return this.memberships.asOwner(caller, async () => {
      const dealership = await this.removable(caller, businessId);
      await this.records.deleteOne({ _id: businessId });
      await this.memberships.of({ businessId }).deleteMany({});
      await this.accessChanges.record({ businessId });
      await this.audit.record(caller, {
        action: 'dealership.removed',
        record: auditRecordOfDealership(dealership),
      });
    });
  }

  private async removable(caller: DealerCaller, businessId: string): Promise<Dealership> {
    if (businessId === caller.businessId) {
      throw conflict('dealership_in_use', 'Switch to another dealership of the group first.');
    }
    const active = await this.dealerships.get(caller.businessId);
    const dealership = (await this.memberships.workplacesOf(caller.personId)).find(
      (workplace) => workplace.dealership._id === businessId && workplace.role === 'owner',
    )?.dealership;
    if (!dealership || !shareGroup(dealership, active)) throw notFound('dealership');
    if (dealership.wasAdmitted) {
      throw conflict(
        'dealership_admitted',
        `${dealership.name} has been allowed to sell, so its records must stay. Ask the marketplace's operator to close it.`,
      );
    }
    return dealership;
  }
}
