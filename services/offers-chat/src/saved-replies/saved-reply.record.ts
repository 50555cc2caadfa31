import type { SavedReply } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

@Schema(storedIn('savedReplies'))
export class SavedReplyRecord {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  @Prop({ type: String, required: true }) title!: string;
  /** The title in lower case, by which replies are sorted and kept apart. */
  @Prop({ type: String, required: true }) titleKey!: string;
  @Prop({ type: String, required: true }) body!: string;
}

export function toSavedReply({ _id, title, body }: SavedReplyRecord): SavedReply {
  return { id: _id, title, body };
}
