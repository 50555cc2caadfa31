import type { mongo } from 'mongoose';

export async function addInbox(_db: mongo.Db): Promise<void> {}
