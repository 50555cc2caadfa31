import { NoSuchKey, S3, S3ServiceException } from '@aws-sdk/client-s3';
import { basename } from 'node:path/posix';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { DEADLINE_MS, StartupError, log, unavailable } from '../core';
import {
  FileStorage,
  REMOVED_FILES_WAIT_MS,
  REMOVED_FOLDER,
  STORAGE_KEY_PATTERN,
  locationOf,
  type StoredFile,
} from './file-storage';

export interface Bucket {
  name: string;
  endpoint?: string;
  region: string;
  forcePathStyle: boolean;
}

/** For calls that no request's deadline covers. */
const BACKGROUND_MS = 10_000;
const PROBE = locationOf(`${'0'.repeat(32)}.jpg`);

const within = (ms: number) => ({ abortSignal: AbortSignal.timeout(ms) });

export class S3Storage extends FileStorage {
  private readonly s3: S3;
  private readonly bucket: string;

  constructor({ name, ...connection }: Bucket) {
    super();
    this.bucket = name;
    this.s3 = new S3({
      ...connection,
      // Not every S3-compatible server knows the checksums that the SDK would otherwise add.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
    });
  }

  async put(key: string, content: Buffer): Promise<void> {
    await this.write(locationOf(key), content).catch(outage);
  }

  get(key: string): Promise<StoredFile | null> {
    return this.read(locationOf(key), DEADLINE_MS);
  }

  /** In this order, since a file only ever moves from the first place to the second. */
  async getEvenIfRemoved(key: string): Promise<StoredFile | null> {
    const file = await this.read(locationOf(key), BACKGROUND_MS);
    return file ?? this.read(removedLocationOf(key), BACKGROUND_MS);
  }

  /** By reading and writing, which needs no right or call beyond those that the start checks. */
  async remove(key: string): Promise<void> {
    const file = await this.get(key);
    if (!file) return;
    await this.write(removedLocationOf(key), await buffer(file.content)).catch(outage);
    await this.delete(key);
  }

  async delete(key: string): Promise<void> {
    await this.erase(locationOf(key)).catch(outage);
  }

  async purge(): Promise<void> {
    for await (const { Key = '', LastModified } of this.list(`${REMOVED_FOLDER}/`)) {
      const isOurs = STORAGE_KEY_PATTERN.test(basename(Key));
      if (isOurs && Number(LastModified) < Date.now() - REMOVED_FILES_WAIT_MS)
        await this.erase(Key);
    }
  }

  async *keys(): AsyncGenerator<string> {
    for await (const { Key = '' } of this.list()) {
      const key = basename(Key);
      if (STORAGE_KEY_PATTERN.test(key) && Key === locationOf(key)) yield key;
    }
  }

  /** A refusal stops the start. An outage does not, since all but photos works without a bucket. */
  async checkAccess(): Promise<void> {
    try {
      // Without the right to list, S3 answers 403 for a missing photo, where we need its 404.
      await this.s3.listObjectsV2({ Bucket: this.bucket, MaxKeys: 1 }, within(BACKGROUND_MS));
      await this.write(PROBE, Buffer.from('probe'));
      await this.erase(PROBE);
    } catch (err) {
      if (isMisconfiguration(err)) {
        throw new StartupError(
          `The bucket "${this.bucket}" cannot be used (${err.name}: ${err.message}). Check ` +
            'S3_BUCKET, S3_ENDPOINT and S3_REGION, and that the AWS credentials may list, ' +
            'write and delete there.',
        );
      }
      log.error({ err }, 'S3 does not answer, so photos are unavailable. Check S3_ENDPOINT');
    }
  }

  private async read(Key: string, withinMs: number): Promise<StoredFile | null> {
    try {
      const { Body } = await this.s3.getObject({ Bucket: this.bucket, Key }, within(withinMs));
      // Read whole, so that slow visitors cannot hold all of our connections to the bucket.
      const content = Buffer.from((await Body?.transformToByteArray()) ?? []);
      return { content: Readable.from(content), length: content.length };
    } catch (error) {
      return error instanceof NoSuchKey ? null : outage(error);
    }
  }

  private async write(Key: string, Body: Buffer): Promise<void> {
    await this.s3.putObject({ Bucket: this.bucket, Key, Body }, within(BACKGROUND_MS));
  }

  private async erase(Key: string): Promise<void> {
    await this.s3.deleteObject({ Bucket: this.bucket, Key }, within(DEADLINE_MS));
  }

  /** Not by the SDK's paginator, which would give all pages one time limit. */
  private async *list(Prefix?: string) {
    let ContinuationToken: string | undefined;
    do {
      const page = await this.s3
        .listObjectsV2({ Bucket: this.bucket, Prefix, ContinuationToken }, within(BACKGROUND_MS))
        .catch(outage);
      yield* page.Contents ?? [];
      ContinuationToken = page.NextContinuationToken;
    } while (ContinuationToken);
  }
}

const removedLocationOf = (key: string) => `${REMOVED_FOLDER}/${basename(locationOf(key))}`;

function isMisconfiguration(error: unknown): error is Error {
  if (error instanceof S3ServiceException) return (error.$metadata.httpStatusCode ?? 500) < 500;
  return error instanceof Error && error.name === 'CredentialsProviderError';
}

function outage(cause: unknown): never {
  const error = unavailable('The photo storage is not answering. Try again in a moment.');
  throw Object.assign(error, { cause });
}
