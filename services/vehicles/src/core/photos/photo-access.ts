// A taken-down vehicle's photos are not public. Its dealer and the operator get signed addresses.
import { HOUR_MS, type Picture } from '@forecourt/contracts';
import { KeyedBox, type ServiceConfig } from '@forecourt/platform';
import { timingSafeEqual } from 'node:crypto';
import { isStored, toPicture, type Photo } from './photo';

/** A signature lasts for the rest of this period and the next, so an address stays put for a while. */
const PERIOD_MS = HOUR_MS;

const currentPeriod = () => Math.floor(Date.now() / PERIOD_MS);

const signatureOf = (key: string, period: number, { settings }: ServiceConfig) =>
  new KeyedBox(settings.ENCRYPTION_KEY).digest(`photo:${key}:${period}`);

export function isSigned(key: string, signature: string, config: ServiceConfig): boolean {
  const given = Buffer.from(signature);
  const now = currentPeriod();
  // The next period too, since another replica's clock may be ahead.
  return [now - 1, now, now + 1].some((period) => {
    const expected = Buffer.from(signatureOf(key, period, config));
    return expected.length === given.length && timingSafeEqual(expected, given);
  });
}

/** Only for those who may see the vehicle even when it is taken down. */
export function picturesOf(
  { photos, takedown }: { photos: Photo[]; takedown?: object | null },
  config: ServiceConfig,
): Picture[] {
  return photos.map((photo) => {
    const picture = toPicture(photo, config);
    if (!takedown || !isStored(photo)) return picture;
    const signed = (size: Picture['image'], key: string) => ({
      ...size,
      url: `${size.url}?signature=${signatureOf(key, currentPeriod(), config)}`,
    });
    return {
      image: signed(picture.image, photo.imageKey),
      avatar: signed(picture.avatar, photo.avatarKey),
    };
  });
}
