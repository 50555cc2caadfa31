import dns from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { buildConnector } from 'undici';
import { isPublicAddress } from './public-address';

export class AddressRefused extends Error {}

/** The socket connects to the very addresses checked here, so DNS gets no second answer. */
export const lookUpPublic: LookupFunction = (hostname, options, callback) => {
  dns.lookup(hostname, { ...options, all: true }, (error, addresses) => {
    if (error) {
      callback(error, []);
      return;
    }
    const [first] = addresses;
    const allPublic = addresses.every(({ address }) => isPublicAddress(address));
    if (!first || !allPublic) callback(new AddressRefused(), []);
    else if (options.all) callback(null, addresses);
    else callback(null, first.address, first.family);
  });
};

/** Opens sockets to public addresses only. */
export function publicConnector(): buildConnector.connector {
  const connect = buildConnector({ lookup: lookUpPublic });
  return (target, callback) => {
    // Node skips the look-up for an IP literal.
    if (isIP(target.hostname) && !isPublicAddress(target.hostname)) {
      queueMicrotask(() => callback(new AddressRefused(), null));
    } else {
      connect(target, callback);
    }
  };
}
