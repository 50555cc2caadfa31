import type { Multipart } from '@fastify/multipart';
import { LIMITS, MEGABYTE } from '@forecourt/contracts';
import type { FastifyRequest } from 'fastify';
import { AppError, invalid, overLimit } from '../core';

export const PHOTO_FIELD = 'image';

export interface UploadedFile {
  fileName: string;
  content: Buffer;
}

export type FormPart = { field: string; value: unknown } | UploadedFile;

export interface FileLimits {
  bytes: number;
  count: number;
  /** The message for one file too many. */
  tooMany: string;
}

const MAX_FIELDS = 100;

const parserOptions = ({ bytes, count }: FileLimits) => ({
  throwFileSizeLimit: false,
  // A field cut off at this size is still too long for its own rule, so no cut goes unnoticed.
  limits: {
    fileSize: bytes,
    fieldSize: 8 * LIMITS.longText,
    parts: MAX_FIELDS + count + 1,
  },
});

/** Reads a multipart form one part at a time, so that only one photo is in memory. */
export async function* formParts(
  request: FastifyRequest,
  limits: FileLimits,
): AsyncGenerator<FormPart> {
  let photos = 0;
  try {
    for await (const part of request.parts(parserOptions(limits))) {
      const read = await readPart(part, limits);
      if (!read) continue;
      if ('content' in read && ++photos > limits.count) throw overLimit(limits.tooMany);
      yield read;
    }
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw invalid({ body: 'The form arrived incomplete or malformed. Send it again.' });
  }
}

async function readPart(part: Multipart, { bytes }: FileLimits): Promise<FormPart | null> {
  if (part.type === 'field') return { field: part.fieldname, value: part.value };

  const { fieldname, filename: fileName, file } = part;
  if (fieldname !== PHOTO_FIELD) {
    throw invalid({ [PHOTO_FIELD]: `Send "${fileName}" in the field "${PHOTO_FIELD}".` });
  }
  const tooLarge = () => overLimit(`"${fileName}" is over the limit of ${bytes / MEGABYTE} MB.`);
  const chunks: Buffer[] = [];
  file.once('limit', () => file.destroy(tooLarge()));
  for await (const chunk of file) chunks.push(chunk as Buffer);
  if (file.truncated) throw tooLarge();

  // A browser sends a nameless, empty file for a picker that was left alone.
  if (!fileName && chunks.length === 0) return null;
  return { fileName, content: Buffer.concat(chunks) };
}
