import { DAY_MS, LIMITS } from '@forecourt/contracts';
import { SecretBox, ServiceConfig, fromNow, networkOf, storedIn } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { currentClient, markDevice } from './current-client';

/** The kinds of account that have a password. */
export type LoginKind = 'dealer' | 'operator';

/**
 * What a client can prove to be theirs. A password proves no mailbox, since anyone can sign up
 * with any address.
 */
export interface Account {
  kind: LoginKind | 'mailbox';
  email: string;
}

/** Holds only keyed digests, so it reveals no address or network. */
@Schema(storedIn('knownClients'))
export class KnownClient {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) account!: string;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
}

export interface Client {
  /** Its device if the account knows that, and otherwise its network. */
  id: string;
  isKnown: boolean;
}

/** Remembers the browsers and networks from which an account's owner has come. */
@Injectable()
export class KnownClients {
  constructor(
    @InjectModel(KnownClient.name) private readonly records: Model<KnownClient>,
    private readonly secrets: SecretBox,
    private readonly config: ServiceConfig,
  ) {}

  /** The client of the current request, as this account sees it. */
  async identify(account: Account): Promise<Client> {
    const { device, network } = this.idsOf(account, currentClient().deviceId);
    const known = await this.records.distinct('_id', { _id: { $in: [device, network] } });
    return { id: known.includes(device) ? device : network, isKnown: known.length > 0 };
  }

  /** Call once the current client has proved these accounts, and outside any transaction. */
  async remember(...accounts: Account[]): Promise<void> {
    const deviceId = markDevice(this.config.settings.PUBLIC_URL);
    const expiresAt = fromNow(LIMITS.knownClientDays * DAY_MS);
    const writes = accounts.flatMap((account) => {
      const update = { $set: { account: this.digestOf(account), expiresAt } };
      const ids = Object.values(this.idsOf(account, deviceId));
      return ids.map((_id) => ({ updateOne: { filter: { _id }, update, upsert: true } }));
    });
    await this.records.bulkWrite(writes);
  }

  async forget(account: Account): Promise<void> {
    await this.records.deleteMany({ account: this.digestOf(account) });
  }

  private idsOf(account: Account, deviceId: string) {
    return {
      device: this.digestOf(account, `device ${deviceId}`),
      network: this.digestOf(account, `network ${networkOf(currentClient().address)}`),
    };
  }

  private digestOf({ kind, email }: Account, client = ''): string {
    return this.secrets.digest(`client:${kind}:${email} ${client}`);
  }
}
