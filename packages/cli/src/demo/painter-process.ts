// Turns each SVG that its parent sends into a picture.
import sharp from 'sharp';
import type { Order, Painted } from './painter';

sharp.cache(false);

process.on('message', ({ number, svg, format }: Order) => {
  void sharp(Buffer.from(svg))
    .toFormat(format, format === 'jpeg' ? { quality: 88 } : {})
    .toBuffer()
    .then((picture) => process.send?.({ number, picture } satisfies Painted));
});
