import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

const BROWSER_LENGTH = 300;

export interface Visitor {
  network: string;
  browser: string;
}

/** One IPv6 customer has a whole /64 to choose addresses from, so only that half is used. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed.toByteArray().slice(0, 8).join('.');
}

/** The gateway overwrites `x-forwarded-for` with the address that it saw. */
export const CurrentVisitor = createParamDecorator((_data: unknown, context): Visitor => {
  const { headers, ip } = context.switchToHttp().getRequest<FastifyRequest>();
  return {
    network: networkOf(String(headers['x-forwarded-for'] ?? ip)),
    browser: headers['user-agent']?.slice(0, BROWSER_LENGTH) ?? '',
  };
});
