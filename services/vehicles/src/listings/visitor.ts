import { clientAddressOf, networkOf } from '@forecourt/platform';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

const BROWSER_LENGTH = 300;

export interface Visitor {
  network: string;
  browser: string;
}

export const CurrentVisitor = createParamDecorator((_data: unknown, context): Visitor => {
  const request = context.switchToHttp().getRequest<FastifyRequest>();
  return {
    network: networkOf(clientAddressOf(request)),
    browser: request.headers['user-agent']?.slice(0, BROWSER_LENGTH) ?? '',
  };
});
