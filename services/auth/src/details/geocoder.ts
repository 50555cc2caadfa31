import { TEXTS, type Coordinates } from '@forecourt/contracts';
import { ServiceConfig, timeLeftMs } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { AuthSettings } from '../settings';

interface Geocoded {
  address: string | null;
  geocodingError: string | null;
}

interface Reply {
  status?: unknown;
  error_message?: unknown;
  results?: { formatted_address?: unknown }[];
}

const failed = (geocodingError: string): Geocoded => ({ address: null, geocodingError });

/** Asks Google's Geocoding API for the address of a place. The key stays on the server. */
@Injectable()
export class Geocoder {
  constructor(private readonly config: ServiceConfig<AuthSettings>) {}

  async addressAt({ latitude, longitude }: Coordinates): Promise<Geocoded> {
    const { GEOCODING_API_KEY: key, GEOCODING_URL: origin } = this.config.settings;
    if (!key) return { address: null, geocodingError: null };

    const query = new URLSearchParams({
      latlng: `${latitude.toFixed(7)},${longitude.toFixed(7)}`,
      key,
    });
    // Short of the deadline, so that a silent provider still leaves time to answer.
    const signal = AbortSignal.timeout(Math.floor(timeLeftMs() * 0.7));
    const text = await fetch(`${origin}/maps/api/geocode/json?${query.toString()}`, { signal })
      .then((response) => response.text())
      .catch(() => null);
    return text === null ? failed(TEXTS.location.fetchFailed) : readReply(text, key);
  }
}

export function readReply(text: string, key: string): Geocoded {
  const { status, error_message: message, results } = parse(text);
  if (typeof status === 'string' && status !== 'OK') {
    const cause =
      typeof message === 'string' ? message.replaceAll(key, '…') : 'No address was found.';
    return failed(`${cause} (${status})`);
  }
  const address = results?.[0]?.formatted_address;
  return typeof address === 'string'
    ? { address, geocodingError: null }
    : failed(TEXTS.location.parseFailed);
}

function parse(text: string): Reply {
  try {
    return (JSON.parse(text) as Reply | null) ?? {};
  } catch {
    return {};
  }
}
