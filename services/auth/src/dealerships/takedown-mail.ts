import type { Events } from '@forecourt/contracts';
import { InternalServer, Mailer, ServiceConfig, Transactions, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Directory } from './directory';

/** The latest decision about a car that its dealership has been mailed, under the car's id. */
@Schema(storedIn('takedownNotices'))
export class TakedownNotice {
  @Prop({ type: String }) _id!: string;
  @Prop({ type: Number }) version!: number;
}

/** Tells those who look after the cars that a listing was taken down, or is allowed again. */
@Injectable()
export class TakedownMail {
  constructor(
    @InjectModel(TakedownNotice.name) private readonly notices: Model<TakedownNotice>,
    private readonly directory: Directory,
    private readonly mailer: Mailer,
    private readonly config: ServiceConfig,
    transactions: Transactions,
    server: InternalServer,
  ) {
    server.on('takedown', (event) => transactions.run(() => this.tell(event)));
  }

  private async tell(event: Events['takedown']): Promise<void> {
    const { businessId, vehicleId, version } = event;
    const earlier = await this.notices
      .findByIdAndUpdate(vehicleId, { $max: { version } }, { upsert: true })
      .lean();
    if (earlier && earlier.version >= version) return;

    const team = await this.directory.teamOf({ businessId, permission: 'vehicles:write' });
    const link = {
      label: 'See the car',
      url: this.config.absoluteUrl(`/allVehicle/offerVehicle/${vehicleId}`),
    };
    for (const { email } of team?.members ?? [])
      await this.mailer.send({ to: email, ...wordsFor(event), link }, { awaited: false });
  }
}

function wordsFor({ title, reason }: Events['takedown']) {
  if (reason === null) {
    return {
      subject: `Your listing of ${title} is allowed again`,
      paragraphs: [`The marketplace operator has allowed your listing of ${title} again.`],
    };
  }
  return {
    subject: `Your listing of ${title} was taken down`,
    paragraphs: [
      `The marketplace operator has taken down your listing of ${title}. Buyers no longer see it or its photos, and its open offers have ended.`,
      `The operator writes: ${reason}`,
      'You can still correct the car. Only the operator can allow the listing again.',
    ],
  };
}
