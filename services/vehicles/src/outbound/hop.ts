import { unescape } from 'node:querystring';
import { isWeb } from './endpoint';
import { OutboundError } from './outbound-error';

/** One request in a chain of redirects. */
export interface Hop {
  url: URL;
  authorization: string | undefined;
}

export function firstHop(url: URL): Hop {
  return { url, authorization: basicAuthorization(url) };
}

export function redirectedHop(from: Hop, location: string): Hop {
  const url = URL.parse(location, from.url.href);
  if (!url || !isWeb(url)) {
    throw new OutboundError(
      `${from.url.host} redirects to something that is not an http:// or https:// address. Use a direct link to the file.`,
    );
  }
  const inherited = url.origin === from.url.origin ? from.authorization : undefined;
  return { url, authorization: basicAuthorization(url) ?? inherited };
}

function basicAuthorization({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  // Unlike decodeURIComponent, unescape accepts a password with a bare "%".
  return `Basic ${Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64')}`;
}
