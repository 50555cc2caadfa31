import { isApiV1, type Envelope } from '@forecourt/contracts';
import {
  Injectable,
  SetMetadata,
  StreamableFile,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyReply } from 'fastify';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { beforeDeadline } from '../core';
import { Page } from '../database/paging';

const OWN_DEADLINE = Symbol('own deadline');

/** For a route that receives files: it starts the deadline itself, once they have arrived. */
export const StartsOwnDeadline = () => SetMetadata(OWN_DEADLINE, true);

/** Holds handlers to the deadline, and shapes their result for their kind of route. */
@Injectable()
export class ResponseInterceptor implements NestInterceptor {
  constructor(private readonly reflector: Reflector) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    const handled = lastValueFrom(next.handle());
    const ownDeadline = this.reflector.get<boolean>(OWN_DEADLINE, context.getHandler());
    const result = ownDeadline ? handled : beforeDeadline(handled);
    return from(result.then((data) => shape(data, reply)));
  }
}

function shape(data: unknown, reply: FastifyReply): unknown {
  if (data instanceof StreamableFile) return data;
  void reply.header('cache-control', 'no-store');

  if (data instanceof Page) {
    void reply.header('content-range', data.contentRange);
    return data.items;
  }
  if (isApiV1(reply.request.routeOptions.url ?? '')) return data;
  return { success: true, data: data ?? {}, error: null } satisfies Envelope<unknown>;
}
