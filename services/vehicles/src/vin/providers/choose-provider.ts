import { StartupError } from '@forecourt/platform';
import type { VinDecoder } from '../vin-decoder';
import type { VinSettings } from '../vin.settings';
import { NhtsaDecoder } from './nhtsa-decoder';
import { RapidApiDecoder } from './rapidapi-decoder';

export function chooseProvider(settings: VinSettings): VinDecoder | undefined {
  const { VIN_PROVIDER_URL: url, VIN_PROVIDER_KEY: key } = settings;
  switch (settings.VIN_PROVIDER) {
    case 'offline':
      return undefined;
    case 'nhtsa':
      return new NhtsaDecoder(url);
    case 'rapidapi':
      if (key) return new RapidApiDecoder(key, url);
      throw new StartupError(
        'VIN_PROVIDER_KEY is missing: set it to your RapidAPI key, or unset VIN_PROVIDER.',
      );
  }
}
