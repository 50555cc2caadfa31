import type { VinSpecification } from '@forecourt/contracts';
import { isRecord } from '@forecourt/platform';
import type { VinDecoder } from '../vin-decoder';
import { specificationFromVpic } from '../vpic-specification';
import { known } from '../wording';
import { getJson } from './get-json';

// With errors in several positions, an unregistered maker or a bad year code, values are guesses.
const UNRELIABLE_CODES = ['5', '7', '11'];

/** NHTSA's vPIC web service, which is newer than the offline copy and knows more fields. */
export class NhtsaDecoder implements VinDecoder {
  constructor(private readonly baseUrl = 'https://vpic.nhtsa.dot.gov') {}

  async decode(vin: string): Promise<VinSpecification> {
    const path = `/api/vehicles/DecodeVinValues/${encodeURIComponent(vin)}?format=json`;
    const { Results } = await getJson(this.baseUrl + path);
    const values: unknown = Array.isArray(Results) ? Results[0] : undefined;
    if (!isRecord(values)) throw new Error('The provider answered without a result');

    // Failures come under HTTP 200, as a list such as "1,11,400".
    const codes = known(values.ErrorCode)?.split(/\D+/) ?? [];
    const isReliable = !codes.some((code) => UNRELIABLE_CODES.includes(code));
    return specificationFromVpic(isReliable ? values : {});
  }
}
