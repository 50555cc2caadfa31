import { otherSide, type Side } from '@forecourt/contracts';
import { fromNow } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Activity } from '../activity';
import type { MessageRecord } from '../chat/message.record';
import type { HistoryEntry, OfferRecord } from '../offers/offer.records';
import { ALERT_WAIT_MS } from './alert-timing';
import { Alert } from './alert.records';

/** Notes each reason for a mail inside the transaction that gives it. */
@Injectable()
export class AlertQueue {
  constructor(
    @InjectModel(Alert.name) private readonly alerts: Model<Alert>,
    activity: Activity,
  ) {
    activity.onMove(async (offer, entry) => {
      const kind = kindOf(entry);
      if (kind) await this.noteLatestStep(offer, kind);
    });
    activity.onReminder(async (offer, side) => {
      if (side === 'business') await this.noteLatestStep(offer, 'expiries');
    });
    activity.onMessage((offer, message) => this.noteMessage(offer, message));
    activity.onAssignment((offer, byPersonId) => this.noteAssignment(offer, byPersonId));
  }

  /** Drops what waits about the offer. A car that is still held needs the dealer's decision. */
  async noteErasure(offer: OfferRecord): Promise<void> {
    await this.alerts.deleteMany({ offerId: offer._id });
    if (offer.status !== 'accepted') return;
    const alert = alertAbout(offer, 'business', 'decisions', null);
    await this.alerts.create({ ...alert, _id: idOf(alert), dueAt: fromNow(0) });
  }

  private async noteLatestStep(offer: OfferRecord, kind: Alert['kind']): Promise<void> {
    const alert = alertAbout(offer, 'business', kind, offer.history.length - 1);
    const dueAt = fromNow(kind === 'offers' ? 0 : ALERT_WAIT_MS.afterMove);
    await this.alerts.updateOne(
      { _id: idOf(alert) },
      { $set: { ...alert, dueAt } },
      { upsert: true },
    );
  }

  /** One alert for each offer, so that only the last of several quick changes is mailed. */
  private async noteAssignment(offer: OfferRecord, byPersonId: string): Promise<void> {
    const alert = alertAbout(offer, 'business', 'assignments', null);
    const _id = idOf(alert);
    if ([null, byPersonId].includes(offer.inbox.assigneeId)) {
      await this.alerts.deleteOne({ _id });
      return;
    }
    const dueAt = fromNow(ALERT_WAIT_MS.afterMove);
    await this.alerts.updateOne({ _id }, { $set: { ...alert, dueAt } }, { upsert: true });
  }

  private async noteMessage(offer: OfferRecord, message: MessageRecord): Promise<void> {
    const reader = otherSide(message.senderType);
    const alert = alertAbout(offer, reader, 'messages', null);
    // Writing counts as reading, so a reply takes the place of the alert about what it answers.
    const _id = `${offer._id}:messages`;
    const isFirstUnread = offer.inbox.lastSeen[reader] === message.sequence - 1;
    // Words that came with a move have left the sender's own alert in place.
    if (!isFirstUnread) await this.alerts.deleteOne({ _id, side: message.senderType });
    const update = isFirstUnread
      ? { $set: { ...alert, dueAt: fromNow(ALERT_WAIT_MS.afterMessage) } }
      : { $setOnInsert: { ...alert, dueAt: fromNow(ALERT_WAIT_MS.afterFurtherMessage) } };
    await this.alerts.updateOne({ _id }, update, { upsert: true });
  }
}

function kindOf({ move, by }: HistoryEntry): Alert['kind'] | null {
  if (by === 'operator') return 'decisions';
  if (by === 'buyer') return move === 'ask' || move === 'offer' ? 'offers' : 'moves';
  return move === 'expire' ? 'expiries' : null;
}

function alertAbout(offer: OfferRecord, side: Side, kind: Alert['kind'], step: number | null) {
  const audienceId = side === 'business' ? offer.businessId : offer.buyerId;
  return { side, audienceId, offerId: offer._id, kind, step };
}

const idOf = ({ offerId, side, kind, step }: Omit<Alert, '_id' | 'dueAt'>) =>
  [offerId, side, kind, step].join(':');
