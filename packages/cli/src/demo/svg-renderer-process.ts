// Turns each SVG that its parent sends into a picture.
import sharp from 'sharp';
import type { RenderRequest, RenderResult } from './svg-renderer';

sharp.cache(false);

process.on('message', ({ number, svg, format }: RenderRequest) => {
  void sharp(Buffer.from(svg))
    .toFormat(format, format === 'jpeg' ? { quality: 88 } : {})
    .toBuffer()
    .then((picture) => process.send?.({ number, picture } satisfies RenderResult));
});
