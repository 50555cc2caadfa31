export const API_V1 = '/api/v1';

/** The error body of `/api/v1`, and the `error` of the specification's envelope. */
export interface ErrorBody {
  message: string;
  code: string;
  /** Maps a field to what is wrong with it. */
  errors?: Record<string, string>;
  /** With `vin_taken`: the car that has the VIN. */
  vehicleId?: string;
  requestId?: string;
}

export type Envelope<Data> =
  { success: true; data: Data; error: null } | { success: false; data: null; error: ErrorBody };

export function isApiV1(url: string): boolean {
  return /^\/api\/v1(?:[/?]|$)/.test(url);
}

/** Shapes an error for the kind of route that was asked for. */
export function errorBodyFor(url: string, error: ErrorBody): ErrorBody | Envelope<never> {
  return isApiV1(url) ? error : { success: false, data: null, error };
}
