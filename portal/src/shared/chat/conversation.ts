import { MESSAGE_STATUS, type Message, type MessageStatus, type Side } from '@forecourt/contracts';

/** What the sender typed. A resend keeps `clientId`, which lets the server store it only once. */
export interface Draft {
  clientId: string;
  body: string;
}

export interface Outgoing extends Draft {
  status: MessageStatus;
  /** Why sending failed. */
  reason?: string;
}

/** One bubble of the transcript. */
export interface Line {
  key: string;
  body: string;
  isMine: boolean;
  status: MessageStatus;
  sentTime?: string;
  outgoing?: Outgoing;
}

/** Messages arrive by HTTP and by socket, in any order and often twice. */
export function mergeMessages(known: Message[], arrived: Message[]): Message[] {
  const bySequence = new Map([...known, ...arrived].map((message) => [message.sequence, message]));
  return [...bySequence.values()].sort((a, b) => a.sequence - b.sequence);
}

/** The sequence number up to which none of these merged messages is missing. */
export function completeThrough(messages: Message[]): number {
  const firstAfterGap = messages.findIndex((message, index) => message.sequence !== index + 1);
  return firstAfterGap === -1 ? messages.length : firstAfterGap;
}

export function hasGap(messages: Message[]): boolean {
  return completeThrough(messages) < messages.length;
}

/** Adds a message to the outgoing ones, or updates it where it stands. */
export function track(outgoing: Outgoing[], message: Outgoing): Outgoing[] {
  const index = outgoing.findIndex(({ clientId }) => clientId === message.clientId);
  return index === -1 ? [...outgoing, message] : outgoing.with(index, message);
}

/** The stored messages, then ours that the server has not confirmed. */
export function transcript(messages: Message[], outgoing: Outgoing[], side: Side): Line[] {
  const stored = messages.map(({ id, clientId, body, senderType, sentTime }): Line => {
    const isMine = senderType === side;
    const key = isMine && clientId !== null ? clientId : id;
    return { key, body, isMine, status: MESSAGE_STATUS.sent, sentTime };
  });
  const confirmed = new Set(stored.map(({ key }) => key));
  const unconfirmed = outgoing
    .filter(({ clientId }) => !confirmed.has(clientId))
    .map((message): Line => {
      const { clientId, body, status } = message;
      return { key: clientId, body, isMine: true, status, outgoing: message };
    });
  return [...stored, ...unconfirmed];
}
