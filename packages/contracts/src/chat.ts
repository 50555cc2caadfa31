import type { Side } from './offers';
import type { SpecMessage, SpecOffer } from './spec-names';

export const MESSAGE_STATUS = { sending: 1, sent: 2, failed: 3 } as const;
export type MessageStatus = (typeof MESSAGE_STATUS)[keyof typeof MESSAGE_STATUS];

export interface Message {
  id: string;
  offerId: string;
  vehicleId: string;
  buyerId: string;
  /** The buyer's id again, under the specification's name. */
  buyer: string;
  /** The dealership's id. */
  business: string;
  /** Counts from 1 within a conversation, with no gaps, so a client can tell what it missed. */
  sequence: number;
  body: string;
  senderType: Side;
  sentTime: string;
  status: MessageStatus;
  clientId: string | null;
}

export const SOCKET_PATH = '/socket.io';

/** What the server emits. Clients emit nothing: they act through HTTP. */
export interface SocketEvents {
  onMessage: (payload: { query: SpecMessage }) => void;
  onOffer: (payload: { query: SpecOffer }) => void;
}

/** The `data` of a `connect_error` when the handshake is refused. */
export interface SocketRefusal {
  status: number;
  code: string;
}
