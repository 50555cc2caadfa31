import type { Conversation, LastSeen, ReadMarks, Typing } from './chat';
import type { Offer, Side } from './offers';

/** What the conversation adds to an offer. Both sides see these. */
export interface InboxFacts {
  messageCount: number;
  lastSeen: LastSeen;
  /** The other side's messages that the reader has not seen. */
  unreadCount: number;
  lastMessage: { senderType: Side; preview: string; sentTime: string } | null;
}

export interface Colleague {
  id: string;
  fullName: string;
}

/** An offer or enquiry, with what only the dealership may know of it. */
export interface InboxItem extends Offer {
  /** Since when the dealership has owed a move, a reading or a reply. Null if it owes nothing. */
  waitingSince: string | null;
  /** The buyer had the last word, and nobody has said that this needs no answer. */
  needsReply: boolean;
  /** The most that a buyer has offered or agreed to, among this car's open offers. */
  bestAmount: number | null;
  /** Null also once that person has left the team, and always for a delegate. */
  assignee: Colleague | null;
  /** Whether the reader may change the assignee. */
  canAssign: boolean;
  lastActivityAt: string;
}

export interface InboxSummary {
  waiting: number;
  /** Those that the inbox covers. A delegate is told of none. */
  dealerships: { id: string; name: string; waiting: number }[];
}

export interface Assignees {
  /** The caller, who is among `members`. */
  myId: string;
  members: Colleague[];
}

export const ASSIGNMENTS = ['mine', 'unassigned'] as const;
export type Assignment = (typeof ASSIGNMENTS)[number];

export interface SavedReply {
  id: string;
  title: string;
  body: string;
}

export interface InboxWireTypes {
  Assignees: Assignees;
  Conversation: Conversation;
  InboxItem: InboxItem;
  InboxSummary: InboxSummary;
  ReadMarks: ReadMarks;
  SavedReply: SavedReply;
  Typing: Typing;
}
