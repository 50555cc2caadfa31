import { createHash } from 'node:crypto';

type Headers = Record<string, string | string[] | undefined>;

const MAX_LENGTH = 500;
const STORED = /^(\S+) (if-none-match|if-modified-since) (.+)$/;

/** What to ask next time, tied to the address that answered, since a redirect may move on. */
export function validatorOf(url: URL, headers: Headers): string | null {
  const { etag, date, 'last-modified': modified } = headers;
  if (isUsable(etag)) return `${digestOf(url)} if-none-match ${etag}`;
  // A file written in the second that it was served may change again without a new time.
  const isSettled = isUsable(modified) && Date.parse(modified) < Date.parse(String(date));
  return isSettled ? `${digestOf(url)} if-modified-since ${modified}` : null;
}

/** The request header that makes an unchanged file answer 304. */
export function conditionFor(url: URL, validator: string | null): Record<string, string> | null {
  const [, digest, header, value] = STORED.exec(validator ?? '') ?? [];
  return header && value && digest === digestOf(url) ? { [header]: value } : null;
}

const isUsable = (value: Headers[string]): value is string =>
  typeof value === 'string' && value.length <= MAX_LENGTH && /^[ -~]+$/.test(value);

const digestOf = ({ origin, username, pathname, search }: URL) =>
  createHash('sha256').update(`${username}@${origin}${pathname}${search}`).digest('base64url');
