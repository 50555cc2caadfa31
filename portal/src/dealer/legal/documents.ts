export type DocumentName = 'terms' | 'privacy';

export const pdfUrl = (name: DocumentName) => `/site/${name}.pdf`;
