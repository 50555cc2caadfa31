import {
  LIMITS,
  MEGABYTE,
  formatNumber,
  type LegalBlock,
  type LegalDocument,
} from '@forecourt/contracts';
import { isPdf, isWholePdf } from '@forecourt/platform/core';
import { decodeText } from './decode-text';
import { UnfitFile, readOperatorFile } from './operator-file';
import { parseText } from './parse-text';
import { printable } from './printable';
import { EULA, PRIVACY, TEMPLATE_NOTICE, TERMS } from './templates';

// Text is limited because laying out a PDF holds up the gateway's other requests.
const { bytes: MAX_FILE_BYTES, characters: MAX_CHARACTERS } = LIMITS.legalDocument;

export const DOCUMENTS = [
  { name: 'terms', setting: 'TERMS_FILE', title: 'Terms of Service', template: TERMS },
  { name: 'eula', setting: 'EULA_FILE', title: 'End User Licence Agreement', template: EULA },
  { name: 'privacy', setting: 'PRIVACY_FILE', title: 'Privacy Policy', template: PRIVACY },
] as const;

export interface TextDocument extends LegalDocument {
  blocks: LegalBlock[];
}

export type SiteDocument = TextDocument | { title: string; pdf: Buffer };

/** The operator's document, or our template when no path is given. */
export async function loadDocument(
  { setting, title, template }: (typeof DOCUMENTS)[number],
  path: string | undefined,
): Promise<SiteDocument> {
  if (!path) return { title, notice: TEMPLATE_NOTICE, ...parseText(template) };

  return readOperatorFile(setting, path, async ({ size, handle }) => {
    if (size > MAX_FILE_BYTES) {
      throw new UnfitFile(`is over the limit of ${MAX_FILE_BYTES / MEGABYTE} MB.`);
    }
    const bytes = await handle.readFile();
    return isPdf(bytes) ? { title, pdf: whole(bytes) } : { title, notice: null, ...textOf(bytes) };
  });
}

function whole(pdf: Buffer): Buffer {
  if (isWholePdf(pdf)) return pdf;
  throw new UnfitFile('is a PDF whose end is missing. Copy or export it again.');
}

function textOf(bytes: Buffer) {
  const text = decodeText(bytes);
  if (text.length > MAX_CHARACTERS) {
    const limit = formatNumber(MAX_CHARACTERS);
    throw new UnfitFile(`is over the limit of ${limit} characters. Supply it as a PDF.`);
  }
  const parsed = parseText(printable(text));
  if (parsed.blocks.length === 0) throw new UnfitFile('has no text to show.');
  return parsed;
}
