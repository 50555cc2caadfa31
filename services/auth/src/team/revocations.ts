import type { Revocation } from '@forecourt/contracts';
import {
  InternalClient,
  Mailer,
  Outbox,
  Transactions,
  newId,
  type Send,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { Person } from '../core/login.records';
import { DealershipsService } from '../dealerships/dealerships.service';
import { Memberships } from '../dealerships/memberships';
import { Notifier } from '../dealerships/notifier';
import { ApiKeysService } from '../keys/api-keys.service';
import { DelegateKeysService } from '../keys/delegate-keys.service';
import { InvitationsService } from './invitations.service';
import { LoggedAuthors } from './logged-authors';
import { mailToOwner, mailToPerson, type Notice, type RevokedAccess } from './revocation-mail';

type RevocationRequest = Pick<Revocation, 'actor' | 'reason' | 'remainingRole'> & {
  businessIds: string[];
  /** A mail to the person, to which the list of what has ended is added. */
  notice?: Notice;
};

/** What is left to do once auth has revoked its own part. The outbox stores it. */
interface PendingRevocation {
  personName: string;
  notice?: Notice;
  parts: { revocation: Revocation; ended: RevokedAccess }[];
}

/** Revokes the keys, invitations, webhooks and feed that one person set up, and mails a list. */
@Injectable()
export class Revocations {
  private readonly finishLater: Send<PendingRevocation>;

  constructor(
    private readonly authors: LoggedAuthors,
    private readonly memberships: Memberships,
    private readonly dealerships: DealershipsService,
    private readonly apiKeys: ApiKeysService,
    private readonly keys: DelegateKeysService,
    private readonly invitations: InvitationsService,
    private readonly internal: InternalClient,
    private readonly mailer: Mailer,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    outbox: Outbox,
  ) {
    this.finishLater = outbox.open<PendingRevocation>({
      name: 'revocations',
      deliver: (job) => this.finish(job),
    });
  }

  /** Call inside the transaction that gives the reason. */
  async revoke(
    person: Pick<Person, '_id' | 'fullName'>,
    { businessIds, notice, ...terms }: RevocationRequest,
  ): Promise<void> {
    const parts: PendingRevocation['parts'] = [];
    for (const businessId of businessIds) {
      await this.memberships.lockTeam(businessId);
      const logged = await this.authors.at(businessId);
      const revocation = {
        ...terms,
        id: newId(),
        businessId,
        personId: person._id,
        at: new Date().toISOString(),
        loggedIds: logged
          .filter(({ author }) => author._id === person._id)
          .map(({ loggedId }) => loggedId),
      };
      const ended = {
        dealershipName: (await this.dealerships.get(businessId)).name,
        apiKeys: await this.apiKeys.revoker.revokeIssuedBy(revocation),
        delegateKeys: await this.keys.revoker.revokeIssuedBy(revocation),
        invitations: await this.invitations.withdrawSentBy(revocation),
      };
      parts.push({ revocation, ended });
    }
    await this.finishLater({ personName: person.fullName, notice, parts });
  }

  /** The mails wait for the vehicles service, so that they list only what has ended. */
  private async finish({ personName, notice, parts }: PendingRevocation): Promise<void> {
    for (const part of parts) {
      part.ended.integrations = await this.internal.call('revokeIntegrations', part.revocation);
    }
    await this.transactions.run(async () => {
      const lists = parts.map(({ ended }) => ended);
      if (notice) await this.mailer.send(mailToPerson(notice, lists));
      for (const { revocation, ended } of parts) {
        const mail = mailToOwner(personName, revocation.reason, ended);
        if (mail) await this.notifier.toOwners(revocation.businessId, mail, notice?.to);
      }
    });
  }
}
