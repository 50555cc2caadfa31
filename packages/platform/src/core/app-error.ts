import { LIMITS, MEGABYTE, type ErrorBody } from '@forecourt/contracts';

/** An expected failure. Its message is written for the user and its code is stable. */
export class AppError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly errors?: Record<string, string>,
    readonly related?: Pick<ErrorBody, 'vehicleId'>,
  ) {
    super(message);
  }

  toBody(requestId: string): ErrorBody {
    return {
      message: this.message,
      code: this.code,
      errors: this.errors,
      ...this.related,
      requestId,
    };
  }
}

export const invalid = (errors: Record<string, string>) =>
  new AppError(400, 'invalid_input', [...new Set(Object.values(errors))].join(' '), errors);

export const unauthenticated = (message = 'Your session has ended. Log in again.') =>
  new AppError(401, 'unauthenticated', message);

export const forbidden = (message: string) => new AppError(403, 'forbidden', message);

/** Also the answer for someone else's record, so that ids reveal nothing. */
export const notFound = (thing: string) =>
  new AppError(404, 'not_found', `That ${thing} was not found.`);

export const conflict = (code: string, message: string) => new AppError(409, code, message);

export const overLimit = (message: string) => new AppError(413, 'over_limit', message);

export const tooManyRequests = (message: string) => new AppError(429, 'too_many_tries', message);

export const unavailable = (
  message = 'Part of the marketplace is not answering. Try again in a moment.',
) => new AppError(503, 'unavailable', message);

export const unknownRoute = (method: string, url: string) =>
  new AppError(404, 'unknown_route', `There is no ${method} ${url.replace(/\?.*/s, '')}.`);

export const unexpected = () =>
  new AppError(500, 'unexpected', 'Something went wrong on our side. Try again.');

/** The error for what the HTTP layer itself refuses, such as a body that is too large or not JSON. */
export function refusedRequest(status: number, reason: string): AppError {
  if (status === 413) {
    return overLimit(
      `The request body is over the limit of ${LIMITS.jsonBodyBytes / MEGABYTE} MB.`,
    );
  }
  return new AppError(status, 'bad_request', reason);
}

/** Stops a process at start with one line that says what to do, and no stack trace. */
export class StartupError extends Error {}
