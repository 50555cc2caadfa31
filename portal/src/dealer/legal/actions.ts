import type { LegalDocument } from '@forecourt/contracts';
import { http } from '../account/session';

export type DocumentName = 'terms' | 'privacy';

export const pdfUrl = (name: DocumentName) => `/site/${name}.pdf`;

export const readDocument = (name: DocumentName) => http.get<LegalDocument>(`/site/${name}.json`);
