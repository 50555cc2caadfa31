import type { Side } from '@forecourt/contracts';
import { Global, Injectable, Module } from '@nestjs/common';
import type { MessageRecord } from './chat/message.record';
import type { HistoryEntry, OfferRecord } from './offers/offer.records';

type Listener<What> = (offer: OfferRecord, what: What) => Promise<void>;

/**
 * Lets the inbox, leads and alerts follow a negotiation that knows nothing of them. Listeners run
 * inside the transaction, so what they write commits with it or not at all.
 */
@Injectable()
export class Activity {
  private readonly moveListeners: Listener<HistoryEntry>[] = [];
  private readonly messageListeners: Listener<MessageRecord>[] = [];
  private readonly reminderListeners: Listener<Side>[] = [];
  private readonly questionListeners: Listener<string>[] = [];
  private readonly assignmentListeners: Listener<string>[] = [];

  /** For every entry of an offer's history, the first included. `offer` is as it stands after it. */
  onMove(listener: Listener<HistoryEntry>): void {
    this.moveListeners.push(listener);
  }

  /** Not for the words that came with a move, which its history entry already carries. */
  onMessage(listener: Listener<MessageRecord>): void {
    this.messageListeners.push(listener);
  }

  /** Once per turn, shortly before it runs out, with the side that has yet to answer. */
  onReminder(listener: Listener<Side>): void {
    this.reminderListeners.push(listener);
  }

  /** For what a buyer wrote along with an enquiry or an offer, which belongs in its conversation. */
  onQuestion(listener: Listener<string>): void {
    this.questionListeners.push(listener);
  }

  /** For each change of assignee, with the id of the person who made it. */
  onAssignment(listener: Listener<string>): void {
    this.assignmentListeners.push(listener);
  }

  async assigned(offer: OfferRecord, byPersonId: string): Promise<void> {
    for (const listener of this.assignmentListeners) await listener(offer, byPersonId);
  }

  async asked(offer: OfferRecord, question: string): Promise<void> {
    for (const listener of this.questionListeners) await listener(offer, question);
  }

  async reminded(offer: OfferRecord, side: Side): Promise<void> {
    for (const listener of this.reminderListeners) await listener(offer, side);
  }

  async moved(offer: OfferRecord, entry: HistoryEntry): Promise<void> {
    for (const listener of this.moveListeners) await listener(offer, entry);
  }

  async wrote(offer: OfferRecord, message: MessageRecord): Promise<void> {
    for (const listener of this.messageListeners) await listener(offer, message);
  }
}

@Global()
@Module({ providers: [Activity], exports: [Activity] })
export class ActivityModule {}
