import { LIMITS, composeTitle } from '@forecourt/contracts';
import type { VehicleContent, VehicleRecord } from '../../core/vehicle.record';
import type { Photo } from '../../core/photos/photo';
import { cutText } from '@forecourt/feed-reader';
import type { ReadableRow } from './match-vehicles';
import { photosFor } from './photos-for';

export interface FileFacts {
  isUpload: boolean;
  supplied: (keyof VehicleContent)[];
  /** Where we show a photo, which is what our own export calls it. */
  addressOf: (photo: Photo) => string;
}

/** What a row says its car should be. A file says nothing of the values that it has no column for. */
export function wantedContent(
  car: VehicleRecord,
  row: ReadableRow,
  file: FileFacts,
): Partial<VehicleContent> {
  const { content, ownId } = row;
  const wanted: Partial<VehicleContent> = Object.fromEntries(
    file.supplied.map((field) => [field, content[field]]),
  );
  wanted.title ??= titleFor(car, composeTitle({ ...car, ...wanted }), file);
  if (wanted.photos) wanted.photos = photosFor(wanted.photos, car.photos, file.addressOf);
  // In our own export, a car's id stands in for a stock number that it does not have.
  if (ownId === car._id && content.stockNumber === ownId) delete wanted.stockNumber;
  // A blank cell does not unlearn a VIN, unless the car is archived and may have lost it.
  return { ...wanted, vin: content.vin ?? (car.archivedBy === null ? car.vin : null) };
}

/** An upload with no titles leaves a car's own, unless it changes what the car is. */
function titleFor(car: VehicleRecord, composed: string, { isUpload }: FileFacts): string {
  if (isUpload && composed === composeTitle(car)) return car.title;
  return cutText(composed, LIMITS.shortText);
}
