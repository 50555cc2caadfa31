import { ERASED, type BuyerCaller } from '@forecourt/contracts';
import { AuditTrail, EventPublisher, Outbox, Transactions, type Send } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { AnonymousLabels } from '../audit/anonymous-labels';
import { BuyerRecord } from '../core/buyer.record';
import { MailedCodes } from '../credentials/mailed-codes';
import { SessionsService } from '../sessions/sessions.service';
import { signInFlow } from './buyers.service';

/** The account goes in one transaction. The rest follows through the outbox, and so survives a crash. */
@Injectable()
export class BuyerErasureService {
  private readonly eraseFromLog: Send<string>;

  constructor(
    @InjectModel(BuyerRecord.name) private readonly buyers: Model<BuyerRecord>,
    private readonly sessions: SessionsService,
    private readonly codes: MailedCodes,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    private readonly events: EventPublisher,
    labels: AnonymousLabels,
    outbox: Outbox,
  ) {
    this.eraseFromLog = outbox.open<string>({
      name: 'erasures',
      deliver: (id) => labels.relabel([{ id, label: ERASED.name }]),
    });
  }

  erase(caller: BuyerCaller): Promise<void> {
    const { buyerId } = caller;
    return this.transactions.run(async () => {
      const buyer = await this.buyers.findByIdAndDelete(buyerId).lean();
      // Another of their requests came first.
      if (!buyer) return;

      await this.sessions.endAllOf(buyerId);
      await this.codes.forget(signInFlow(buyer.email));
      await this.audit.record(caller, {
        action: 'buyer.erased',
        record: { id: buyerId, label: ERASED.name },
      });
      await this.eraseFromLog(buyerId);
      await this.events.publish('buyerErased', { buyerId });
    });
  }
}
