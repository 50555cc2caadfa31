import { PUSH_URL_ISSUED, type Revocation } from '@forecourt/contracts';
import {
  InternalClient,
  Mailer,
  Outbox,
  Transactions,
  newId,
  type Send,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { ApiKeysService } from '../api-keys/api-keys.service';
import { AuditRecord } from '../audit/audit.record';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Memberships } from '../dealerships/memberships';
import { KeysService } from '../delegates/keys.service';
import type { Person } from '../logins/login.records';
import { InvitationsService } from './invitations.service';
import { mailToOwner, mailToPerson, type Ended, type Notice } from './revocation-mail';

type Terms = Pick<Revocation, 'actor' | 'reason' | 'remainingRole'> & {
  businessIds: string[];
  /** A mail to the person, to which the list of what has ended is added. */
  notice?: Notice;
};

/** What is left to do once auth has ended its own part. */
interface Job {
  personName: string;
  notice?: Notice;
  parts: { revocation: Revocation; ended: Ended }[];
}

/** Ends every lasting way in or out that one person has set up, and says what those were. */
@Injectable()
export class Revocations {
  private readonly finishLater: Send<Job>;

  constructor(
    @InjectModel(AuditRecord.name) private readonly auditLog: Model<AuditRecord>,
    private readonly memberships: Memberships,
    private readonly dealerships: DealershipsService,
    private readonly apiKeys: ApiKeysService,
    private readonly keys: KeysService,
    private readonly invitations: InvitationsService,
    private readonly internal: InternalClient,
    private readonly mailer: Mailer,
    private readonly transactions: Transactions,
    outbox: Outbox,
  ) {
    this.finishLater = outbox.open<Job>({
      name: 'revocations',
      deliver: (job) => this.finish(job),
    });
  }

  /** Call inside the transaction that gives the reason. */
  async revoke(person: Person, { businessIds, notice, ...terms }: Terms): Promise<void> {
    const parts: Job['parts'] = [];
    for (const businessId of businessIds) {
      await this.memberships.lockTeam(businessId);
      const revocation = {
        ...terms,
        id: newId(),
        businessId,
        personId: person._id,
        at: new Date().toISOString(),
        loggedIds: await this.loggedIdsOf(person, businessId),
      };
      const ended = {
        dealershipName: (await this.dealerships.get(businessId)).name,
        apiKeys: await this.apiKeys.revokeIssuedBy(revocation),
        delegateKeys: await this.keys.revokeIssuedBy(revocation),
        invitations: await this.invitations.withdrawSentBy(revocation),
      };
      parts.push({ revocation, ended });
    }
    await this.finishLater({ personName: person.fullName, notice, parts });
  }

  private loggedIdsOf({ _id }: Person, businessId: string): Promise<string[]> {
    return this.auditLog.distinct('record.id', {
      businessId,
      'actor.id': _id,
      $or: [
        { action: { $in: ['webhook.added', 'webhook.changed'] } },
        { action: 'feed.configured', detail: PUSH_URL_ISSUED },
      ],
    });
  }

  /** The mails wait for the vehicles service, so that they list only what has ended. */
  private async finish({ personName, notice, parts }: Job): Promise<void> {
    for (const part of parts) {
      part.ended.integrations = await this.internal.call('revokeIntegrations', part.revocation);
    }
    await this.transactions.run(async () => {
      if (notice)
        await this.mailer.send(
          mailToPerson(
            notice,
            parts.map(({ ended }) => ended),
          ),
        );
      for (const { revocation, ended } of parts) {
        const mail = mailToOwner(personName, revocation.reason, ended);
        if (!mail) continue;
        for (const { person } of await this.memberships.ownersOf([revocation.businessId])) {
          if (person.email === notice?.to) continue;
          await this.mailer.send({ to: person.email, ...mail }, { awaited: false });
        }
      }
    });
  }
}
