import { eventually } from './eventually';
import { startFeedServer, testVin } from './feed-server';
import { plainPicture } from './pictures';

/** A feed with one car for each list of addresses. */
export function feedWithPhotos(...cars) {
  const rows = cars.map(
    (urls, index) => `${testVin(index + 1)},2020,Kia,Rio,9000,${urls.join('|')}\n`,
  );
  return `VIN,Year,Make,Model,Price,Photos\n${rows.join('')}`;
}

/** A dealer's web server with a feed and photos. `asked` names the photos that were requested. */
export async function startPhotoHost() {
  const [server, picture] = await Promise.all([
    startFeedServer(),
    plainPicture(2000, 1000).png().toBuffer(),
  ]);
  const asked = [];
  const handlers = new Map();
  let feed = '';
  server.serve((request, response) => {
    const [, name] = request.url.split('/photos/');
    if (!name) return response.end(feed);
    asked.push(name);
    const sendPicture = () => response.end(picture);
    return (handlers.get(name) ?? sendPicture)(response, sendPicture);
  });
  return {
    asked,
    close: server.close,
    serveFeed(text) {
      feed = text;
      return server.url;
    },
    /** The address of a picture, or of whatever `handler(response, sendPicture)` answers. */
    photo(name, handler = undefined) {
      if (handler) handlers.set(name, handler);
      return new URL(`/photos/${name}`, server.url).href;
    },
  };
}

export const isCopy = ({ image }) => image.url.includes('/media/');

/** Answers the car once all its pictures are served from our storage. */
export const untilCopied = (dealer, car) =>
  eventually(async () => {
    const latest = await dealer.car(car);
    return latest.pictures.every(isCopy) && latest;
  });
