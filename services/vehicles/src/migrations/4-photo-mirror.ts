import type { mongo } from 'mongoose';

export async function addPhotoMirror(_db: mongo.Db): Promise<void> {}
