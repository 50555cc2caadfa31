import { LIMITS } from '@forecourt/contracts';
import {
  AppError,
  FileStorage,
  PHOTO_FIELD,
  asRequest,
  beforeDeadline,
  formParts,
  shrinkPicture,
  type UploadedFile,
} from '@forecourt/platform';
import { Injectable, applyDecorators, type Type } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiExtraModels, getSchemaPath } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { randomBytes } from 'node:crypto';
import type { StoredPhoto } from './photo';

const { bytes, perVehicle } = LIMITS.photos;
const FILE_LIMITS = {
  bytes,
  count: perVehicle,
  tooMany: `A car has at most ${perVehicle} photos.`,
};
const IMAGE = { side: 1600, fit: 'inside' } as const;
const AVATAR = { side: 640, fit: 'inside' } as const;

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

@Injectable()
export class PhotoUploads {
  constructor(private readonly storage: FileStorage) {}

  /** Stores a form's photos, then calls `save` under the deadline. A refusal leaves no file. */
  async receive<Result>(
    request: FastifyRequest,
    save: (fields: unknown, photos: StoredPhoto[]) => Promise<Result>,
  ): Promise<Result> {
    const photos: StoredPhoto[] = [];
    try {
      const fields = request.isMultipart() ? await this.readForm(request, photos) : request.body;
      return await asRequest(request.id, () => beforeDeadline(save(fields, photos)));
    } catch (error) {
      // After an outage the save may have landed unseen, and would need its files.
      if (error instanceof AppError && error.status < 500) await this.discard(photos);
      throw error;
    }
  }

  private async readForm(request: FastifyRequest, photos: StoredPhoto[]): Promise<object> {
    const fields = new Map<string, unknown>();
    for await (const part of formParts(request, FILE_LIMITS)) {
      if ('field' in part) fields.set(part.field, part.value);
      else photos.push(await this.store(part));
    }
    return Object.fromEntries(fields);
  }

  private async store(file: UploadedFile): Promise<StoredPhoto> {
    const image = await shrinkPicture(file, IMAGE);
    const avatar = await shrinkPicture({ ...file, content: image }, AVATAR);
    const photo = { imageKey: newKey(), avatarKey: newKey() };
    await this.storage.put(photo.imageKey, image);
    await this.storage.put(photo.avatarKey, avatar);
    return photo;
  }

  private async discard(photos: StoredPhoto[]): Promise<void> {
    const keys = photos.flatMap(({ imageKey, avatarKey }) => [imageKey, avatarKey]);
    await Promise.all(keys.map((key) => this.storage.remove(key)));
  }
}

/** Random, because a photo's address is all that it takes to see it. */
const newKey = () => `${randomBytes(16).toString('hex')}.jpg`;
