import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { request } from 'node:http';
import { basename, join } from 'node:path';
import { ok } from './client';
import { toForm } from './marketplace';

export const keysOf = ({ pictures }) => pictures.map(({ image }) => image.key);

/** The photo calls of one dealer on one car. */
export function photosOf(dealer, { id }) {
  const send = (image, clientId = undefined) =>
    dealer.post(`/vehicle/business/update-images/${id}`, toForm({ image, clientId }));
  return {
    send,
    /** Answers the car's pictures afterwards. */
    add: async (image) => (await ok(send(image))).vehicle.pictures,
    remove: (pictures) => dealer.post(`/vehicle/business/delete-images/${id}`, { pictures }),
    order: (keys) => dealer.put(`/api/v1/vehicles/${id}/photos`, { keys }),
    keys: async () => keysOf(await dealer.car({ id })),
  };
}

/** Sends a photo and then holds the form open, as a stalled connection does. */
export async function startUpload({ url, token }, { id }, file) {
  const form = new Response(toForm({ image: file, padding: 'x'.repeat(1000) }));
  const body = Buffer.from(await form.arrayBuffer());
  const upload = request(`${url}/vehicle/business/update-images/${id}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': form.headers.get('content-type') },
  });
  const status = once(upload, 'response').then(
    ([response]) => response.resume().statusCode,
    (error) => error.code,
  );
  upload.write(body.subarray(0, -500));
  return {
    finish() {
      upload.end(body.subarray(-500));
      return status;
    },
    abandon: () => upload.destroy(),
  };
}

/** Whether the file of a picture's `image` or `avatar` is still stored, served or not. */
export function isOnDisk(system, { url }) {
  const key = basename(url);
  return existsSync(join(system.dataDir, 'uploads', key.slice(0, 2), key));
}
