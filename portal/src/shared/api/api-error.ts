import type { ErrorBody } from '@forecourt/contracts';

/** The status of a request that never got an answer. */
export const NO_ANSWER = 0;

export class ApiError extends Error {
  readonly code: string;
  /** Maps a field to what is wrong with it. */
  readonly errors: Record<string, string>;
  /** The vehicle that a conflict is with, such as the one that has the VIN. */
  readonly vehicleId: string | undefined;

  constructor(
    readonly status: number,
    body: ErrorBody,
  ) {
    // What is wrong with a field says more than "the request is invalid".
    super(Object.values(body.errors ?? {}).join(' ') || body.message);
    this.code = body.code;
    this.errors = body.errors ?? {};
    this.vehicleId = body.vehicleId;
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

export function hasCode(error: unknown, code: string): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

/** What the server found wrong with each field of a request. */
export function fieldErrorsOf(error: unknown): Partial<Record<string, string>> {
  return error instanceof ApiError ? error.errors : {};
}

/** Whether asking again might succeed. */
export function isTransient(error: unknown): boolean {
  return hasStatus(error, NO_ANSWER, 502, 503, 504);
}
