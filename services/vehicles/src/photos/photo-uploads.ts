import { LIMITS, type Picture } from '@forecourt/contracts';
import {
  AppError,
  FileStorage,
  PHOTO_FIELD,
  afterUpload,
  formParts,
  formPartsOrRefusals,
  log,
  unavailable,
  withFreshDeadline,
  type UploadedFile,
} from '@forecourt/platform';
import { Injectable, applyDecorators, type Type } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiExtraModels, getSchemaPath } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { createHash } from 'node:crypto';
import type { StoredPhoto } from '../core/photos/photo';
import { PhotoCleanup, UNCLAIMED_AFTER_MS } from '../core/photos/photo-cleanup';
import { inBothSizes, newPhotoKeys, putFiles, removeFiles } from './photo-files';

const { bytes, perVehicle } = LIMITS.photos;
export const TOO_MANY_PHOTOS = `A car has at most ${perVehicle} photos.`;

const FILE_LIMITS = { bytes, count: perVehicle, tooMany: TOO_MANY_PHOTOS };

/** A photo whose files are stored, and which no vehicle has yet. */
export interface Upload {
  photo: StoredPhoto;
  fileName: string;
  /** The same for the same picture. */
  digest: string;
  removalId: string;
}

export interface PhotoForm {
  fields: unknown;
  uploads: Upload[];
  /** One for each file that could not be used. */
  refusals: AppError[];
}

/** The vehicle as it was saved. Uploads that it does not show are removed. */
interface Saved {
  pictures: Picture[];
}

/** Describes in OpenAPI a form that comes with photos. */
export function TakesPhotos(form: Type): MethodDecorator {
  const photos = { type: 'array', items: { type: 'string', format: 'binary' } };
  const parts = [{ $ref: getSchemaPath(form) }, { properties: { [PHOTO_FIELD]: photos } }];
  return applyDecorators(
    ApiConsumes('multipart/form-data'),
    ApiExtraModels(form),
    ApiBody({ schema: { allOf: parts } }),
  );
}

/** Stores a form's photos, then calls `save` under the deadline. No outcome leaves a stray file. */
@Injectable()
export class PhotoUploads {
  constructor(
    private readonly storage: FileStorage,
    private readonly cleanup: PhotoCleanup,
  ) {}

  /** @param skipBadFiles Leaves a bad file out and tells `save` why, instead of refusing the form. */
  async receive<Result extends Saved>(
    request: FastifyRequest,
    { skipBadFiles }: { skipBadFiles: boolean },
    save: (form: PhotoForm) => Promise<Result>,
  ): Promise<Result> {
    const form: PhotoForm = { fields: request.body, uploads: [], refusals: [] };
    // Any later, a vehicle could be given files that are being removed as unclaimed.
    const saveBy = Date.now() + UNCLAIMED_AFTER_MS / 2;
    try {
      if (request.isMultipart()) await this.read(request, form, skipBadFiles);
      if (Date.now() > saveBy) throw unavailable();
      const saved = await afterUpload(request, () => save(form));
      await this.settle(request, form.uploads, saved);
      return saved;
    } catch (error) {
      // After an outage the save may have landed unseen, so those files wait for their check.
      if (isRefusal(error)) await this.settle(request, form.uploads, { pictures: [] });
      throw error;
    }
  }

  private async read(request: FastifyRequest, form: PhotoForm, skipBadFiles: boolean) {
    const fields = new Map<string, unknown>();
    const parts = (skipBadFiles ? formPartsOrRefusals : formParts)(request, FILE_LIMITS);
    for await (const part of parts) {
      try {
        if ('refusal' in part) throw part.refusal;
        if ('field' in part) fields.set(part.field, part.value);
        else form.uploads.push(await this.store(request, part));
      } catch (error) {
        if (!skipBadFiles || !isRefusal(error)) throw error;
        form.refusals.push(error);
      }
    }
    form.fields = Object.fromEntries(fields);
  }

  private async store(request: FastifyRequest, file: UploadedFile): Promise<Upload> {
    const sizes = await inBothSizes(file);
    const photo = newPhotoKeys();
    const removalId = await withFreshDeadline(request, () => this.cleanup.removeIfUnclaimed(photo));
    await putFiles(this.storage, photo, sizes);
    const digest = createHash('sha256').update(sizes.image).digest('base64url');
    return { photo, fileName: file.fileName, digest, removalId };
  }

  /** Never fails the request: whatever is left undone, the removal orders do later. */
  private async settle(request: FastifyRequest, uploads: Upload[], { pictures }: Saved) {
    const shown = new Set(pictures.map(({ image }) => image.key));
    const unused = uploads.filter(({ photo }) => !shown.has(photo.imageKey));
    await withFreshDeadline(request, async () => {
      await Promise.all(unused.map(({ photo }) => removeFiles(this.storage, photo)));
      await this.cleanup.cancel(uploads.map(({ removalId }) => removalId));
    }).catch((err: unknown) => log.warn({ err }, 'Tidying up after an upload is put off'));
  }
}

const isRefusal = (error: unknown): error is AppError =>
  error instanceof AppError && error.status < 500;
