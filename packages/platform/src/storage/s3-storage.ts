import { NoSuchKey, S3, S3ServiceException } from '@aws-sdk/client-s3';
import { Readable } from 'node:stream';
import { DEADLINE_MS, StartupError, log, unavailable } from '../core';
import { FileStorage, locationOf, type StoredFile } from './file-storage';

export interface Bucket {
  name: string;
  endpoint?: string;
  region: string;
  forcePathStyle: boolean;
}

/** For calls that no request's deadline covers. */
const PATIENT_MS = 10_000;
const PROBE_KEY = `${'0'.repeat(32)}.jpg`;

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
    await this.write(key, content).catch(outage);
  }

  async get(key: string): Promise<StoredFile | null> {
    try {
      const { Body } = await this.s3.getObject(this.objectAt(key), within(DEADLINE_MS));
      // Read whole, so that slow visitors cannot hold all of our connections to the bucket.
      const content = Buffer.from((await Body?.transformToByteArray()) ?? []);
      return { content: Readable.from(content), length: content.length };
    } catch (error) {
      return error instanceof NoSuchKey ? null : outage(error);
    }
  }

  async remove(key: string): Promise<void> {
    await this.delete(key).catch(outage);
  }

  /** A refusal stops the start. An outage does not, since all but photos works without a bucket. */
  async checkAccess(): Promise<void> {
    try {
      // Without the right to list, S3 answers 403 for a missing photo, where we need its 404.
      await this.s3.listObjectsV2({ Bucket: this.bucket, MaxKeys: 1 }, within(PATIENT_MS));
      await this.write(PROBE_KEY, Buffer.from('probe'));
      await this.delete(PROBE_KEY);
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

  private async write(key: string, Body: Buffer): Promise<void> {
    await this.s3.putObject({ ...this.objectAt(key), Body }, within(PATIENT_MS));
  }

  private async delete(key: string): Promise<void> {
    await this.s3.deleteObject(this.objectAt(key), within(DEADLINE_MS));
  }

  private objectAt(key: string) {
    return { Bucket: this.bucket, Key: locationOf(key) };
  }
}

function isMisconfiguration(error: unknown): error is Error {
  if (error instanceof S3ServiceException) return (error.$metadata.httpStatusCode ?? 500) < 500;
  return error instanceof Error && error.name === 'CredentialsProviderError';
}

function outage(cause: unknown): never {
  const error = unavailable('The photo storage is not answering. Try again in a moment.');
  throw Object.assign(error, { cause });
}
