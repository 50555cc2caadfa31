import type { mongo } from 'mongoose';

export async function addLeads(_db: mongo.Db): Promise<void> {}
