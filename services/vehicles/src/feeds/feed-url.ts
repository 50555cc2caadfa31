import { TEXTS } from '@forecourt/contracts';
import { invalid } from '@forecourt/platform';

const MASK = '****';

export function maskPassword(address: string): string {
  const url = new URL(address);
  if (!url.password) return address;
  url.password = MASK;
  return url.href;
}

/** Checks a typed feed URL. Sent back with its password masked, it keeps the stored password. */
export function readFeedUrl(typed: string | undefined, stored: string | null): string {
  if (!typed) throw invalid({ syncId: TEXTS.sync.urlRequired });
  const url = URL.canParse(typed) ? new URL(typed) : null;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw invalid({
      syncId: 'The Sync URL must be a full address starting with https:// or http://',
    });
  }
  if (url.password !== MASK) return typed;

  // Never to another server, or anyone who can edit the URL could collect the password.
  const earlier = stored ? new URL(stored) : null;
  if (earlier?.origin !== url.origin || earlier.username !== url.username) {
    throw invalid({ syncId: `Type the feed's password in place of ${MASK}.` });
  }
  url.password = earlier.password;
  return url.href;
}
