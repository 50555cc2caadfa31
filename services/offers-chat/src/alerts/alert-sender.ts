import type { DealershipTeam } from '@forecourt/contracts';
import {
  BACKLOG_COUNT,
  InternalClient,
  Mailer,
  Poller,
  MetricCollectors,
  ServiceConfig,
  Transactions,
  fromNow,
  inBackground,
  type Mail,
} from '@forecourt/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Offers } from '../offers/offers.collection';
import { buyerMail, concerns, isSome, staffMail } from './alert-mail';
import { AlertPreferencesService } from './alert-preferences.service';
import { ALERT_WAIT_MS, NEARLY_DUE_MS } from './alert-timing';
import { Alert, AlertPause, type Audience } from './alert.records';
import { newsOf, type News } from './news';

const SWEEP_MS = 1000;
const SWEEP_BATCH = 100;
/** A whole batch at once would hold up the chat that this process also serves. */
const AUDIENCES_AT_ONCE = 4;
const ALERTS_PER_MAIL = 100;

/** Turns the alerts that are due into one mail for each reader. */
@Injectable()
export class AlertSender implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweep = new Poller('The alert sweep', SWEEP_MS, (stopping) =>
    this.sendDue(stopping),
  );
  private readonly urlOf = (path: string) => this.config.absoluteUrl(path);

  constructor(
    @InjectModel(Alert.name) private readonly alerts: Model<Alert>,
    @InjectModel(AlertPause.name) private readonly pauses: Model<AlertPause>,
    private readonly offers: Offers,
    private readonly preferences: AlertPreferencesService,
    private readonly transactions: Transactions,
    private readonly internal: InternalClient,
    private readonly mailer: Mailer,
    private readonly config: ServiceConfig,
    collectors: MetricCollectors,
  ) {
    collectors.addQueue('alerts', () =>
      alerts.countDocuments({ dueAt: { $lte: new Date() } }, BACKLOG_COUNT),
    );
  }

  onApplicationBootstrap(): void {
    this.sweep.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.sweep.stop();
  }

  private async sendDue(stopping: AbortSignal): Promise<void> {
    const due = await this.alerts
      .find({ dueAt: { $lte: new Date() } })
      .sort({ dueAt: 1 })
      .limit(SWEEP_BATCH)
      .lean();
    const audiences = new Map(due.map((alert) => [alert.audienceId, alert])).values();
    const failures: unknown[] = [];
    const takeTurns = async () => {
      for (const audience of audiences) {
        if (stopping.aborted) return;
        await inBackground(undefined, () => this.send(audience)).catch((error: unknown) =>
          failures.push(error),
        );
      }
    };
    await Promise.all(Array.from({ length: AUDIENCES_AT_ONCE }, takeTurns));
    if (failures.length > 0) throw failures[0];
  }

  /** The alerts are deleted as their mails enter the outbox, so two replicas cannot both send them. */
  private async send({ side, audienceId }: Audience): Promise<void> {
    const team =
      side === 'business'
        ? await this.internal.call('teamOf', { businessId: audienceId, permission: 'offers' })
        : null;

    await this.transactions.run(async () => {
      if (await this.postponeIfPaused(audienceId)) return;
      const news = await this.takeNews(audienceId);
      const mails = team ? await this.staffMails(news, audienceId, team) : [];
      if (side === 'buyer' && isSome(news)) mails.push(buyerMail(news, this.urlOf));
      if (mails.length === 0) return;

      for (const mail of mails) await this.mailer.send(mail, { awaited: false });
      const until = fromNow(ALERT_WAIT_MS.betweenMails);
      await this.pauses.updateOne({ _id: audienceId }, { $set: { until } }, { upsert: true });
    });
  }

  private async postponeIfPaused(audienceId: string): Promise<boolean> {
    const pause = await this.pauses.findOne({ _id: audienceId, until: { $gt: new Date() } }).lean();
    // Buyer and dealer should learn how a dispute ended at the same time.
    if (!pause || (await this.alerts.exists({ audienceId, kind: 'decisions' }))) return false;
    const dueAt = pause.until;
    await this.alerts.updateMany({ audienceId, dueAt: { $lt: dueAt } }, { $set: { dueAt } });
    return true;
  }

  private async takeNews(audienceId: string): Promise<News[]> {
    const alerts = await this.alerts
      .find({ audienceId, dueAt: { $lte: fromNow(NEARLY_DUE_MS) } })
      .sort({ dueAt: 1, step: 1 })
      .limit(ALERTS_PER_MAIL)
      .lean();
    await this.alerts.deleteMany({ _id: { $in: alerts.map(({ _id }) => _id) } });
    const offers = await this.offers.acrossDealerships
      .find({ _id: { $in: alerts.map(({ offerId }) => offerId) } })
      .lean();
    return alerts.flatMap((alert) => {
      const offer = offers.find(({ _id }) => _id === alert.offerId);
      return (offer && newsOf(alert, offer)) ?? [];
    });
  }

  private async staffMails(news: News[], businessId: string, team: DealershipTeam) {
    const preferencesOf = await this.preferences.ofTeam(businessId);
    return team.members.flatMap((member): Mail[] => {
      const preferences = preferencesOf(member.personId);
      const theirs = news.filter((item) => concerns(item, member, preferences, team));
      return isSome(theirs) ? [staffMail(theirs, member, team, this.urlOf)] : [];
    });
  }
}
