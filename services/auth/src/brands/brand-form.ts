import { LIMITS, type BrandColors, type BrandFile } from '@forecourt/contracts';
import { StartsOwnDeadline, formParts, invalid, readInput } from '@forecourt/platform';
import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { FILE_KINDS } from './brand-files';
import { ColorsBody, NameField } from './brand.inputs';

export interface BrandForm {
  name?: string;
  colors?: BrandColors;
  /** Null removes a file. One that is not here stays as it was. */
  files: Map<BrandFile, Buffer | null>;
}

/** The files and the colors that a route takes, besides the name. */
export interface BrandFields {
  kinds: readonly BrandFile[];
  colors?: readonly string[];
}

// What a browser's FormData makes of a file that was never chosen.
const NO_FILE: unknown[] = ['', 'undefined', 'null'];

const COLOR = { type: 'string', description: 'As #rrggbb. Send all four colors or none' };

export function TakesBrandForm({ kinds, colors = [] }: BrandFields): MethodDecorator {
  const properties = {
    name: { type: 'string', description: 'The name that buyers see' },
    ...Object.fromEntries(colors.map((color) => [color, COLOR])),
    ...Object.fromEntries(kinds.map((kind) => [kind, { type: 'string', format: 'binary' }])),
    remove: { type: 'string', enum: [...kinds], description: 'A file to drop. May be repeated' },
  };
  return applyDecorators(
    StartsOwnDeadline(),
    ApiConsumes('multipart/form-data'),
    ApiBody({ schema: { properties } }),
  );
}

/** Reads and checks the whole form, so that one bad part changes nothing. */
export async function receiveBrandForm(
  request: FastifyRequest,
  { kinds, colors = [] }: BrandFields,
): Promise<BrandForm> {
  if (!request.isMultipart()) throw invalid({ body: 'Send this as multipart/form-data.' });
  const choices = kinds.join(', ');
  const limits = {
    bytes: LIMITS.brandFileBytes,
    count: kinds.length,
    tooMany: `Send at most one file for each of: ${choices}.`,
    fields: kinds,
  };
  const kindNamed = (name: unknown) => kinds.find((kind) => kind === name);

  const form: BrandForm = { files: new Map() };
  const sentColors = new Map<string, unknown>();
  for await (const part of formParts(request, limits)) {
    if ('content' in part) {
      const kind = kindNamed(part.sentAs);
      if (kind) form.files.set(kind, await FILE_KINDS[kind].prepare(part, kind));
    } else if (part.field === 'name') {
      form.name = readInput(NameField, { name: part.value }).name;
    } else if (colors.includes(part.field)) {
      sentColors.set(part.field, part.value);
    } else if (part.field === 'remove') {
      const kind = kindNamed(part.value);
      if (!kind) throw invalid({ remove: `remove must be one of: ${choices}.` });
      if (!form.files.has(kind)) form.files.set(kind, null);
    } else if (kindNamed(part.field) && !NO_FILE.includes(part.value)) {
      throw invalid({ [part.field]: `${part.field} must be a file.` });
    }
  }
  if (sentColors.size > 0) form.colors = readInput(ColorsBody, Object.fromEntries(sentColors));
  return form;
}
