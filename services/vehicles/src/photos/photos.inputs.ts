import { LIMITS } from '@forecourt/contracts';
import { ListField, Text, isRecord } from '@forecourt/platform';
import { EXAMPLE_KEY, MEDIA_PATH } from '../core/photos/photo';

const readKey = (item: unknown) => (typeof item === 'string' && item !== '' ? item : undefined);
const readPicture = (item: unknown) =>
  isRecord(item) && isRecord(item.image) && readKey(item.image.key) ? item : undefined;

export class NewPhotosForm {
  @Text({
    optional: true,
    example: 'b1946ac9',
    about: 'Makes a retry safe: a picture that came with this id before is not added again',
  })
  clientId?: string;
}

const examplePart = {
  url: `https://cars.example.com${MEDIA_PATH}/${EXAMPLE_KEY}`,
  key: EXAMPLE_KEY,
};

export class PicturesToDelete {
  @ListField({
    of: "of the car's pictures, each with its image.key",
    max: LIMITS.photos.perVehicle,
    items: { $ref: '#/components/schemas/Picture' },
    example: [{ image: examplePart, avatar: examplePart }],
    read: readPicture,
  })
  pictures!: { image: { key: string } }[];
}

export class PhotoOrder {
  @ListField({
    of: 'image keys',
    max: LIMITS.photos.perVehicle,
    items: { type: 'string' },
    example: [EXAMPLE_KEY],
    read: readKey,
  })
  keys!: string[];
}
