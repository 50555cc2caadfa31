import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  AppError,
  log,
  refusedRequest,
  sendError,
  unavailable,
  unexpected,
  unknownRoute,
} from '../core';
import { isDatabaseOutage } from '../database/records';

/** Turns anything thrown into what the caller may be told, and logs what they may not. */
export function toAppError(err: unknown, requestId?: string): AppError {
  if (err instanceof HttpException && err.getStatus() < 500) {
    return refusedRequest(err.getStatus(), err.message);
  }
  if (err instanceof AppError && err.status < 500) return err;
  if (err instanceof AppError || isDatabaseOutage(err)) {
    log.warn({ err, requestId }, 'A request could not be served in time');
    return err instanceof AppError ? err : unavailable();
  }
  log.error({ err, requestId }, 'A request failed unexpectedly');
  return unexpected();
}

/** The one exit for errors, on both kinds of route. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  catch(thrown: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const { is404, method, url, id } = reply.request;
    sendError(reply, is404 ? unknownRoute(method, url) : toAppError(thrown, id));
  }
}
