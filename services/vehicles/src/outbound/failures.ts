import { STATUS_CODES } from 'node:http';
import { MEGABYTE } from '@forecourt/contracts';
import { OutboundError } from './outbound-error';

const TRY_LATER = 'Try again later, or ask whoever provides the link.';

export function refusal(host: string, hint = ''): OutboundError {
  return new OutboundError(
    `${host} is not a public internet address, so it was not contacted. Use a link that is reachable from the internet. ${hint}`.trim(),
    { isFinal: true },
  );
}

export function tooLarge(maxBytes: number): OutboundError {
  const limit = maxBytes % MEGABYTE === 0 ? `${maxBytes / MEGABYTE} MB` : `${maxBytes} bytes`;
  return new OutboundError(`The file is larger than the limit of ${limit}. Use a smaller file.`, {
    isFinal: true,
  });
}

export function cutShort(host: string): OutboundError {
  return new OutboundError(
    `The download from ${host} was cut short before the file ended. ${TRY_LATER}`,
  );
}

export function tooManyRedirects(maxRedirects: number): OutboundError {
  return new OutboundError(
    `The link passes the limit of ${maxRedirects} redirects. Use a direct link to the file.`,
    { isFinal: true },
  );
}

export function badStatus(
  host: string,
  status: number,
  retryAfter: string | string[] | undefined,
  advice = adviceFor(status),
): OutboundError {
  const answer = `${status} ${STATUS_CODES[status] ?? ''}`.trim();
  return new OutboundError(`${host} answered "${answer}". ${advice}`.trimEnd(), {
    status,
    retryAfterMs: waitAskedBy(String(retryAfter)),
  });
}

/** Retry-After holds seconds or a date. */
function waitAskedBy(header: string): number | undefined {
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms > 0 ? ms : undefined;
}

function adviceFor(status: number): string {
  if (status === 401 || status === 403) {
    return 'Check the user name, password or key in the link, and that the file is shared.';
  }
  if (status === 404 || status === 410) return 'Check that the link is complete and still in use.';
  return TRY_LATER;
}

/** The words in which a failed download and a failed post differ. */
export interface Wording {
  tryLater: string;
  replaceCertificate: string;
  cutShort: (host: string) => string;
  failed: (host: string) => string;
}

const OF_A_DOWNLOAD: Wording = {
  tryLater: TRY_LATER,
  replaceCertificate: 'Ask whoever provides the link to replace it.',
  cutShort: (host) => cutShort(host).message,
  failed: (host) => `The download from ${host} failed. ${TRY_LATER}`,
};

/** The first pattern to match a Node or undici error code explains it. */
const CAUSES: [RegExp, (host: string, words: Wording) => string][] = [
  [/^(ENOTFOUND|ENODATA|EAI_)/, (host) => `The name ${host} was not found. Check its spelling.`],
  [/^ECONNREFUSED/, (host) => `${host} refused the connection. Check the link and its port.`],
  [
    /UNREACH|TIMEDOUT|TIMEOUT|EADDRNOTAVAIL/,
    (host, words) => `${host} is not reachable. ${words.tryLater}`,
  ],
  [
    /CERT|UNABLE_TO_VERIFY/,
    (host, words) =>
      `The security certificate of ${host} is expired, untrusted or made for another name. ${words.replaceCertificate}`,
  ],
  [
    /SSL|TLS|EPROTO/,
    (host) =>
      `A secure (TLS) connection to ${host} could not be made. Check that the server offers it on this port.`,
  ],
  [
    /ECONNRESET|EPIPE|UND_ERR_SOCKET|CONTENT_LENGTH_MISMATCH|EOF_STATE|Z_BUF_ERROR/,
    (host, words) => words.cutShort(host),
  ],
  [/^(Z_|ERR__ERROR)/, (host, words) => `${host} sent damaged compressed data. ${words.tryLater}`],
  [/^HPE_|HTTPParserError/, (host) => `${host} did not answer in valid HTTP. Check the link.`],
];

/** Only the code is kept of the original, whose message may quote the link or the password. */
export function networkFailure(host: string, cause: unknown, words = OF_A_DOWNLOAD): OutboundError {
  const { code, name } = (cause ?? {}) as { code?: string; name?: string };
  const explain = CAUSES.find(([pattern]) => pattern.test(code ?? name ?? ''))?.[1];
  const message = explain?.(host, words).trimEnd() ?? words.failed(host);
  return new OutboundError(message, { cause: code ?? name });
}
