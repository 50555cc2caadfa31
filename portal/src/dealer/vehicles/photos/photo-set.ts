import type { Picture, Vehicle } from '@forecourt/contracts';
import pLimit from 'p-limit';
import { hasStatus } from '../../../shared/api/api-error';
import { newClientId } from '../../../shared/api/client-id';
import { createEmitter } from '../../../shared/emitter';
import { toDisplayableImage } from '../../../shared/pictures/picture-files';
import type { DealerProvider } from '../../providers/data-provider';
import { validatePhotoFile, mergeOrder } from './photo-rules';

const UPLOADS_AT_ONCE = 3;
const PREVIEW_SIDE = 640;

export interface FormPhoto {
  /** Also the upload's `clientId`. */
  id: string;
  /** Empty until a chosen file is ready to be shown. */
  previewUrl: string;
  /** Absent from a photo that the vehicle already had. */
  file?: File;
  /** Present once it is stored. */
  key?: string;
  /** From 0 to 1, while it waits or is being sent. */
  progress?: number;
  /** Why the last try failed, when another may succeed. */
  failure?: string;
}

interface State {
  photos: FormPhoto[];
  /** A sentence for each file that was left out. */
  refusals: string[];
  isSaving: boolean;
}

const keysOf = (photos: FormPhoto[]) => photos.flatMap(({ key }) => key ?? []);
const isSameOrder = (one: unknown[], other: unknown[]) =>
  one.length === other.length && one.every((key, index) => key === other[index]);

/** A form's photos as the dealer has arranged them. Nothing reaches the vehicle before `save`. */
export class PhotoSet {
  private state: State;
  /** Those of our photos that the vehicle has, in the order it was last given. */
  private storedKeys: string[];
  private readonly emitter = createEmitter();

  /** Whether the last save replaced an order that someone else had made meanwhile. */
  replacedAnOrder = false;

  constructor(
    private readonly dataProvider: DealerProvider,
    pictures: Picture[],
  ) {
    const photos = pictures.map(({ image, avatar }) => ({
      id: newClientId(),
      key: image.key,
      previewUrl: avatar.url,
    }));
    this.state = { photos, refusals: [], isSaving: false };
    this.storedKeys = keysOf(photos);
  }

  readonly current = () => this.state;

  readonly subscribe = this.emitter.subscribe;

  hasUploads(): boolean {
    return this.state.photos.some(({ key }) => !key);
  }

  isChanged(): boolean {
    return this.hasUploads() || !isSameOrder(keysOf(this.state.photos), this.storedKeys);
  }

  add(files: File[]): void {
    const photos = [...this.state.photos];
    const refusals = [];
    for (const file of files) {
      const problem = validatePhotoFile(file, photos.length);
      if (problem) refusals.push(problem);
      else photos.push(this.startPreview(file));
    }
    this.set({ photos, refusals });
  }

  remove({ id, previewUrl }: FormPhoto): void {
    URL.revokeObjectURL(previewUrl);
    this.set({ photos: this.state.photos.filter((photo) => photo.id !== id) });
  }

  move(photo: FormPhoto, toIndex: number): void {
    const others = this.state.photos.filter(({ id }) => id !== photo.id);
    this.set({ photos: others.toSpliced(toIndex, 0, photo) });
  }

  releasePreviews(): void {
    for (const { previewUrl } of this.state.photos) URL.revokeObjectURL(previewUrl);
  }

  /** Returns whether every photo got through. With `only`, the other uploads are left waiting. */
  async save(vehicleId: string, only?: FormPhoto): Promise<boolean> {
    this.replacedAnOrder = false;
    if (!this.isChanged()) return true;
    this.set({ isSaving: true, refusals: only ? this.state.refusals : [] });
    try {
      // First, as that makes room under the limit.
      await this.saveRemovals(vehicleId);
      const before = this.storedKeys;
      const leading = this.state.photos.slice(0, before.length).map(({ key }) => key);
      const isRearranged = !isSameOrder(leading, before);

      const uploads = only ? [only] : this.state.photos.filter(({ key }) => !key);
      const allSent = await this.uploadAll(vehicleId, uploads);
      await this.saveOrder(vehicleId, before, isRearranged);
      return allSent;
    } finally {
      this.set({ isSaving: false });
    }
  }

