import type { DealerCaller, Vehicle } from '@forecourt/contracts';
import {
  AppError,
  AuditTrail,
  PHOTO_FIELD,
  ServiceConfig,
  Transactions,
  beforeDeadline,
  notFound,
  overLimit,
  readInput,
} from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { isDeepStrictEqual } from 'node:util';
import { toVehicle } from '../core/vehicle-views';
import { Vehicles } from '../core/vehicles.collection';
import { VehicleEvents } from '../core/vehicle-events';
import type { Photo } from '../core/photos/photo';
import { PhotoCleanup } from '../core/photos/photo-cleanup';
import { appended, countOfPhotos, reordered, without, type PhotoEdit } from './photo-edits';
import { PhotoUploads, TOO_MANY_PHOTOS } from './photo-uploads';
import { NewPhotosForm } from './photos.inputs';

@Injectable()
export class PhotosService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly uploads: PhotoUploads,
    private readonly cleanup: PhotoCleanup,
    private readonly transactions: Transactions,
    private readonly audit: AuditTrail,
    private readonly vehicleEvents: VehicleEvents,
    private readonly config: ServiceConfig,
  ) {}

  /** Saves every usable photo of the request, and only then fails for those that were not. */
  async add(caller: DealerCaller, vehicleId: string, request: FastifyRequest) {
    // Before the upload is read, so that nothing is decoded or stored for someone else's car.
    await beforeDeadline(this.find(caller, vehicleId));

    const { vehicle, keys, failure } = await this.uploads.receiveUsable(request, async (form) => {
      const { clientId } = readInput(NewPhotosForm, form.fields);
      const { vehicle, keys, withoutRoom } = await this.change(caller, vehicleId, (photos) =>
        appended(photos, form.uploads, clientId),
      );
      const noRoom = withoutRoom.map(({ fileName }) => `"${fileName}"`).join(', ');
      const refusals = [...form.refusals];
      if (noRoom) refusals.push(overLimit(`There is no room for ${noRoom}. ${TOO_MANY_PHOTOS}`));
      const failure = asOneError(refusals, form.uploads.length - withoutRoom.length);
      return { pictures: vehicle.pictures, vehicle, keys, failure };
    });
    if (failure) throw failure;
    return { vehicle, keys };
  }

  async remove(caller: DealerCaller, vehicleId: string, keys: string[]): Promise<Vehicle> {
    return (await this.change(caller, vehicleId, (photos) => without(photos, keys))).vehicle;
  }

  async reorder(caller: DealerCaller, vehicleId: string, keys: string[]): Promise<Vehicle> {
    return (await this.change(caller, vehicleId, (photos) => reordered(photos, keys))).vehicle;
  }

  private change<Edit extends PhotoEdit>(
    caller: DealerCaller,
    vehicleId: string,
    edit: (photos: Photo[]) => Edit,
  ): Promise<Edit & { vehicle: Vehicle }> {
    return this.transactions.runSerialized(vehicleId, async () => {
      const car = await this.find(caller, vehicleId);
      const edited = edit(car.photos);
      const { photos, summary } = edited;
      if (isDeepStrictEqual(photos, car.photos)) {
        return { ...edited, vehicle: toVehicle(car, this.config) };
      }

      const saved = await this.vehicles.of(caller).update(
        { _id: vehicleId },
        {
          $set: { photos, photoCount: photos.length, updatedAt: new Date() },
          $addToSet: { lockedFields: 'photos' },
          $inc: { version: 1 },
        },
      );
      if (!saved) throw notFound('vehicle');
      await this.vehicleEvents.announce(caller, 'dealer', [
        { type: 'vehicle.updated', car: saved },
      ]);
      await this.cleanup.release(car.photos.filter((photo) => !photos.includes(photo)));
      await this.audit.record(caller, {
        action: 'vehicle.photos_changed',
        record: { id: vehicleId, label: car.title },
        detail: summary,
      });
      return { ...edited, vehicle: toVehicle(saved, this.config) };
    });
  }

  private async find(caller: DealerCaller, vehicleId: string) {
    const car = await this.vehicles.of(caller).findOne({ _id: vehicleId });
    if (!car) throw notFound('vehicle');
    return car;
  }
}

function asOneError(refusals: AppError[], saved: number): AppError | undefined {
  const [first] = refusals;
  if (!first) return undefined;
  const sentences = refusals.map(({ message }) => message);
  if (saved > 0) sentences.push(`Saved the other ${countOfPhotos(saved)}.`);
  const message = sentences.join(' ');
  return new AppError(first.status, first.code, message, { [PHOTO_FIELD]: message });
}
