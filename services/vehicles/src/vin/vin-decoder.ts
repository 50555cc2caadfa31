import type { VinSpecification } from '@forecourt/contracts';

export interface VinDecoder {
  /** Answers nulls for what it does not know, and rejects only if it could not look. */
  decode(vin: string): Promise<VinSpecification>;
}
