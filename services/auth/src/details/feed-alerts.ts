import type { Events } from '@forecourt/contracts';
import { InternalServer, Mailer, ServiceConfig, Transactions } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Dealership } from '../dealerships/dealership.records';
import { Directory } from '../dealerships/directory';

/** Tells those who look after a feed that it keeps failing. Only auth knows their addresses. */
@Injectable()
export class FeedAlerts {
  constructor(
    @InjectModel(Dealership.name) private readonly dealerships: Model<Dealership>,
    private readonly directory: Directory,
    private readonly mailer: Mailer,
    private readonly config: ServiceConfig,
    transactions: Transactions,
    server: InternalServer,
  ) {
    server.on('feedFailing', (event) => transactions.run(() => this.alert(event)));
  }

  private async alert({
    businessId,
    version,
    failures,
    message,
  }: Events['feedFailing']): Promise<void> {
    const { matchedCount: isNews } = await this.dealerships.updateOne(
      { _id: businessId, feedAlertVersion: { $not: { $gte: version } } },
      { $set: { feedAlertVersion: version } },
    );
    const team = isNews ? await this.directory.teamOf({ businessId, permission: 'feeds' }) : null;
    if (!team) return;

    const letter = {
      subject: `The feed of ${team.name} needs your attention`,
      paragraphs: [
        `The last ${failures} runs of your feed could not update your cars. They are still listed as they were.`,
        `The latest run says: ${message}`,
        'We keep trying, and will not write again unless it recovers and then fails anew.',
      ],
      link: { label: "See the feed's runs", url: this.config.absoluteUrl('/import') },
    };
    for (const { email } of team.members)
      await this.mailer.send({ to: email, ...letter }, { awaited: false });
  }
}
