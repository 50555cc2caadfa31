import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

/** The gateway overwrites `x-forwarded-for` with the address that it saw. */
export const clientAddressOf = ({ headers, ip }: FastifyRequest) =>
  String(headers['x-forwarded-for'] ?? ip);

/** One IPv6 customer has a whole /64 to choose addresses from, so only that half is used. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
}
