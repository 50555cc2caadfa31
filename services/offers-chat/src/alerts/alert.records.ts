import type { AlertKind, AlertPreferences, Side } from '@forecourt/contracts';
import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** A reason for a mail that has not been written yet. */
@Schema(storedIn('alerts'))
export class Alert {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) side!: Side;
  /** The dealership or the buyer. All that is due for one audience goes out together. */
  @Prop({ type: String }) audienceId!: string;
  @Prop({ type: String }) offerId!: string;
  /** Nobody can turn off an operator's decisions, a buyer's to leave in mid-deal, or an assignment. */
  @Prop({ type: String }) kind!: AlertKind | 'decisions' | 'assignments';
  /** The place in the offer's history that it is about. Null for messages, assignments and a buyer who left. */
  @Prop({ type: Number }) step!: number | null;
  @Prop({ type: Date }) dueAt!: Date;
}

export type Audience = Pick<Alert, 'side' | 'audienceId'>;

/** Under an audience's id. It holds later news back for a while after a mail. */
@Schema(storedIn('alertpauses'))
export class AlertPause {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: Date }) until!: Date;
}

/** What one person has changed from the defaults, at one dealership. */
@Schema(storedIn('alertchoices'))
export class AlertChoices {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) businessId!: string;
  @Prop({ type: String }) personId!: string;
  @Prop({ type: Object }) chosen!: Partial<AlertPreferences>;
}
