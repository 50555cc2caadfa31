import {
  DEFAULT_CURRENCY,
  LIMITS,
  fromSpecVehicle,
  toCents,
  type DealerCaller,
  type Vehicle,
} from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  Page,
  ServiceConfig,
  Transactions,
  anyOf,
  given,
  invalid,
  isDuplicateKey,
  notFound,
  type FindOptions,
  type ListQuery,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { isPlaceholder } from '../feeds/reader';
import type { Photo } from '../photos/photo';
import type { SpecListQuery, VehicleFilter, VehicleForm } from './inventory.inputs';
import { matchingSearch } from './search-terms';
import { toVehicle } from './vehicle-views';
import { newVehicle, type VehicleContent } from './vehicle.record';
import { Vehicles } from './vehicles.collection';

const VIN_TAKEN = 'You already list a car with this VIN.';

@Injectable()
export class InventoryService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    private readonly config: ServiceConfig,
  ) {}

  async list(
    caller: DealerCaller,
    list: ListQuery<VehicleFilter>,
    fields?: FindOptions['select'],
  ): Promise<Page<Vehicle>> {
    const { id, q, sellingStatus, enabled, archived } = list.filter;
    const filter = given({
      _id: anyOf(id),
      searchTerms: matchingSearch(q),
      sellingStatus,
      enabled,
      archivedBy: archived ? { $ne: null } : null,
    });
    const page = await this.vehicles.of(caller).page(filter, list, fields);
    return page.map((car) => toVehicle(car, this.config));
  }

  async numberedPage(caller: DealerCaller, query: SpecListQuery): Promise<Page<Vehicle>> {
    const limit = LIMITS.specListPage;
    const skip = (query.page - 1) * limit;
    // The marketplace has no auctions, so no car is in the one that was asked for.
    if (query.auctionId) return new Page([], skip, 0);
    return this.list(caller, { sort: { _id: -1 }, skip, limit, filter: { archived: false } });
  }

  async get(caller: DealerCaller, vehicleId: string): Promise<Vehicle> {
    const car = await this.vehicles.of(caller).findOne({ _id: vehicleId });
    if (!car) throw notFound('vehicle');
    return toVehicle(car, this.config);
  }

  async create(caller: DealerCaller, form: VehicleForm, photos: Photo[]): Promise<Vehicle> {
    const { priceMinRange, priceMaxRange } = form;
    if (priceMaxRange && priceMaxRange < priceMinRange) {
      throw invalid({ priceMaxRange: 'priceMaxRange must not be below priceMinRange.' });
    }
    const content: VehicleContent = {
      ...fromSpecVehicle(form),
      // Two cars marked "N/A" are not one car.
      vin: form.VIN && !isPlaceholder(form.VIN) ? form.VIN.toUpperCase() : null,
      priceCents: toCents(priceMinRange) || null,
      currency: DEFAULT_CURRENCY,
      photos,
    };
    const record = {
      ...newVehicle(content),
      priceMaxCents: toCents(priceMaxRange ?? 0) || null,
      enabled: form.enabledStatus === 1,
      lockedFields: typedFields(content),
    };

    try {
      const car = await this.transactions.run(async () => {
        await this.audit.record(caller, {
          action: 'vehicle.created',
          record: { id: record._id, label: record.title },
        });
        return this.vehicles.of(caller).insert(record);
      });
      return toVehicle(car, this.config);
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      throw new AppError(409, 'vin_taken', VIN_TAKEN, { VIN: VIN_TAKEN });
    }
  }
}

function typedFields(content: VehicleContent): (keyof VehicleContent)[] {
  const isTyped = (field: keyof VehicleContent) => {
    if (field === 'photos') return content.photos.length > 0;
    // A currency belongs to its price.
    return content[field === 'currency' ? 'priceCents' : field] !== null;
  };
  return (Object.keys(content) as (keyof VehicleContent)[]).filter(isTyped);
}
