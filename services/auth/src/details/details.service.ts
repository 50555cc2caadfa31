import type { Coordinates, DealerCaller } from '@forecourt/contracts';
import { AuditTrail, Transactions, conflict } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { changedFields, dealershipEvent, type Dealership } from '../core/dealership.records';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Notifier } from '../dealerships/notifier';
import type { DetailsBody } from './details.inputs';

const FIELD_NAMES: Partial<Record<keyof Dealership, string>> = {
  name: 'name',
  address: 'address',
  phoneNumber: 'phone number',
  crmEmail: 'CRM email',
  contactEmail: 'contact email',
  licenceNumber: 'licence number',
  location: 'location',
  verificationStatus: 'status, by applying again',
};

/** What a dealership may change about itself. */
@Injectable()
export class DetailsService {
  constructor(
    private readonly dealerships: DealershipsService,
    private readonly notifier: Notifier,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  edit(caller: DealerCaller, body: DetailsBody): Promise<void> {
    const { dealershipName: name, dealershipAddress: address } = body;
    const { phoneNumber, crmEmail, contactEmail } = body;
    return this.change(caller, () => ({ name, address, phoneNumber, crmEmail, contactEmail }));
  }

  locate(caller: DealerCaller, { latitude, longitude }: Coordinates): Promise<void> {
    return this.change(caller, () => ({ location: { latitude, longitude } }));
  }

  /** Adds the license number to an application. A rejected one goes back into the queue. */
  apply(caller: DealerCaller, licenceNumber?: string | null): Promise<void> {
    return this.change(caller, ({ verificationStatus }) => {
      if (verificationStatus === 'pending') return { licenceNumber };
      if (verificationStatus === 'rejected')
        return { licenceNumber, verificationStatus: 'pending', reason: null };
      throw conflict('already_approved', 'This dealership has already been approved.');
    });
  }

  private change(caller: DealerCaller, wanted: (now: Dealership) => Partial<Dealership>) {
    return this.transactions.runSerialized(caller.businessId, async () => {
      const before = await this.dealerships.get(caller.businessId);
      const changes = changedFields(before, wanted(before));
      const fields = Object.keys(changes).flatMap(
        (field) => FIELD_NAMES[field as keyof Dealership] ?? [],
      );
      if (fields.length === 0) return;

      const after = await this.dealerships.change(before, changes);
      if (changes.verificationStatus) await this.notifier.announceApplication(after);
      await this.audit.record(
        caller,
        dealershipEvent('dealership.changed', after, `Changed the ${fields.join(', ')}.`),
      );
    });
  }
}
