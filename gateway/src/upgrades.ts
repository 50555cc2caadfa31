import { SOCKET_PATH } from '@forecourt/contracts';
import { IncomingMessage } from 'node:http';
import { isUnder } from './route-table';

/**
 * Counts a request as an upgrade only if it opens the socket. Some HTTP clients offer an upgrade to
 * HTTP/2 with every request, and Node would otherwise hand those to the WebSocket proxy too.
 */
export class GatewayRequest extends IncomingMessage {
  // Declared only, because Node's constructor sets it before a field would be initialized.
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return (
      this.offersUpgrade &&
      this.method === 'GET' &&
      this.headers.upgrade?.toLowerCase() === 'websocket' &&
      isUnder([SOCKET_PATH], this.url ?? '')
    );
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
