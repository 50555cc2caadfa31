import { http } from '../account/session';

export type DocumentName = 'terms' | 'privacy';

export type Block =
  | { kind: 'heading' | 'subheading' | 'paragraph'; text: string }
  | { kind: 'list'; items: string[] };

export interface LegalDocument {
  title: string;
  /** The warning that heads a template. */
  notice: string | null;
  /** Null when the operator supplied a PDF. */
  blocks: Block[] | null;
}

export const pdfUrl = (name: DocumentName) => `/site/${name}.pdf`;

export const readDocument = (name: DocumentName) => http.get<LegalDocument>(`/site/${name}.json`);
