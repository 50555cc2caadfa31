import {
  toCents,
  type DealerCaller,
  type DeletedVehicle,
  type LockableField,
  type RelistReason,
  type Vehicle,
} from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  ServiceConfig,
  Transactions,
  conflict,
  readInput,
  SeenVersion,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import type { Upload } from '../photos/photo-uploads';
import { VehicleEvents, asCreated } from '../core/vehicle-events';
import {
  edit,
  relist,
  remove,
  restore,
  sell,
  setEnabled,
  type Edit,
  type Rule,
} from '../core/vehicle-changes';
import type { VehicleDraft } from './vehicle-drafts';
import { CarWriter } from '../core/car-writer';
import { release } from '../core/field-locks';
import { withTitleFollowing } from './read-edit';
import { toVehicle } from '../core/vehicle-views';
import { newVehicle, type VehicleContent, type VehicleRecord } from '../core/vehicle.record';
import { Vehicles } from '../core/vehicles.collection';

type EditReader = (body: Record<string, unknown>, car: Vehicle) => Edit;

/** What a dealer does to one car. */
@Injectable()
export class InventoryService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly writer: CarWriter,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    private readonly vehicleEvents: VehicleEvents,
    private readonly config: ServiceConfig,
  ) {}

  async create(caller: DealerCaller, draft: VehicleDraft, uploads: Upload[]): Promise<Vehicle> {
    const record = recordOf(draft, uploads);
    const insert = this.transactions.run(async () => {
      const earlier = await this.madeEarlier(caller, record.submission);
      if (earlier) return earlier;
      await this.writer.refuseTakenDownVin({ ...record, businessId: caller.businessId });
      await this.audit.record(caller, {
        action: 'vehicle.created',
        record: { id: record._id, label: record.title },
      });
      await this.vehicleEvents.announce(caller, 'dealer', [asCreated(record)]);
      return this.vehicles.of(caller).insert(record);
    });
    return toVehicle(await this.writer.refusingTakenVin(caller, insert), this.config);
  }

  update(
    caller: DealerCaller,
    vehicleId: string,
    read: EditReader,
    body: unknown = {},
  ): Promise<Vehicle> {
    const { version } = readInput(SeenVersion, body);
    return this.change(caller, vehicleId, (car) => {
      if (version !== undefined && version !== car.version) {
        throw conflict(
          'vehicle_changed',
          'This car has changed since you opened it. Look at it again.',
        );
      }
      const wanted = read(body as Record<string, unknown>, toVehicle(car, this.config));
      return edit(car, withTitleFollowing(wanted, car));
    });
  }

  setEnabled(caller: DealerCaller, vehicleId: string, enabled: boolean): Promise<Vehicle> {
    return this.change(caller, vehicleId, (car) => setEnabled(car, enabled));
  }

  async remove(caller: DealerCaller, vehicleId: string): Promise<DeletedVehicle> {
    const { archivedBy } = await this.writer.change(caller, vehicleId, remove);
    return { _id: vehicleId, archived: archivedBy === 'dealer' };
  }

  restore(caller: DealerCaller, vehicleId: string): Promise<Vehicle> {
    return this.change(caller, vehicleId, restore);
  }

  sell(caller: DealerCaller, vehicleId: string, price: number): Promise<Vehicle> {
    return this.change(caller, vehicleId, (car) => sell(car, toCents(price)));
  }

  relist(caller: DealerCaller, vehicleId: string, reason: RelistReason): Promise<Vehicle> {
    return this.change(caller, vehicleId, (car) => relist(car, reason));
  }

  async release(caller: DealerCaller, vehicleId: string, fields: LockableField[]) {
    try {
      return await this.change(caller, vehicleId, (car) => release(car, fields));
    } catch (error) {
      if (!(error instanceof AppError) || error.code !== 'vin_taken') throw error;
      const message =
        'Another of your cars now has the VIN that the feed gave this one, so nothing was released.';
      throw new AppError(409, error.code, message, undefined, {
        vehicleId: error.toBody().vehicleId,
      });
    }
  }

  private async change(caller: DealerCaller, vehicleId: string, rule: Rule): Promise<Vehicle> {
    return toVehicle(await this.writer.change(caller, vehicleId, rule), this.config);
  }

  private async madeEarlier(caller: DealerCaller, submission: VehicleRecord['submission']) {
    if (!submission) return null;
    const car = await this.vehicles
      .of(caller)
      .findOne({ 'submission.clientId': submission.clientId });
    if (car && car.submission?.digest !== submission.digest) {
      const message = 'This form has already been saved, with other values. Edit that car instead.';
      throw new AppError(409, 'client_id_used', message, undefined, { vehicleId: car._id });
    }
    return car;
  }
}

function recordOf(draft: VehicleDraft, uploads: Upload[]): Omit<VehicleRecord, 'businessId'> {
  const { sent, priceMaxCents, titleStatus, enabled } = draft;
  const { clientId } = sent;
  const content: VehicleContent = { ...draft.content, photos: uploads.map(({ photo }) => photo) };
  const digest = createHash('sha256')
    .update(JSON.stringify([sent, uploads.map((upload) => upload.digest)]))
    .digest('base64url');
  return {
    ...newVehicle(content),
    priceMaxCents,
    titleStatus,
    enabled,
    lockedFields: typedFields(content),
    submission: clientId ? { clientId, digest } : null,
  };
}

function typedFields(content: VehicleContent): (keyof VehicleContent)[] {
  const isTyped = (field: keyof VehicleContent) => {
    if (field === 'photos') return content.photos.length > 0;
    // A currency belongs to its price.
    return content[field === 'currency' ? 'priceCents' : field] !== null;
  };
  return (Object.keys(content) as (keyof VehicleContent)[]).filter(isTyped);
}
