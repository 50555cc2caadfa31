const DEFAULT_PORTS: Record<string, number> = {
  'http:': 80,
  'https:': 443,
  'ftp:': 21,
  'ftps:': 21,
  'sftp:': 22,
};

export const isWeb = ({ protocol }: URL) => protocol === 'http:' || protocol === 'https:';

/** Whether the outbound client can fetch it. */
export const isDownloadable = (url: URL) => url.protocol in DEFAULT_PORTS && url.hostname !== '';

/** Where a link leads. An IPv6 `hostname` is in brackets. */
export function endpointOf(url: URL): { hostname: string; port: number } {
  // URL leaves the host of a scheme that it does not know just as it was typed.
  const { hostname } = URL.parse(`http://${url.hostname}`) ?? url;
  return { hostname, port: Number(url.port || DEFAULT_PORTS[url.protocol]) };
}

export const withoutBrackets = (hostname: string) => hostname.replace(/^\[|\]$/g, '');
