import type { VerifiedReset } from '@forecourt/contracts';
import { AuditTrail, inPerson } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dealership, dealershipEvent } from '../core/dealership.records';
import { InvitationRecord, unexpired } from '../core/invitation.record';
import { Person } from '../core/login.records';
import { PictureRecord } from '../core/picture.record';
import { KnownClients } from '../credentials/known-clients';
import { Memberships } from '../dealerships/memberships';
import { ReviewService } from '../review/review.service';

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

  async ownershipQuestion(person: Person): Promise<VerifiedReset> {
    if (person.isEmailProved) return { unprovedDealerships: [], keepDealerships: true };
    return {
      unprovedDealerships: (await this.dealershipsOf(person)).map(({ name }) => name),
      keepDealerships: await this.isLikelyOwner(person),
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
      await this.audit.record(
        inPerson('dealer', personId),
        dealershipEvent('dealership.disowned', dealership),
      );
    }
    const fullName = email.replace(/@.*/, '');
    await this.people.updateOne({ _id: personId }, { $set: { fullName, pictureKey: null } });
    await this.pictures.deleteOne({ _id: pictureKey });
  }

  private async isLikelyOwner({ email, confirmationLink }: Person): Promise<boolean> {
    if (confirmationLink === 'followed') return true;
    // An invitation is the usual reason why an address's real owner resets a login they never made.
    if (await this.invitations.exists({ email, ...unexpired() })) return false;
    // No link was ever sent, so there is no sign that it was a stranger.
    if (!confirmationLink) return true;
    return (await this.clients.identify({ kind: 'dealer', email })).isKnown;
  }

  private async dealershipsOf({ _id: personId }: Person): Promise<Dealership[]> {
    const ids = await this.memberships.businessIdsOf(personId);
    return this.dealerships.find({ _id: { $in: ids } }).lean();
  }
}
