import type { BrandFile } from '@forecourt/contracts';
import {
  invalid,
  isPdf,
  isWholePdf,
  shrinkPicture,
  type PictureShape,
  type UploadedFile,
} from '@forecourt/platform';

interface FileKind {
  /** For the audit log. */
  label: string;
  extension: string;
  type: string;
  /** Judges the upload by its content alone, and returns what is to be stored. */
  prepare: (file: UploadedFile, kind: BrandFile) => Buffer | Promise<Buffer>;
}

const picture = (label: string, as: Required<PictureShape>['as'], side: number): FileKind => ({
  label,
  extension: as,
  type: `image/${as}`,
  prepare: (file) => shrinkPicture(file, { side, fit: 'inside', as }),
});

const pdf = (label: string): FileKind => ({
  label,
  extension: 'pdf',
  type: 'application/pdf',
  prepare({ fileName, content }, kind) {
    const refusal = (fault: string) => invalid({ [kind]: `"${fileName}" ${fault}` });
    if (!isPdf(content)) throw refusal('is not a PDF. Export or print the document as one.');
    if (!isWholePdf(content)) throw refusal('is a PDF whose end is missing. Export it again.');
    return content;
  },
});

export const FILE_KINDS: Record<BrandFile, FileKind> = {
  fullLogo: picture('full logo', 'png', 800),
  smallLogo: picture('small logo', 'png', 512),
  welcomeScreenImage: picture('welcome image', 'jpeg', 1600),
  privacy: pdf('privacy policy'),
  terms: pdf('terms'),
};
