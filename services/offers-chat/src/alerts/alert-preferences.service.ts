import type { AlertPreferences, DealerCaller } from '@forecourt/contracts';
import { AuditTrail, DealershipCollection, Transactions } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { AlertPreferencesRecord } from './alert.records';

const DEFAULTS: AlertPreferences = {
  offers: true,
  moves: true,
  expiries: true,
  messages: true,
  colleagues: false,
};

const withDefaults = (choices?: AlertPreferencesRecord | null) => ({
  ...DEFAULTS,
  ...choices?.chosen,
});
const idOf = ({ businessId, personId }: DealerCaller) => `${businessId}:${personId}`;

@Injectable()
export class AlertPreferencesService {
  private readonly choices: DealershipCollection<AlertPreferencesRecord>;

  constructor(
    @InjectModel(AlertPreferencesRecord.name) model: Model<AlertPreferencesRecord>,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
  ) {
    this.choices = new DealershipCollection(model);
  }

  async read(caller: DealerCaller): Promise<AlertPreferences> {
    return withDefaults(await this.choices.of(caller).findOne({ _id: idOf(caller) }));
  }

  change(caller: DealerCaller, wanted: Partial<AlertPreferences>): Promise<AlertPreferences> {
    return this.transactions.run(async () => {
      const before = await this.read(caller);
      const names = Object.keys(DEFAULTS) as (keyof AlertPreferences)[];
      const changed = names.filter((name) => wanted[name] === !before[name]);
      if (changed.length === 0) return before;

      const { personId } = caller;
      const chosen = changed.map((name) => [`chosen.${name}`, !before[name]] as const);
      const saved = await this.choices
        .of(caller)
        .upsert({ _id: idOf(caller) }, { $set: { personId, ...Object.fromEntries(chosen) } });
      await this.audit.record(caller, {
        action: 'person.alerts_changed',
        record: { id: personId, label: 'Mail alerts' },
        detail: changed.map((name) => `Turned ${name} ${before[name] ? 'off' : 'on'}.`).join(' '),
      });
      return withDefaults(saved);
    });
  }

  async ofTeam(businessId: string): Promise<(personId: string) => AlertPreferences> {
    const all = await this.choices.of({ businessId }).find({});
    return (personId) => withDefaults(all.find((choices) => choices.personId === personId));
  }
}
