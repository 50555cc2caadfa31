import { MEGABYTE } from '@forecourt/contracts';
import { SecretBox, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model, mongo } from 'mongoose';
import { FeedError } from '@forecourt/feed-reader';
import { RUN_MESSAGES } from './run-messages';

const PIECE_BYTES = MEGABYTE;

/** Belongs to no one dealership, since a group's file serves several. Only runs know its id. */
@Schema(storedIn('feedFiles'))
export class FilePiece {
  /** The file's id and the piece's number. */
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) fileId!: string;
  @Prop({ type: Buffer, required: true }) sealed!: Buffer;
  @Prop({ type: Boolean, required: true }) isLast!: boolean;
  @Prop({ type: Date, required: true }) at!: Date;
}

/**
 * Keeps a file for as long as a run may need to read it. It is in MongoDB because any worker may
 * take the run, and sealed because it may hold the dealer's costs.
 */
@Injectable()
export class FeedFiles {
  constructor(
    @InjectModel(FilePiece.name) private readonly pieces: Model<FilePiece>,
    private readonly secrets: SecretBox,
  ) {}

  /** @param guard Wraps each write, for a caller that must not wait for ever. */
  async save(
    fileId: string,
    bytes: AsyncIterable<Uint8Array>,
    guard = (write: () => Promise<unknown>) => write(),
  ): Promise<void> {
    let [chunks, size, number] = [[] as Uint8Array[], 0, 0];
    const store = async (isLast: boolean) => {
      const sealed = this.secrets.sealBytes(Buffer.concat(chunks));
      const piece = { _id: `${fileId}:${number++}`, fileId, sealed, isLast, at: new Date() };
      [chunks, size] = [[], 0];
      await guard(() => this.pieces.insertMany([piece], { lean: true }));
    };
    for await (const chunk of bytes) {
      chunks.push(chunk);
      size += chunk.length;
      if (size >= PIECE_BYTES) await store(false);
    }
    await store(true);
  }

  async *read(fileId: string): AsyncGenerator<Uint8Array> {
    for (let number = 0; ; number++) {
      const piece = await this.pieces
        .findById(`${fileId}:${number}`)
        .lean<{ sealed: mongo.Binary; isLast: boolean }>();
      const bytes = piece && this.secrets.openBytes(piece.sealed.value());
      if (!bytes) throw new FeedError(RUN_MESSAGES.fileLost);
      yield bytes;
      if (piece.isLast) return;
    }
  }

  async remove(fileId: string): Promise<void> {
    await this.pieces.deleteMany({ fileId });
  }
}
