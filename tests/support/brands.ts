import sharp from 'sharp';
import { toForm } from './marketplace';

export const BLUE = {
  primary: '#1d4ed8',
  secondary: '#0f172a',
  background: '#f8fafc',
  text: '#111827',
};

/** The white-label calls of one dealer. */
export function brandingOf(dealer) {
  const call = (name, body) => dealer.post(`/api/white-label/${name}`, body);
  return {
    colors: (colors) => call('update-dealership-colors', colors),
    logos: (fields) => call('upload-dealership-logos', toForm(fields)),
    documents: (fields) => call('upload-dealership-docs', toForm(fields)),
    whole: (fields) => dealer.post('/api/v1/account/brand', toForm(fields)),
  };
}

/** An orange disc on a transparent ground. */
export const logoPng = (width = 240, height = 80) =>
  sharp(
    Buffer.from(
      `<svg width="${width}" height="${height}"><circle cx="50%" cy="50%" r="${height * 0.4}" fill="#ff8800"/></svg>`,
    ),
  )
    .png()
    .toBuffer();

/** A real PDF: the marketplace's own terms. */
export async function somePdf({ url }) {
  return Buffer.from(await (await fetch(`${url}/site/terms.pdf`)).arrayBuffer());
}
