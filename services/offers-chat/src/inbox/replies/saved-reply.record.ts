import type { SavedReply } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

@Schema(storedIn('savedReplies'))
export class SavedReplyRecord {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) title!: string;
  /** The title in lower case, by which replies are sorted and kept apart. */
  @Prop({ type: String }) titleKey!: string;
  @Prop({ type: String }) body!: string;
}

export function toSavedReply({ _id, title, body }: SavedReplyRecord): SavedReply {
  return { id: _id, title, body };
}
