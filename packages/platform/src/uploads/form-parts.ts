import type { MultipartFile } from '@fastify/multipart';
import { LIMITS, MEGABYTE } from '@forecourt/contracts';
import type { FastifyRequest } from 'fastify';
import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import { AppError, invalid, overLimit } from '../core';

export const PHOTO_FIELD = 'image';

export interface UploadedFile {
  fileName: string;
  content: Buffer;
  /** The form field that a refusal names. The photo field, if left out. */
  sentAs?: string;
}

export type FormPart = { field: string; value: unknown } | UploadedFile;

export interface RefusedFile {
  refusal: AppError;
}

export interface FileLimits {
  bytes: number;
  count: number;
  /** The message for one file too many. */
  tooMany: string;
  /** The form fields that may hold a file. The photo field alone, if left out. */
  fields?: readonly string[];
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
  for await (const part of formPartsOrRefusals(request, limits)) {
    if ('refusal' in part) throw part.refusal;
    yield part;
  }
}

/** Like `formParts`, but reads on past a file that is too large. */
export async function* formPartsOrRefusals(
  request: FastifyRequest,
  limits: FileLimits,
): AsyncGenerator<FormPart | RefusedFile> {
  let photos = 0;
  try {
    for await (const part of request.parts(parserOptions(limits))) {
      if (part.type === 'field') {
        yield { field: part.fieldname, value: part.value };
        continue;
      }
      const read = await readFile(part, limits);
      if (!read) continue;
      if (++photos > limits.count) throw overLimit(limits.tooMany);
      yield read;
      if (!part.file.readableEnded) await finished(part.file);
    }
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw invalid({ body: 'The form arrived incomplete or malformed. Send it again.' });
  }
}

/** Answers as soon as the file passes its limit, while the parser drops the rest of it. */
async function readFile(
  { fieldname, filename: fileName, file }: MultipartFile,
  { bytes, fields = [PHOTO_FIELD] }: FileLimits,
): Promise<UploadedFile | RefusedFile | null> {
  if (!fields.includes(fieldname)) {
    const [first = PHOTO_FIELD] = fields;
    throw invalid({ [first]: `Send "${fileName}" in the field "${fields.join('" or "')}".` });
  }
  const chunks: Buffer[] = [];
  file.on('data', (chunk: Buffer) => chunks.push(chunk));
  await Promise.race([finished(file), once(file, 'limit')]);
  if (file.truncated) {
    return { refusal: overLimit(`"${fileName}" is over the limit of ${bytes / MEGABYTE} MB.`) };
  }

  // A browser sends a nameless, empty file for a picker that was left alone.
  if (!fileName && chunks.length === 0) return null;
  return { fileName, content: Buffer.concat(chunks.splice(0)), sentAs: fieldname };
}
