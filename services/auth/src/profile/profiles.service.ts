import { LIMITS, type DealerCaller } from '@forecourt/contracts';
import {
  AuditTrail,
  PHOTO_FIELD,
  Transactions,
  formParts,
  invalid,
  notFound,
  shrinkPicture,
  unauthenticated,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { FastifyRequest } from 'fastify';
import type { Model } from 'mongoose';
import { randomBytes } from 'node:crypto';
import { Person, emailEvent } from '../core/login.records';
import { PictureRecord } from '../core/picture.record';

const ONE_PICTURE = { bytes: LIMITS.profilePictureBytes, count: 1, tooMany: 'Send one picture.' };

/** Returns the uploaded picture as a small, square JPEG. */
export async function receivePicture(request: FastifyRequest): Promise<Buffer> {
  let jpeg: Buffer | undefined;
  if (request.isMultipart()) {
    for await (const part of formParts(request, ONE_PICTURE)) {
      if ('content' in part) jpeg = await shrinkPicture(part, { side: 256, fit: 'cover' });
    }
  }
  if (!jpeg) throw invalid({ [PHOTO_FIELD]: `Send a picture in the form field "${PHOTO_FIELD}".` });
  return jpeg;
}

/** A person's own name and picture. */
@Injectable()
export class ProfilesService {
  constructor(
    @InjectModel(Person.name) private readonly people: Model<Person>,
    @InjectModel(PictureRecord.name) private readonly pictures: Model<PictureRecord>,
    private readonly audit: AuditTrail,
    private readonly transactions: Transactions,
  ) {}

  rename(caller: DealerCaller, fullName: string): Promise<void> {
    return this.transactions.run(async () => {
      const before = await this.write(caller, { fullName });
      if (before.fullName !== fullName)
        await this.recordChange(caller, before, `Was named ${before.fullName}.`);
    });
  }

  /** Null removes it. */
  setPicture(caller: DealerCaller, jpeg: Buffer | null): Promise<void> {
    const picture = jpeg && { _id: randomBytes(16).toString('hex'), jpeg };
    return this.transactions.run(async () => {
      if (picture) await this.pictures.create(picture);
      const before = await this.write(caller, { pictureKey: picture?._id ?? null });
      if (!picture && !before.pictureKey) return;
      await this.pictures.deleteOne({ _id: before.pictureKey });
      await this.recordChange(caller, before, picture ? 'New picture.' : 'Removed the picture.');
    });
  }

  async picture(key: string): Promise<Buffer> {
    const picture = await this.pictures.findById(key);
    if (!picture) throw notFound('picture');
    return picture.jpeg;
  }

  /** Returns the person as they were. */
  private async write({ personId }: DealerCaller, changes: Partial<Person>): Promise<Person> {
    const before = await this.people.findByIdAndUpdate(personId, { $set: changes }).lean();
    if (!before) throw unauthenticated();
    return before;
  }

  private recordChange(caller: DealerCaller, person: Person, detail: string): Promise<void> {
    return this.audit.record(caller, emailEvent('person.profile_changed', person, { detail }));
  }
}
