import { DAY_MS, MINUTE_MS, type Events } from '@forecourt/contracts';
import { InternalServer, Mailer, ServiceConfig, Transactions } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Tallies } from '../credentials/tallies';
import { Operator } from '../logins/login.records';

const REMEMBERED_MINUTES = (30 * DAY_MS) / MINUTE_MS;

/** Mails the operators for the other services, which do not know their addresses. */
@Injectable()
export class OperatorNotices {
  constructor(
    @InjectModel(Operator.name) private readonly operators: Model<Operator>,
    private readonly tallies: Tallies,
    private readonly mailer: Mailer,
    private readonly config: ServiceConfig,
    transactions: Transactions,
    internal: InternalServer,
  ) {
    internal.on('operatorNotice', (notice) => transactions.run(() => this.send(notice)));
  }

  private async send({ id, subject, text, path }: Events['operatorNotice']): Promise<void> {
    const isRepeat = (await this.tallies.add(`operator-notice:${id}`, REMEMBERED_MINUTES)) > 1;
    if (isRepeat) return;

    const link = { label: 'Open the console', url: this.config.absoluteUrl(path) };
    const paragraphs = text.split('\n\n');
    for (const to of await this.operators.distinct('email')) {
      await this.mailer.send({ to, subject, paragraphs, link }, { awaited: false });
    }
  }
}
