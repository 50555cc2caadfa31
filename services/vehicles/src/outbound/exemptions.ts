import { endpointOf } from './endpoint';

const HOST_AND_PORT = /^(\[[^\]]+\]|[^\s:/@?#*\\]+)(?::(\d{1,5}))?$/;
// A server may decode these after the prefix has matched, and so climb out of it.
const ENCODED_SLASH = /%2f|%5c/i;

/** The hosts and links that the public-address rule does not apply to. */
export class Exemptions {
  private readonly hosts: Set<string>;
  private readonly prefixes: string[];

  constructor(hosts: string[], urlPrefixes: string[]) {
    this.hosts = new Set(hosts.map(normalizeHost));
    this.prefixes = urlPrefixes.map((prefix) => withoutCredentials(new URL(prefix)));
  }

  cover(url: URL): boolean {
    const { hostname, port } = endpointOf(url);
    if (this.hosts.has(hostname) || this.hosts.has(`${hostname}:${port}`)) return true;
    if (ENCODED_SLASH.test(url.pathname)) return false;
    return this.prefixes.some((prefix) => withoutCredentials(url).startsWith(prefix));
  }
}

function normalizeHost(entry: string): string {
  const [, host, port] = HOST_AND_PORT.exec(entry.trim()) ?? [];
  if (!host || !URL.canParse(`http://${host}`)) {
    throw new Error(`"${entry}" is not a host to allow. Write host, host:port or [IPv6]:port.`);
  }
  const { hostname } = new URL(`http://${host}`);
  return port ? `${hostname}:${Number(port)}` : hostname;
}

function withoutCredentials(url: URL): string {
  return `${url.protocol}//${url.host}${url.pathname}${url.search}`;
}
