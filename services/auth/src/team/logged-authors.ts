import { PUSH_URL_ISSUED, SYNC_TURNED_ON } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { AuditRecord } from '../core/audit.record';

interface LoggedAuthor {
  /** As in a revocation's `loggedIds`. */
  loggedId: string;
  /** A person, or a delegate key, which has no role. */
  author: { _id: string; fullName: string };
}

const FEED_ENTRIES = { pushUrl: PUSH_URL_ISSUED, sync: new RegExp(`^${SYNC_TURNED_ON}`) };

const authorIn = ({ actor, delegateKey: key }: AuditRecord) =>
  key
    ? { _id: key.id, fullName: `the key “${key.label}”` }
    : { _id: actor.id ?? '', fullName: actor.name };

/** Who set up a dealership's webhooks and feed. Release fa02d46 noted it only in the audit log. */
@Injectable()
export class LoggedAuthors {
  constructor(@InjectModel(AuditRecord.name) private readonly auditLog: Model<AuditRecord>) {}

  async at(businessId: string): Promise<LoggedAuthor[]> {
    const ofWebhooks = await this.auditLog
      .find({ businessId, action: { $in: ['webhook.added', 'webhook.changed'] } })
      .lean();
    const found = ofWebhooks.map((entry) => ({
      loggedId: entry.record.id,
      author: authorIn(entry),
    }));
    for (const [loggedId, detail] of Object.entries(FEED_ENTRIES)) {
      const latest = await this.auditLog
        .findOne({ businessId, action: 'feed.configured', detail })
        .sort({ at: -1 })
        .lean();
      if (latest) found.push({ loggedId, author: authorIn(latest) });
    }
    return found;
  }
}
