import type { Picture } from '@forecourt/contracts';
import type { OnProgress } from '../../../shared/api/transfer';
import { vehicleActions } from '../actions';

const keysOf = (pictures: Picture[]) => pictures.map(({ image }) => image.key);

export async function keysOnCar(vehicleId: string): Promise<string[]> {
  return keysOf((await vehicleActions.latest(vehicleId)).pictures);
}

/**
 * Uploads a photo and answers its key. The server appends it, unless an earlier try arrived and
 * only its answer was lost: then it is already there, as a picture that we cannot account for.
 */
export async function send(
  vehicleId: string,
  { id, file, failure }: { id: string; file: File; failure?: string },
  knownKeys: string[],
  onProgress: OnProgress,
): Promise<string> {
  const before = failure ? await keysOnCar(vehicleId) : [];
  const after = keysOf(await vehicleActions.addPhoto(vehicleId, file, id, onProgress));
  const key =
    after.findLast((one) => !before.includes(one)) ?? after.find((one) => !knownKeys.includes(one));
  if (!key) throw new Error('It is no longer on the car.');
  return key;
}
