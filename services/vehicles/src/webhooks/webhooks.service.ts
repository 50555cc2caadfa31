import {
  DAY_MS,
  LIMITS,
  authorOf,
  type AuditAction,
  type DealerCaller,
  type Webhook,
  type WebhookWithSecret,
} from '@forecourt/contracts';
import {
  AuditTrail,
  SecretBox,
  Transactions,
  anyOf,
  conflict,
  fromNow,
  invalid,
  newId,
  notFound,
  omitUndefined,
  overLimit,
  type IdFilter,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { OutboundClient, isWeb } from '../outbound';
import { maskPassword, passwordFaultOf } from '../feeds/shared/feed-url';
import { newSigningSecret } from './signing';
import type { NewWebhookBody, WebhookChange } from './webhook.inputs';
import { Deliveries, Webhooks, type WebhookRecord } from '../core/webhooks/webhook.records';

const { endpoints } = LIMITS.webhooks;
const EARLIER_SECRET_MS = DAY_MS;

/** By its host alone, since the rest of the address may be a secret. */
export function webhookAuditEvent(action: AuditAction, webhook: WebhookRecord, detail?: string) {
  const { _id, host, businessId } = webhook;
  return { action, record: { id: _id, label: host }, businessId, detail };
}

@Injectable()
export class WebhooksService {
  constructor(
    private readonly webhooks: Webhooks,
    private readonly deliveries: Deliveries,
    private readonly outbound: OutboundClient,
    private readonly secrets: SecretBox,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
  ) {}

  async list(caller: DealerCaller, list: ListQuery<IdFilter>): Promise<Page<Webhook>> {
    const page = await this.webhooks
      .of(caller)
      .page(omitUndefined({ _id: anyOf(list.filter.id) }), list);
    return page.map((webhook) => this.toWebhook(webhook));
  }

  async get(caller: DealerCaller, webhookId: string): Promise<Webhook> {
    return this.toWebhook(await this.find(caller, webhookId));
  }

  add(caller: DealerCaller, body: NewWebhookBody): Promise<WebhookWithSecret> {
    const { url, events, clientId } = body;
    const address = this.readAddress(url);
    const webhooks = this.webhooks.of(caller);
    return this.transactions.runSerialized(caller.businessId, async () => {
      const earlier = clientId && (await webhooks.findOne({ clientId }));
      if (earlier) return this.replayAdd(earlier, body);
      if ((await webhooks.count({})) >= endpoints) {
        throw overLimit(`A dealership can have ${endpoints} webhooks. Delete one first.`);
      }
      const secret = newSigningSecret();
      const webhook = await webhooks.insert({
        _id: newId(),
        clientId,
        ...address,
        sealedSecret: this.secrets.seal(secret),
        earlierSecret: null,
        events,
        enabled: true,
        author: authorOf(caller),
        lastError: null,
        lastDeliveredAt: null,
        createdAt: new Date(),
      });
      await this.audit.record(caller, webhookAuditEvent('webhook.added', webhook));
      return { ...this.toWebhook(webhook), secret };
    });
  }

  update(caller: DealerCaller, webhookId: string, change: WebhookChange): Promise<Webhook> {
    return this.transactions.run(async () => {
      const stored = await this.find(caller, webhookId);
      const served = this.toWebhook(stored);
      const { url = served.url, events = served.events, enabled = served.enabled } = change;
      const isMoved = url !== served.url;
      const sentences = [
        isMoved && 'Changed its address.',
        !isDeepStrictEqual(events, served.events) && 'Changed its events.',
        enabled !== served.enabled && `Turned it ${enabled ? 'on' : 'off'}.`,
      ].filter(Boolean);
      if (sentences.length === 0) return served;

      const isRestarted = isMoved || (enabled && !served.enabled);
      const set = {
        events,
        enabled,
        ...(isMoved && this.readAddress(url)),
        ...(isRestarted && { author: authorOf(caller), lastError: null }),
      };
      return this.change(caller, stored, set, sentences.join(' '));
    });
  }

  replaceSecret(caller: DealerCaller, webhookId: string): Promise<WebhookWithSecret> {
    return this.transactions.run(async () => {
      const stored = await this.find(caller, webhookId);
      const secret = newSigningSecret();
      const set = {
        sealedSecret: this.secrets.seal(secret),
        earlierSecret: { sealed: stored.sealedSecret, until: fromNow(EARLIER_SECRET_MS) },
      };
      return { ...(await this.change(caller, stored, set, 'Replaced its secret.')), secret };
    });
  }

  remove(caller: DealerCaller, webhookId: string): Promise<Webhook> {
    return this.transactions.run(async () => {
      const webhook = await this.find(caller, webhookId);
      await this.webhooks.of(caller).deleteMany({ _id: webhookId });
      await this.audit.record(caller, webhookAuditEvent('webhook.deleted', webhook));
      // Its log may be too long for a transaction. What a crash leaves is never sent, and expires.
      this.transactions.afterCommit(() => this.deliveries.of(caller).deleteMany({ webhookId }));
      return this.toWebhook(webhook);
    });
  }

  async find(caller: DealerCaller, webhookId: string): Promise<WebhookRecord> {
    const webhook = await this.webhooks.of(caller).findOne({ _id: webhookId });
    if (!webhook) throw notFound('webhook');
    return webhook;
  }

  private async change(
    caller: DealerCaller,
    stored: WebhookRecord,
    set: Partial<WebhookRecord>,
    detail: string,
  ) {
    const changed = { ...stored, ...set };
    await this.webhooks.of(caller).updateMany({ _id: stored._id }, { $set: set });
    await this.audit.record(caller, webhookAuditEvent('webhook.changed', changed, detail));
    return this.toWebhook(changed);
  }

  private replayAdd(earlier: WebhookRecord, { url, events }: NewWebhookBody): WebhookWithSecret {
    const secret = this.secrets.open(earlier.sealedSecret);
    const isSameUrl = this.secrets.open(earlier.sealedUrl) === new URL(url).href;
    if (secret && isSameUrl && isDeepStrictEqual(earlier.events, events)) {
      return { ...this.toWebhook(earlier), secret };
    }
    throw conflict(
      'client_id_used',
      'This form has already been saved, with other values. Edit that webhook instead.',
    );
  }

  private readAddress(typed: string): Pick<WebhookRecord, 'sealedUrl' | 'host'> {
    const url = URL.parse(typed);
    if (!url || !isWeb(url)) {
      throw invalid({ url: 'Enter a full address that starts with https:// or http://.' });
    }
    if (url.password && maskPassword(url.href) === url.href) {
      throw invalid({ url: `Type the password in place of ${url.password}.` });
    }
    const refusal = passwordFaultOf(url) ?? this.outbound.plainRefusalOf(url);
    if (refusal) throw invalid({ url: refusal });
    return { sealedUrl: this.secrets.seal(url.href), host: url.host };
  }

  private toWebhook(webhook: WebhookRecord): Webhook {
    const url = this.secrets.open(webhook.sealedUrl);
    return {
      id: webhook._id,
      url: url ? maskPassword(url) : webhook.host,
      events: webhook.events,
      enabled: webhook.enabled,
      lastError: webhook.lastError,
      lastDeliveredAt: webhook.lastDeliveredAt?.toISOString() ?? null,
      createdAt: webhook.createdAt.toISOString(),
    };
  }
}
