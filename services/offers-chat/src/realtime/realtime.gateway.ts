import {
  SOCKET_PATH,
  toSpecMessage,
  toSpecOffer,
  type Caller,
  type Message,
  type Offer,
  type SocketEvents,
  type SocketRefusal,
  type TokenClaims,
} from '@forecourt/contracts';
import {
  CachedCallers,
  TokenStrategy,
  asRequest,
  explain,
  refusalFor,
  type Affected,
} from '@forecourt/platform';
import { Module } from '@nestjs/common';
import { WebSocketGateway, WebSocketServer, type OnGatewayInit } from '@nestjs/websockets';
import type { DefaultEventsMap, Server, Socket } from 'socket.io';

interface Identity {
  claims: TokenClaims;
  rooms: string[];
  /** Differs whenever the caller may do something else than before. */
  rights: string;
}

type Sockets = Server<DefaultEventsMap, SocketEvents, DefaultEventsMap, Identity>;
type Client = Socket<DefaultEventsMap, SocketEvents, DefaultEventsMap, Identity>;

const room = {
  session: (id: string) => `session:${id}`,
  dealership: (id: string) => `dealership:${id}`,
  vehicle: (businessId: string, id: string) => `vehicle:${businessId}:${id}`,
  buyer: (id: string) => `buyer:${id}`,
};

function audienceOf(businessId: string, vehicleId: string, buyerId: string): string[] {
  return [room.dealership(businessId), room.vehicle(businessId, vehicleId), room.buyer(buyerId)];
}

/** A dealer hears of offers on the same terms as they may read them. */
function roomsFor(caller: Caller): string[] {
  const rooms = [room.session(caller.sessionId)];
  if (caller.kind === 'buyer') rooms.push(room.buyer(caller.buyerId));
  const readsOffers = { who: 'dealer', permission: 'offers', evenWhenGated: false } as const;
  if (caller.kind === 'dealer' && !refusalFor(caller, readsOffers)) {
    const { businessId, delegate } = caller;
    const onlyCar = delegate?.vehicleId;
    rooms.push(onlyCar ? room.vehicle(businessId, onlyCar) : room.dealership(businessId));
  }
  return rooms;
}

/** The socket only hurries news along. Whatever a client misses, it reads over HTTP. */
@WebSocketGateway({ path: SOCKET_PATH, serveClient: false, maxHttpBufferSize: 10_000 })
export class RealtimeGateway implements OnGatewayInit<Sockets> {
  @WebSocketServer() private readonly sockets!: Sockets;

  constructor(
    private readonly tokens: TokenStrategy,
    private readonly callers: CachedCallers,
  ) {}

  afterInit(sockets: Sockets): void {
    sockets.use((client, next) => {
      this.identify(client).then(
        () => next(),
        (thrown: unknown) => {
          const { status, code, message } = explain(thrown);
          const data: SocketRefusal = { status, code };
          next(Object.assign(new Error(message), { data }));
        },
      );
    });
    sockets.on('connection', (client) => void client.join(client.data.rooms));
    this.callers.onChange((affected) => this.admitAgain(affected));
  }

  announceOffer(offer: Offer): void {
    this.sockets
      .to(audienceOf(offer.businessId, offer.vehicleId, offer.buyer.id))
      .emit('onOffer', { query: toSpecOffer(offer) });
  }

  announceMessage(message: Message, sender: Caller): void {
    // Without a clientId, the sender could not tell the echo from a second message.
    const leftOut = message.clientId ? [] : [room.session(sender.sessionId)];
    this.sockets
      .to(audienceOf(message.business, message.vehicleId, message.buyerId))
      .except(leftOut)
      .emit('onMessage', { query: toSpecMessage(message) });
  }

  /** Rooms come from the token. The `uid` in the query proves nothing. */
  private async identify(client: Client): Promise<void> {
    const claims = this.tokens.read(client.handshake.auth.token);
    const caller = await asRequest(undefined, () => this.callers.resolveOrRefuse(claims));
    const rights = caller.kind === 'dealer' ? `${caller.role}:${caller.closedGate ?? ''}` : '';
    client.data = { claims, rooms: roomsFor(caller), rights };
  }

  /** A socket whose rights changed is closed. If it still has some, it reconnects with those. */
  private admitAgain(affected: Affected): void {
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

@Module({ providers: [RealtimeGateway], exports: [RealtimeGateway] })
export class RealtimeModule {}
