import type { mongo } from 'mongoose';

export async function addNegotiation(_db: mongo.Db): Promise<void> {}
