import {
  grantAllows,
  type Author,
  type Permission,
  type Revocation,
  type RevokedIntegrations,
} from '@forecourt/contracts';
import { AuditTrail, OnCall, Transactions } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { FeedCollections } from '../feeds/shared/feed-collections';
import { auditRecordOfFeed } from '../feeds/shared/feed.record';
import { Webhooks } from '../core/webhooks/webhook.records';
import { auditRecordOf } from '../webhooks/webhooks.service';

function covers(revocation: Revocation, needs: Permission, id: string, author?: Author): boolean {
  const { personId, at, remainingRole, loggedIds } = revocation;
  if (remainingRole && grantAllows(remainingRole, needs)) return false;
  if (!author) return loggedIds.includes(id);
  return author.personId === personId && (author.passwordGivenAt ?? at) <= at;
}

/** Ends what a person set up here, when auth says that their password or their role has changed. */
@Injectable()
export class RevocationsService {
  constructor(
    private readonly webhooks: Webhooks,
    private readonly db: FeedCollections,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  @OnCall('revokeIntegrations')
  revokeIntegrations(revocation: Revocation): Promise<RevokedIntegrations> {
    return this.transactions.runSerialized(revocation.businessId, () => this.revoke(revocation));
  }

  private async revoke(revocation: Revocation): Promise<RevokedIntegrations> {
    await this.turnOffWebhooks(revocation);
    await this.revokePushUrl(revocation);
    // Read back by their mark, so that a repeat answers the same.
    const { id } = revocation;
    const webhooks = await this.webhooks.of(revocation).find({ revocationId: id });
    const feeds = await this.db.feeds.of(revocation).count({ pushRevocationId: id });
    return { webhookHosts: webhooks.map(({ host }) => host), hadPushUrl: feeds > 0 };
  }

  /** Not deleted, so that an owner can see where each one led, and turn it on again. */
  private async turnOffWebhooks(revocation: Revocation): Promise<void> {
    const { id: revocationId, businessId, actor, reason } = revocation;
    const webhooks = this.webhooks.of(revocation);
    for (const webhook of await webhooks.find({ enabled: true })) {
      const { _id, author } = webhook;
      if (!covers(revocation, 'keys', _id, author)) continue;
      const lastError = `Turned off. ${reason} Check its address before you turn it on again.`;
      await webhooks.updateMany({ _id }, { $set: { enabled: false, revocationId, lastError } });
      const record = auditRecordOf(webhook);
      await this.audit.record(actor, {
        action: 'webhook.revoked',
        record,
        businessId,
        detail: reason,
      });
    }
  }

  private async revokePushUrl(revocation: Revocation): Promise<void> {
    const { id, businessId, actor, reason } = revocation;
    const feed = await this.db.feeds.of(revocation).findOne({});
    if (!feed?.pushDigest || !covers(revocation, 'details', feed._id, feed.pushAuthor)) return;
    await this.db.changeFeed(revocation, { pushDigest: null, pushRevocationId: id });
    await this.audit.record(actor, {
      action: 'feed.configured',
      record: auditRecordOfFeed(feed),
      businessId,
      detail: `Its push URL was revoked. ${reason}`,
    });
  }
}
