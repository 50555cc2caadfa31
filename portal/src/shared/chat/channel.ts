import type { Message, ReadMarks, Side } from '@forecourt/contracts';

/** What the sender typed. A resend keeps `clientId`, which lets the server store it only once. */
export interface Draft {
  clientId: string;
  body: string;
}

/** The messages between two sequence numbers, neither included. */
export interface Span {
  after: number;
  before?: number;
}

/** One side's way into an offer's conversation. */
export interface Channel {
  side: Side;
  /** Oldest first, and at most `LIMITS.listPage` of them. */
  read: (span: Span) => Promise<Message[]>;
  send: (draft: Draft) => Promise<Message>;
  markSeen: (sequence: number) => Promise<ReadMarks>;
  sendTyping: () => Promise<unknown>;
}
