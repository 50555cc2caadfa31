import {
  Allow,
  Describe,
  FileStorage,
  Pattern,
  STORAGE_KEY_PATTERN,
  notFound,
} from '@forecourt/platform';
import { Controller, Get, Header, Param, StreamableFile } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import { EXAMPLE_KEY, MEDIA_PATH } from './photo';

class MediaPath {
  @Pattern(STORAGE_KEY_PATTERN, {
    example: EXAMPLE_KEY,
    wrong: 'key is not the key of a photo.',
  })
  key!: string;
}

@ApiTags('Public')
@Controller(MEDIA_PATH)
export class MediaController {
  constructor(private readonly storage: FileStorage) {}

  @Get(':key')
  @Allow.anyone()
  @Header('cache-control', 'public, max-age=31536000, immutable')
  @ApiProduces('image/jpeg')
  @Describe('Get a stored photo')
  async get(@Param() { key }: MediaPath): Promise<StreamableFile> {
    const file = await this.storage.get(key);
    if (!file) throw notFound('photo');
    return new StreamableFile(file.content, { type: 'image/jpeg', length: file.length });
  }
}
