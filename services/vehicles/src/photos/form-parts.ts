import type { Multipart } from '@fastify/multipart';
import { LIMITS, MEGABYTE } from '@forecourt/contracts';
import { AppError, invalid, overLimit } from '@forecourt/platform';
import type { FastifyRequest } from 'fastify';

export const PHOTO_FIELD = 'image';

export type FormPart = { field: string; value: unknown } | { fileName: string; content: Buffer };

const { bytes: MAX_BYTES, perVehicle: MAX_PHOTOS } = LIMITS.photos;
const MAX_FIELDS = 100;

const PARSER_OPTIONS = {
  throwFileSizeLimit: false,
  // A field cut off at this size is still too long for its own rule, so no cut goes unnoticed.
  limits: {
    fileSize: MAX_BYTES,
    fieldSize: 8 * LIMITS.longText,
    parts: MAX_FIELDS + MAX_PHOTOS + 1,
  },
};

/** Reads a multipart form one part at a time, so that only one photo is in memory. */
export async function* formParts(request: FastifyRequest): AsyncGenerator<FormPart> {
  let photos = 0;
  try {
    for await (const part of request.parts(PARSER_OPTIONS)) {
      const read = await readPart(part);
      if (!read) continue;
      if ('content' in read && ++photos > MAX_PHOTOS) {
        throw overLimit(`A car has at most ${MAX_PHOTOS} photos.`);
      }
      yield read;
    }
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw invalid({ body: 'The form arrived incomplete or malformed. Send it again.' });
  }
}

async function readPart(part: Multipart): Promise<FormPart | null> {
  if (part.type === 'field') return { field: part.fieldname, value: part.value };

  const { fieldname, filename: fileName, file } = part;
  if (fieldname !== PHOTO_FIELD) {
    throw invalid({ [PHOTO_FIELD]: `Send "${fileName}" in the field "${PHOTO_FIELD}".` });
  }
  const chunks: Buffer[] = [];
  file.once('limit', () => file.destroy(tooLarge(fileName)));
  for await (const chunk of file) chunks.push(chunk as Buffer);
  if (file.truncated) throw tooLarge(fileName);

  // A browser sends a nameless, empty file for a picker that was left alone.
  if (!fileName && chunks.length === 0) return null;
  return { fileName, content: Buffer.concat(chunks) };
}

const tooLarge = (fileName: string) =>
  overLimit(`"${fileName}" is over the limit of ${MAX_BYTES / MEGABYTE} MB.`);
