import {
  SOCKET_PATH,
  otherSide,
  toSpecMessage,
  toSpecOffer,
  type Caller,
  type Message,
  type Offer,
  type ReadMarks,
  type Side,
  type SocketEvents,
  type SocketRefusal,
  type TokenClaims,
} from '@forecourt/contracts';
import {
  CachedCallers,
  CallersFromAuthModule,
  InternalClient,
  TokenStrategy,
  asRequest,
  toAppError,
  type Affected,
} from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { WebSocketGateway, WebSocketServer, type OnGatewayInit } from '@nestjs/websockets';
import { Gauge } from 'prom-client';
import type { DefaultEventsMap, Server, Socket } from 'socket.io';
import { audienceOf, readsOffers, room, roomsFor, roomsOfSide, type Parties } from './rooms';

interface Identity {
  claims: TokenClaims;
  rooms: string[];
  /** Differs whenever the caller may do something else than before. */
  rights: string;
}

type Sockets = Server<DefaultEventsMap, SocketEvents, DefaultEventsMap, Identity>;
type Client = Socket<DefaultEventsMap, SocketEvents, DefaultEventsMap, Identity>;

/** Pushes changes to clients. Nothing is replayed: a client reads what it missed over HTTP. */
@WebSocketGateway({ path: SOCKET_PATH, serveClient: false, maxHttpBufferSize: 10_000 })
export class RealtimeGateway implements OnGatewayInit<Sockets> {
  @WebSocketServer() private readonly sockets!: Sockets;

  constructor(
    private readonly tokens: TokenStrategy,
    private readonly callers: CachedCallers,
    private readonly internal: InternalClient,
  ) {}

  afterInit(sockets: Sockets): void {
    sockets.use((client, next) => {
      this.authorize(client).then(
        () => next(),
        (thrown: unknown) => {
          const { status, code, message } = toAppError(thrown);
          const data: SocketRefusal = { status, code };
          next(Object.assign(new Error(message), { data }));
        },
      );
    });
    sockets.on('connection', (client) => void client.join(client.data.rooms));
    new Gauge({
      name: 'forecourt_open_sockets',
      help: 'The sockets that this replica has admitted and still holds.',
      collect() {
        this.set(sockets.sockets.sockets.size);
      },
    });
    this.callers.onChange((affected) => this.reauthorize(affected));
  }

  announceOffer(offer: Offer): void {
    this.sockets
      .to(audienceOf({ ...offer, buyerId: offer.buyer.id }))
      .emit('onOffer', { query: toSpecOffer(offer) });
    this.announceInbox(offer);
  }

  announceMessage(message: Message, sentBySession?: string): void {
    const parties = { ...message, businessId: message.business };
    // Without a clientId, the sender could not tell the echo from a second message.
    const leftOut = sentBySession && !message.clientId ? [room.session(sentBySession)] : [];
    this.sockets
      .to(audienceOf(parties))
      .except(leftOut)
      .emit('onMessage', { query: toSpecMessage(message) });
    this.announceInbox(parties);
  }

  announceSeen(parties: Parties, marks: ReadMarks): void {
    this.sockets.to(audienceOf(parties)).emit('onSeen', { query: marks });
  }

  announceTyping(parties: Parties, offerId: string, senderType: Side): void {
    this.sockets
      .to(roomsOfSide(parties, otherSide(senderType)))
      .emit('onTyping', { query: { offerId, senderType } });
  }

  /** Names only the dealership, since it also reaches people who are signed in at another. */
  announceInbox({ businessId, vehicleId }: Omit<Parties, 'buyerId'>): void {
    this.sockets
      .to([room.inbox(businessId), room.vehicle(businessId, vehicleId)])
      .emit('onInbox', { query: { businessId } });
  }

  private async authorize(client: Client): Promise<void> {
    const caller = await this.identify(client);
    if (caller.kind !== 'dealer' || caller.delegate || !readsOffers(caller)) return;
    const { personId, businessId } = caller;
    // If auth cannot name the group's other inboxes, the socket still gets the caller's own.
    const group = await this.internal
      .call('dealershipsOf', { personId, businessId, permission: 'offers' })
      .catch(() => []);
    client.data.rooms.push(...group.map((dealership) => room.inbox(dealership.businessId)));
  }

  /** Rooms come from the token. The `uid` in the query proves nothing. */
  private async identify(client: Client): Promise<Caller> {
    const claims = this.tokens.read(client.handshake.auth.token);
    const caller = await asRequest(undefined, () => this.callers.resolveOrRefuse(claims));
    const rights = caller.kind === 'dealer' ? `${caller.role}:${caller.closedGate ?? ''}` : '';
    client.data = { claims, rooms: roomsFor(caller), rights };
    return caller;
  }

  /** A socket whose rights changed is closed. If it still has some, it reconnects with those. */
  private reauthorize(affected: Affected): void {
    for (const client of this.sockets.sockets.sockets.values()) {
      if (!affected(client.data.claims)) continue;
      const earlier = client.data.rights;
      this.identify(client).then(
        () => client.data.rights === earlier || client.disconnect(true),
        () => client.disconnect(true),
      );
    }
  }
}

@Module({
  imports: [CallersFromAuthModule],
  providers: [RealtimeGateway],
  exports: [RealtimeGateway],
})
export class RealtimeModule {}
