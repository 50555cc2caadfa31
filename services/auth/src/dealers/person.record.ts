import { storedIn } from '@forecourt/platform';
import { Prop, Schema } from '@nestjs/mongoose';

/** Someone who logs in to the dealer portal. */
@Schema(storedIn('people'))
export class Person {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: String }) email!: string;
  @Prop({ type: String }) fullName!: string;
  @Prop({ type: String }) passwordHash!: string;
  @Prop({ type: Date }) createdAt!: Date;
}
