import type { DealershipTeam } from '@forecourt/contracts';
import {
  BACKLOG_COUNT,
  InternalClient,
  Mailer,
  MetricCollectors,
  Scheduled,
  ServiceConfig,
  Transactions,
  fromNow,
  type Mail,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import pLimit from 'p-limit';
import { Offers } from '../core/offers.collection';
import { AlertPreferencesService } from './alert-preferences.service';
import { ALERT_WAIT_MS, NEARLY_DUE_MS } from './alert-queue';
import { toDigestItem, type DigestItem } from './alert-text';
import { Alert, AlertPause, type Audience } from './alert.records';
import { buyerDigest, concerns, isNonEmpty, staffDigest } from './digest-mail';

const SWEEP_MS = 1000;
const SWEEP_BATCH = 100;
/** A whole batch at once would hold up the chat that this process also serves. */
const AUDIENCES_AT_ONCE = 4;
const ALERTS_PER_MAIL = 100;

/** Turns the alerts that are due into one digest for each reader. */
@Injectable()
export class AlertSender {
  private readonly limit = pLimit(AUDIENCES_AT_ONCE);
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

  @Scheduled(SWEEP_MS)
  async sendDue(stopping: AbortSignal): Promise<void> {
    const due = await this.alerts
      .find({ dueAt: { $lte: new Date() } })
      .sort({ dueAt: 1 })
      .limit(SWEEP_BATCH)
      .lean();
    const audiences = new Map(due.map((alert) => [alert.audienceId, alert])).values();
    const results = await Promise.allSettled(
      [...audiences].map((audience) =>
        this.limit(async () => {
          if (!stopping.aborted) await this.send(audience);
        }),
      ),
    );
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) throw failure.reason;
  }

  /** The alerts are deleted as their mails enter the outbox, so two replicas cannot both send them. */
  private async send({ side, audienceId }: Audience): Promise<void> {
    const team =
      side === 'business'
        ? await this.internal.call('teamOf', { businessId: audienceId, permission: 'offers' })
        : null;

    await this.transactions.run(async () => {
      if (await this.postponeIfPaused(audienceId)) return;
      const items = await this.takeDueItems(audienceId);
      const mails = team ? await this.staffMails(items, audienceId, team) : [];
      if (side === 'buyer' && isNonEmpty(items)) mails.push(buyerDigest(items, this.urlOf));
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

  private async takeDueItems(audienceId: string): Promise<DigestItem[]> {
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
      return (offer && toDigestItem(alert, offer)) ?? [];
    });
  }

  private async staffMails(items: DigestItem[], businessId: string, team: DealershipTeam) {
    const preferencesOf = await this.preferences.ofTeam(businessId);
    return team.members.flatMap((member): Mail[] => {
      const preferences = preferencesOf(member.personId);
      const theirs = items.filter((item) => concerns(item, member, preferences, team));
      return isNonEmpty(theirs) ? [staffDigest(theirs, member, team, this.urlOf)] : [];
    });
  }
}
