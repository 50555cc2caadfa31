import type { DealerSession } from '@forecourt/contracts';
import {
  AuditTrail,
  CallerSource,
  Transactions,
  hashOfSecret,
  unauthenticated,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { DelegateKeyRecord, keyStatusFilter } from '../core/delegate-key.record';
import { keyEvent } from '../core/issued-key.record';
import { logSignIn } from '../credentials/sign-in-log';
import { CurrentUsers } from '../dealers/current-users';
import { SessionsService } from '../sessions/sessions.service';

const invalidLink = () =>
  unauthenticated('This delegate link is wrong, has expired or was revoked. Ask for a new one.');

@Injectable()
export class DelegateLinks {
  constructor(
    @InjectModel(DelegateKeyRecord.name) private readonly keys: Model<DelegateKeyRecord>,
    private readonly sessions: SessionsService,
    private readonly callers: CallerSource,
    private readonly users: CurrentUsers,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  /** Each opening is a session of its own, so a mail scanner that follows the link spoils nothing. */
  open(accessKey: string): Promise<DealerSession> {
    const hash = hashOfSecret(accessKey);
    const account = async () => (await this.keys.exists({ hash }))?._id ?? null;
    return logSignIn({ kind: 'delegate', account }, () => this.openSession(hash));
  }

  private async openSession(hash: string): Promise<DealerSession> {
    const caller = await this.transactions.runSerialized(hash, async () => {
      const key = await this.keys
        .findOneAndUpdate(
          { hash, ...keyStatusFilter('active') },
          { $currentDate: { lastOpenedAt: true } },
        )
        .lean();
      if (!key) throw invalidLink();
      const sid = await this.sessions.open('delegate', key._id);
      const delegate = await this.callers.resolve({ sid, bid: key.businessId });
      if (delegate?.kind !== 'dealer') throw invalidLink();
      await this.audit.record(delegate, keyEvent('key.opened', key));
      return delegate;
    });
    return this.users.sessionOf(caller);
  }
}
