import { LIMITS, type DealerCaller, type SavedReply } from '@forecourt/contracts';
import {
  AuditTrail,
  DealershipCollection,
  Transactions,
  anyOf,
  conflict,
  isDuplicateKey,
  newId,
  notFound,
  omitUndefined,
  overLimit,
  storedIn,
  type IdFilter,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { NewReply, ReplyChange } from './saved-reply.inputs';

@Schema(storedIn('savedReplies'))
export class SavedReplyRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) title!: string;
  /** The title in lower case, by which replies are sorted and kept apart. */
  @Prop({ type: String, required: true }) titleKey!: string;
  @Prop({ type: String, required: true }) body!: string;
}

function toSavedReply({ _id, title, body }: SavedReplyRecord): SavedReply {
  return { id: _id, title, body };
}

@Injectable()
export class SavedRepliesService {
  private readonly replies: DealershipCollection<SavedReplyRecord>;

  constructor(
    @InjectModel(SavedReplyRecord.name) model: Model<SavedReplyRecord>,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
  ) {
    this.replies = new DealershipCollection(model);
  }

  /** Replies belong to no vehicle, so a key for one vehicle may use them all. */
  async list({ businessId }: DealerCaller, list: ListQuery<IdFilter>): Promise<Page<SavedReply>> {
    const filter = omitUndefined({ _id: anyOf(list.filter.id) });
    return (await this.replies.of({ businessId }).page(filter, list)).map(toSavedReply);
  }

  create(caller: DealerCaller, { title, body }: NewReply): Promise<SavedReply> {
    const replies = this.replies.of(caller);
    const limit = LIMITS.chat.savedReplies;
    return this.write(caller, 'reply.saved', async () => {
      if ((await replies.count({})) >= limit) {
        throw overLimit(`A dealership can keep ${limit} saved replies. Delete one first.`);
      }
      return replies.insert({ _id: newId(), title, titleKey: title.toLowerCase(), body });
    });
  }

  update(caller: DealerCaller, replyId: string, { title, body }: ReplyChange): Promise<SavedReply> {
    const $set = omitUndefined({ title, titleKey: title?.toLowerCase(), body });
    return this.write(caller, 'reply.saved', () =>
      this.replies.of(caller).update({ _id: replyId }, { $set }),
    );
  }

  delete(caller: DealerCaller, replyId: string): Promise<SavedReply> {
    const replies = this.replies.of(caller);
    return this.write(caller, 'reply.deleted', async () => {
      const reply = await replies.findOne({ _id: replyId });
      await replies.deleteMany({ _id: replyId });
      return reply;
    });
  }

  private async write(
    caller: DealerCaller,
    action: 'reply.saved' | 'reply.deleted',
    change: () => Promise<SavedReplyRecord | null>,
  ): Promise<SavedReply> {
    try {
      return await this.transactions.runSerialized(caller.businessId, async () => {
        const reply = await change();
        if (!reply) throw notFound('saved reply');
        await this.audit.record(caller, { action, record: { id: reply._id, label: reply.title } });
        return toSavedReply(reply);
      });
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      throw conflict('reply_exists', 'Another saved reply has this name. Choose a different one.');
    }
  }
}
