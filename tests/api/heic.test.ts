import sharp from 'sharp';
import { brandingOf } from '../support/brands';
import { ok } from '../support/client';
import { toForm } from '../support/marketplace';
import { feedWithPhotos, startPhotoHost, untilCopied } from '../support/photo-host';
import { asFile, HEIC_QUARTERS, heicPicture, quartersOf } from '../support/pictures';
import { market } from '../support/shared';

const heicFile = () => asFile(heicPicture(), 'IMG_1.HEIC');

async function expectConverted(url) {
  const content = Buffer.from(await (await fetch(url)).arrayBuffer());
  const { format, exif } = await sharp(content).metadata();
  expect([format, exif]).toEqual([expect.stringMatching(/jpeg|png/), undefined]);
  expect(await quartersOf(content)).toBe(HEIC_QUARTERS);
}

test("a HEIC file becomes a car's photo, a profile picture and a logo", async () => {
  const dealer = await market.dealer({ accountType: 'corporate' });
  const { pictures } = await dealer.addCar({ image: heicFile() });
  await expectConverted(pictures[0].image.url);

  const user = await ok(dealer.put('/api/v1/account/picture', toForm({ image: heicFile() })));
  await expectConverted(user.profilePicture.avatar.url);

  await ok(brandingOf(dealer).logos({ fullLogo: heicFile() }));
  const { logos } = await ok(market.visitor.get(`/api/v1/brands/${dealer.id}`));
  await expectConverted(logos.fullLogo);
});

test("a feed's HEIC photo is copied as a JPEG", async () => {
  const [dealer, host] = await Promise.all([market.dealer(), startPhotoHost()]);
  try {
    const url = host.photo('phone', (response) => response.end(heicPicture()));
    await dealer.sync(host.serveFeed(feedWithPhotos([url])));
    const { pictures } = await untilCopied(dealer, (await dealer.cars())[0]);
    await expectConverted(pictures[0].image.url);
  } finally {
    await host.close();
  }
});