  private startPreview(file: File): FormPhoto {
    const photo = { id: newClientId(), file, previewUrl: '' };
    void toDisplayableImage(file, PREVIEW_SIDE).then((picture) => {
      const isKept = this.state.photos.some(({ id }) => id === photo.id);
      if (isKept) this.patch(photo, { previewUrl: URL.createObjectURL(picture) });
    });
    return photo;
  }

  private async storedPictures(id: string): Promise<Picture[]> {
    return (await this.dataProvider.getOne<Vehicle>('vehicles', { id })).data.pictures;
  }

  private async saveRemovals(vehicleId: string): Promise<void> {
    const kept = keysOf(this.state.photos);
    const removed = this.storedKeys.filter((key) => !kept.includes(key));
    if (removed.length === 0) return;

    const pictures = await this.storedPictures(vehicleId);
    const stillThere = pictures.filter(({ image }) => removed.includes(image.key));
    if (stillThere.length > 0) await this.dataProvider.removePhotos(vehicleId, stillThere);
    this.storedKeys = this.storedKeys.filter((key) => kept.includes(key));
  }

  private async uploadAll(vehicleId: string, uploads: FormPhoto[]): Promise<boolean> {
    for (const photo of uploads) this.patch(photo, { progress: 0, failure: undefined });
    const outcomes = await pLimit(UPLOADS_AT_ONCE).map(uploads, (photo) =>
      this.upload(vehicleId, photo),
    );
    return outcomes.every(Boolean);
  }

  private async upload(vehicleId: string, photo: FormPhoto): Promise<boolean> {
    const { file } = photo;
    if (!file) return true;
    try {
      const onProgress = (progress: number) => this.patch(photo, { progress });
      const key = await this.dataProvider.addPhoto(vehicleId, file, photo.id, onProgress);
      this.storedKeys = [...this.storedKeys, key];
      this.patch(photo, { key, progress: undefined });
      return true;
    } catch (error) {
      const { message } = error as Error;
      const reason = message.includes(file.name) ? message : `"${file.name}": ${message}`;
      // Not on a 413: there may be room later, and a camera's shot may exist nowhere else.
      if (hasStatus(error, 400, 415)) {
        this.remove(photo);
        this.set({ refusals: [...this.state.refusals, reason] });
      } else {
        this.patch(photo, { progress: undefined, failure: reason });
      }
      return false;
    }
  }

  /** Uploads land in any order. Unless rearranged here, those from `before` stay as they are now. */
  private async saveOrder(vehicleId: string, before: string[], isRearranged: boolean) {
    const shown = keysOf(this.state.photos);
    const placed = isRearranged ? shown : shown.filter((key) => !before.includes(key));
    if (placed.length === 0) return;

    const stored = (await this.storedPictures(vehicleId)).map(({ image }) => image.key);
    const wanted = mergeOrder(stored, placed, isRearranged);
    if (!isSameOrder(wanted, stored)) await this.dataProvider.orderPhotos(vehicleId, wanted);
    this.storedKeys = shown;
    const among = (keys: string[], others: string[]) => keys.filter((key) => others.includes(key));
    this.replacedAnOrder =
      isRearranged && !isSameOrder(among(stored, before), among(before, stored));
  }

  private patch({ id }: FormPhoto, change: Partial<FormPhoto>): void {
    const photos = this.state.photos.map((one) => (one.id === id ? { ...one, ...change } : one));
    this.set({ photos });
  }

  private set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.emitter.emit();
  }
}
