import type { mongo } from 'mongoose';

export async function addImports(_db: mongo.Db): Promise<void> {}
