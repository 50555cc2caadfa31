import type { VerifiedReset } from '@forecourt/contracts';
import { AuditTrail, inPerson } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { KnownClients } from '../credentials/known-clients';
import { Dealership, auditRecordOfDealership } from '../dealerships/dealership.records';
import { Memberships } from '../dealerships/memberships';
import { Person } from '../logins/login.records';
import { PictureRecord } from '../profile/picture.record';
import { ReviewService } from '../review/review.service';
import { InvitationRecord, unexpired } from '../team/invitation.record';

/**
 * Whoever resets an address that was never proved is either the person who signed up with it, or
 * its real owner, whose address a stranger used. Only they know which.
 */
@Injectable()
export class UnprovedLogins {
  constructor(
    @InjectModel(Person.name) private readonly people: Model<Person>,
    @InjectModel(PictureRecord.name) private readonly pictures: Model<PictureRecord>,
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    @InjectModel(InvitationRecord.name) private readonly invitations: Model<InvitationRecord>,
    private readonly memberships: Memberships,
    private readonly clients: KnownClients,
    private readonly review: ReviewService,
    private readonly audit: AuditTrail,
  ) {}

  async questionFor(person: Person): Promise<VerifiedReset> {
    if (person.isEmailProved) return { unprovedDealerships: [], keepDealerships: true };
    return {
      unprovedDealerships: (await this.dealershipsOf(person)).map(({ name }) => name),
      keepDealerships: await this.seemsTheirOwn(person),
    };
  }

  /** Leaves a login with nothing of the stranger's on it. Call inside a transaction. */
  async disown(person: Person): Promise<void> {
    const { _id: personId, email, pictureKey } = person;
    for (const dealership of await this.dealershipsOf(person)) {
      const businessId = dealership._id;
      const team = this.memberships.of({ businessId });
      await team.deleteMany({ personId });
      if ((await team.count({ role: 'owner' })) === 0) {
        await this.review.blockOwnerless(businessId, email);
      }
      await this.audit.record(inPerson('dealer', personId), {
        action: 'dealership.disowned',
        record: auditRecordOfDealership(dealership),
        businessId,
      });
    }
    const fullName = email.replace(/@.*/, '');
    await this.people.updateOne({ _id: personId }, { $set: { fullName, pictureKey: null } });
    await this.pictures.deleteOne({ _id: pictureKey });
  }

  private async seemsTheirOwn({ email, confirmationLink }: Person): Promise<boolean> {
    if (confirmationLink === 'followed') return true;
    // An invitation is what sends the real owner of an address to reset a login they never made.
    if (await this.invitations.exists({ email, ...unexpired() })) return false;
    // Nothing can be read into not following a link that was never sent.
    if (!confirmationLink) return true;
    return (await this.clients.identify({ kind: 'dealer', email })).isKnown;
  }

  private async dealershipsOf({ _id: personId }: Person): Promise<Dealership[]> {
    const ids = await this.memberships.acrossDealerships.distinct('businessId', { personId });
    return this.dealerships.find({ _id: { $in: ids } }).lean();
  }
}
