import { LIMITS } from '@forecourt/contracts';
import { Accepts, Text, isRecord } from '@forecourt/platform';
import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { ValidateBy } from 'class-validator';
import { EXAMPLE_KEY, MEDIA_PATH } from './photo';

const isKey = (value: unknown) => typeof value === 'string' && value !== '';
const isPicture = (item: unknown) =>
  isRecord(item) && isRecord(item.image) && isKey(item.image.key);

function PhotoList(
  of: string,
  isItem: (item: unknown) => boolean,
  items: object,
  example: unknown,
) {
  const maxItems = LIMITS.photos.perVehicle;
  const validate = (list: unknown) =>
    Array.isArray(list) && list.length <= maxItems && list.every(isItem);
  const message = `$property must be a list of at most ${maxItems} ${of}.`;
  return applyDecorators(
    Accepts((raw) => raw),
    ApiProperty({ type: 'array', items, maxItems, example: [example] }),
    ValidateBy({ name: 'photoList', validator: { validate } }, { message }),
  );
}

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
  @PhotoList(
    "of the car's pictures, each with its image.key",
    isPicture,
    { $ref: '#/components/schemas/Picture' },
    { image: examplePart, avatar: examplePart },
  )
  pictures!: { image: { key: string } }[];
}

export class PhotoOrder {
  @PhotoList('image keys', isKey, { type: 'string' }, EXAMPLE_KEY)
  keys!: string[];
}
