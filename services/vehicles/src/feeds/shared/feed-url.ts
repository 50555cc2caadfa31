import { TEXTS } from '@forecourt/contracts';
import { invalid } from '@forecourt/platform';
import { isDownloadable, isWeb } from '../../outbound';

const MASK = '****';

/** The password runs to the last "@" that a host and a path follow. */
const AROUND_PASSWORD = /^([a-z]+:\/\/[^:/]*:)(.*)(@[^@/]+\/.*)$/i;

const refuse = (syncId: string) => invalid({ syncId });

export function maskPassword(address: string): string {
  const url = new URL(address);
  if (!url.password) return address;
  url.password = MASK;
  return url.href;
}

/** Any other part of an address may be what lets one in, as in a Google Sheets link. */
export function serverOf(address: string): string {
  const { protocol, host } = new URL(address);
  return `${protocol}//${host}/${MASK}`;
}

/** Checks a typed feed URL. Sent back with its password masked, it keeps the stored password. */
export function readFeedUrl(typed: string | undefined, stored: string | null): string {
  if (!typed) throw refuse(TEXTS.sync.urlRequired);
  const address = URL.canParse(typed) ? typed : withPasswordEscaped(typed);
  const url = URL.parse(address);
  if (!url || !isDownloadable(url)) {
    throw refuse(
      'The Sync URL must be a full address starting with https://, http://, sftp://, ftps:// or ftp://',
    );
  }
  const fault = passwordFaultOf(url) ?? fileFaultOf(url);
  if (fault) throw refuse(fault);
  if (url.password !== MASK) return address;

  // Never to another server, or anyone who can edit the URL could collect the password.
  const earlier = stored ? new URL(stored) : null;
  if (!earlier || accountOf(earlier) !== accountOf(url)) {
    throw refuse(`Type the feed's password in place of ${MASK}.`);
  }
  url.password = earlier.password;
  return url.href;
}

/** Not by `origin`, which is "null" for every sftp: and ftps: address. */
const accountOf = ({ protocol, username, host }: URL) => `${protocol}//${username}@${host}`;

/** People paste passwords as they are, with characters that would end the host. */
function withPasswordEscaped(typed: string): string {
  const [, before, password, after] = AROUND_PASSWORD.exec(typed) ?? [];
  return password ? `${before}${password.replace(/[/\\?#]/g, encodeURIComponent)}${after}` : typed;
}

/** In "joe:2024#go@host/file" the host reads as "joe", and the password would be shown unmasked. */
export function passwordFaultOf(url: URL): string | null {
  const isBareName = !/[.:]|^localhost$/.test(url.hostname);
  return isBareName && /@[^/]+\//.test(url.pathname + url.search + url.hash)
    ? 'Write / as %2F, ? as %3F and # as %23 in the password, and @ as %40 in the path.'
    : null;
}

function fileFaultOf(url: URL): string | null {
  if (isWeb(url)) return null;
  if (url.protocol === 'sftp:' && !url.username) {
    return 'Put the login in the Sync URL, as in sftp://user:password@host/inventory.csv';
  }
  if (/(^|\/)$/.test(url.pathname + url.search + url.hash)) {
    return `End the Sync URL with the file's name, as in ${url.protocol}//host/inventory.csv`;
  }
  return null;
}
