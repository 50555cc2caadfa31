import {
  TEXTS,
  VIN_LENGTH,
  cleanVin,
  vinWarnings,
  withLookalikesAsDigits,
  type DecodedVin,
  type VinSpecification,
} from '@forecourt/contracts';
import { AppError, beforeDeadline, invalid, log } from '@forecourt/platform';
import type { VinDecoder } from './vin-decoder';

const undecodable = () => new AppError(422, 'vin_undecodable', TEXTS.vehicle.vinUndecodable);

const decoderUnavailable = () =>
  new AppError(
    503,
    'decoder_unavailable',
    "The VIN decoder is not available. Type the vehicle's details instead.",
  );

const identifies = (found?: VinSpecification): found is VinSpecification =>
  Boolean(found?.make ?? found?.year);

export class VinService {
  constructor(
    private readonly offline: VinDecoder,
    private readonly provider?: VinDecoder,
  ) {}

  async decode(entered: string): Promise<DecodedVin> {
    const vin = cleanVin(entered);
    if (!vin) throw invalid({ vin: TEXTS.validation.vinRequired });
    const specification = await this.lookUp(withLookalikesAsDigits(vin));
    return { vin, specification, warnings: vinWarnings(vin) };
  }

  /** The first answer that names the model, or else the first that says anything. */
  private async lookUp(vin: string): Promise<VinSpecification> {
    const provided = await this.askProvider(vin);
    if (provided?.make && provided.model) return provided;

    const offline = await beforeDeadline(this.offline.decode(vin)).catch((err: unknown) => {
      log.error({ err }, 'The offline VIN decoder did not answer');
      return undefined;
    });
    if (offline?.model) return offline;

    const partial = [provided, offline].find(identifies);
    if (partial) return partial;
    throw offline ? undecodable() : decoderUnavailable();
  }

  private async askProvider(vin: string): Promise<VinSpecification | undefined> {
    // A call may cost money, and the providers need a whole VIN.
    if (vin.length !== VIN_LENGTH) return undefined;
    return this.provider?.decode(vin).catch((err: unknown) => {
      log.warn({ err }, 'The VIN provider failed, so the offline decoder is used');
      return undefined;
    });
  }
}
