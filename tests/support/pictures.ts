import sharp from 'sharp';

export const plainPicture = (width = 64, height = 48) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });

export const asFile = (content, name = 'photo.jpg') => new File([content], name);

export const photoFile = async (name) => asFile(await plainPicture().jpeg().toBuffer(), name);
