import { MongooseModule, SchemaFactory, type SchemaOptions } from '@nestjs/mongoose';
import type { DynamicModule, Type } from '@nestjs/common';
import { mongo } from 'mongoose';

/** Migrations alone create collections and indexes, and a mistyped field is an error. */
export function storedIn(collection: string): SchemaOptions {
  return {
    collection,
    versionKey: false,
    autoCreate: false,
    autoIndex: false,
    minimize: false,
    strict: 'throw',
    strictQuery: 'throw',
  };
}

export function withModels(...records: Type[]): DynamicModule {
  return MongooseModule.forFeature(
    records.map((record) => ({ name: record.name, schema: SchemaFactory.createForClass(record) })),
  );
}

export function isDuplicateKey(error: unknown): boolean {
  return error instanceof mongo.MongoServerError && error.code === 11000;
}

/** The text that a unique index refused, if that index has this field. */
export function duplicatedValue(error: unknown, field: string): string | undefined {
  if (!isDuplicateKey(error)) return undefined;
  const { keyValue } = error as { keyValue?: Record<string, string> };
  return keyValue?.[field];
}

/** Whether MongoDB could not be reached or had no primary, as opposed to refusing the operation. */
export function isDatabaseOutage(error: unknown): boolean {
  if (error instanceof mongo.MongoServerError) {
    return ['RetryableWriteError', 'TransientTransactionError'].some((label) =>
      error.hasErrorLabel(label),
    );
  }
  return (
    error instanceof mongo.MongoNetworkError || error instanceof mongo.MongoServerSelectionError
  );
}
