import {
  LIMITS,
  MESSAGE_STATUS,
  type InboxFacts,
  type LastSeen,
  type Message,
} from '@forecourt/contracts';
import { createEmitter } from '../emitter';
import { coalesce } from '../live/coalesce';
import type { Channel } from './channel';
import type { Outgoing, SendQueue } from './send-queue';

/** How many messages are shown at first, and added by each look further back. */
export const PAGE_SIZE = 50;

export interface ConversationState {
  /** How many earlier messages have not been loaded. */
  earlier: number;
  /** Those after the earlier ones, in order and with none missing. */
  messages: Message[];
  outgoing: Outgoing[];
  lastSeen: LastSeen;
  isLoaded: boolean;
  /** Why the latest catching up failed. */
  error: Error | null;
}

/**
 * One side's copy of a conversation. Messages arrive by HTTP and by socket, in any order and often
 * twice. It shows each once, and holds back any that is ahead of a gap until the gap is filled.
 */
export class ConversationStore {
  private state: ConversationState;
  private readonly heldBack = new Map<number, Message>();
  private readonly emitter = createEmitter();
  /** Ours that the server has confirmed, but that are held back behind a gap. */
  private confirmed: Outgoing[] = [];

  constructor(
    private readonly channel: Channel,
    private readonly queue: SendQueue,
    { messageCount, lastSeen }: Pick<InboxFacts, 'messageCount' | 'lastSeen'>,
  ) {
    this.state = {
      earlier: Math.max(0, messageCount - PAGE_SIZE),
      messages: [],
      // One that did arrive after all is shown as sent, once the history has been read.
      outgoing: queue.outgoing(),
      lastSeen,
      isLoaded: false,
      error: null,
    };
  }

  readonly snapshot = (): ConversationState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    const unsubscribe = this.emitter.subscribe(listener);
    const stopWatching = this.queue.watch((confirmed) => this.follow(confirmed));
    // The queue may have moved on since this store was made.
    this.follow();
    return () => {
      unsubscribe();
      stopWatching();
    };
  };

  readonly catchUp = coalesce(async () => {
    try {
      let page: Message[];
      do {
        page = await this.channel.read({ after: this.latest });
        this.take(page);
      } while (page.length === LIMITS.listPage);
      if (!this.state.isLoaded || this.state.error) this.change({ isLoaded: true, error: null });
    } catch (error) {
      this.change({ error: error as Error });
    }
  });

  receive(message: Message): void {
    this.take([message]);
    if (this.heldBack.size > 0) void this.catchUp();
  }

  async loadEarlier(): Promise<void> {
    const { earlier } = this.state;
    const after = Math.max(0, earlier - PAGE_SIZE);
    const page = await this.channel.read({ after, before: earlier + 1 });
    if (this.state.earlier !== earlier) return;
    this.change({ earlier: after, messages: [...page, ...this.state.messages] });
    this.settle(page);
  }

  /** Marks come from several sources in any order, and only ever move forward. */
  noteSeen({ business = 0, buyer = 0 }: Partial<LastSeen>): void {
    const known = this.state.lastSeen;
    if (business <= known.business && buyer <= known.buyer) return;
    this.change({
      lastSeen: {
        business: Math.max(business, known.business),
        buyer: Math.max(buyer, known.buyer),
      },
    });
  }

  /** Tells the server that everything shown has been read. Returns whether anything was unread. */
  async markRead(): Promise<boolean> {
    if (!this.state.isLoaded || this.latest <= this.state.lastSeen[this.channel.side]) return false;
    this.noteSeen((await this.channel.markSeen(this.latest)).lastSeen);
    return true;
  }

  private get latest(): number {
    return this.state.earlier + this.state.messages.length;
  }

  private take(arrived: Message[]): void {
    if (arrived.length === 0) return;
    const known = arrived.filter(({ sequence }) => sequence <= this.latest);
    for (const message of arrived) {
      if (message.sequence > this.latest) this.heldBack.set(message.sequence, message);
    }

    const next = this.release();
    this.change({ messages: [...this.state.messages, ...next] });
    this.settle([...known, ...next]);
    // Writing counts as reading, here as on the server.
    this.noteSeen(Object.fromEntries(next.map((one) => [one.senderType, one.sequence])));
  }

  /** Takes out the held messages that follow the shown ones without a gap. */
  private release(): Message[] {
    const next: Message[] = [];
    for (;;) {
      const message = this.heldBack.get(this.latest + next.length + 1);
      if (!message) return next;
      this.heldBack.delete(message.sequence);
      next.push(message);
    }
  }

  private follow(confirmed?: Message): void {
    if (confirmed?.clientId) {
      const { clientId, body } = confirmed;
      this.confirmed.push({ clientId, body, status: MESSAGE_STATUS.sent });
      this.receive(confirmed);
    }
    this.change({ outgoing: [...this.confirmed, ...this.queue.outgoing()] });
  }

  /** Our messages stop being outgoing once they turn up among the stored ones. */
  private settle(stored: Message[]): void {
    const ours = stored.filter(({ senderType }) => senderType === this.channel.side);
    const isStored = ({ clientId }: Outgoing) => ours.some((one) => one.clientId === clientId);
    this.confirmed = this.confirmed.filter((message) => !isStored(message));
    for (const { clientId } of this.queue.outgoing().filter(isStored)) this.queue.remove(clientId);
    this.follow();
  }

  private change(changes: Partial<ConversationState>): void {
    this.state = { ...this.state, ...changes };
    this.emitter.emit();
  }
}
