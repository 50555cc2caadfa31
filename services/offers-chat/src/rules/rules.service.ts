import {
  fromCents,
  toCents,
  type CarOfferRules,
  type DealerCaller,
  type OfferRules,
} from '@forecourt/contracts';
import {
  AuditTrail,
  DealershipCollection,
  Transactions,
  invalid,
  newId,
  storedIn,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { InjectModel, Prop, Schema } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { VehicleKey } from '../core/deals';
import { VehicleStates } from '../core/vehicle-states';
import { thresholdsOf, type Thresholds } from './verdict';

/** In a collection of their own, so that nothing which reads an offer can give them away. */
@Schema(storedIn('offerRules'))
export class RulesRecord implements Thresholds {
  @Prop({ type: String, required: true }) _id!: string;
  @Prop({ type: String, required: true }) businessId!: string;
  /** Null for the dealership's rules. */
  @Prop({ type: String }) vehicleId!: string | null;
  /** Both are hundredths: of a unit of money for a vehicle, and of a percent for a dealership. */
  @Prop({ type: Number }) declineBelow!: number | null;
  @Prop({ type: Number }) counterAt!: number | null;
}

const NONE: Thresholds = { declineBelow: null, counterAt: null };

const toWire = ({ declineBelow, counterAt }: Thresholds): OfferRules => ({
  declineBelow: fromCents(declineBelow),
  counterAt: fromCents(counterAt),
});

function merged(stored: Thresholds, changes: Partial<OfferRules>): Thresholds {
  const after = (rule: keyof Thresholds) => {
    const value = changes[rule];
    return value === undefined ? stored[rule] : value && toCents(value);
  };
  const [declineBelow, counterAt] = [after('declineBelow'), after('counterAt')];
  if (declineBelow !== null && counterAt !== null && counterAt < declineBelow) {
    throw invalid({ counterAt: 'The counter cannot be lower than what you decline.' });
  }
  return { declineBelow, counterAt };
}

@Injectable()
export class RulesService {
  private readonly rules: DealershipCollection<RulesRecord>;

  constructor(
    @InjectModel(RulesRecord.name) model: Model<RulesRecord>,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    private readonly vehicles: VehicleStates,
  ) {
    this.rules = new DealershipCollection(model);
  }

  async thresholdsFor(
    { businessId, vehicleId }: VehicleKey,
    askingCents: number | null,
  ): Promise<Thresholds> {
    return thresholdsOf(await this.find(businessId, vehicleId), askingCents);
  }

  async ofDealership({ businessId }: DealerCaller): Promise<OfferRules> {
    return toWire((await this.find(businessId, null)).own);
  }

  async setForDealership(caller: DealerCaller, changes: Partial<OfferRules>): Promise<OfferRules> {
    await this.set(caller, null, changes);
    return this.ofDealership(caller);
  }

  async ofVehicle(caller: DealerCaller, vehicleId: string): Promise<CarOfferRules> {
    await this.vehicles.assertOwnedBy(caller, vehicleId);
    const { own, dealership } = await this.find(caller.businessId, vehicleId);
    return { id: vehicleId, ...toWire(own), dealership: toWire(dealership) };
  }

  async setForVehicle(
    caller: DealerCaller,
    vehicleId: string,
    changes: Partial<OfferRules>,
  ): Promise<CarOfferRules> {
    const before = await this.ofVehicle(caller, vehicleId);
    return { ...before, ...toWire(await this.set(caller, vehicleId, changes)) };
  }

  /** Not scoped to a key's one vehicle, since the key also reads the dealership's rules. */
  private async find(businessId: string, vehicleId: string | null) {
    const found = await this.rules
      .of({ businessId })
      .find({ vehicleId: { $in: [vehicleId, null] } });
    const of = (id: string | null) => found.find((rules) => rules.vehicleId === id) ?? NONE;
    return { own: of(vehicleId), dealership: of(null) };
  }

  private set(caller: DealerCaller, vehicleId: string | null, changes: Partial<OfferRules>) {
    const { businessId } = caller;
    return this.transactions.run(async () => {
      const rules = merged((await this.find(businessId, vehicleId)).own, changes);
      await this.rules
        .of({ businessId })
        .upsert({ vehicleId }, { $set: rules, $setOnInsert: { _id: newId() } });
      const label = vehicleId ? "One car's rules" : "The dealership's rules";
      await this.audit.record(caller, {
        action: 'rules.changed',
        record: { id: vehicleId ?? businessId, label },
      });
      return rules;
    });
  }
}
