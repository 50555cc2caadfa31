import { fromCents, type DealerCaller } from '@forecourt/contracts';
import { CSV_OPENING, ServiceConfig, csvStream, type CsvCell } from '@forecourt/platform';
import { Injectable } from '@nestjs/common';
import type { Readable } from 'node:stream';
import { toPicture } from '../core/photos/photo';
import { INDEXES } from '../core/vehicle-indexes';
import { daysListed } from '../core/vehicle-views';
import type { VehicleRecord } from '../core/vehicle.record';
import { Vehicles } from '../core/vehicles.collection';

const day = (time: Date | null) => time?.toISOString().slice(0, 10);

/**
 * The headings are ones that our own feed reader knows, or safely ignores. By "Highest Price", "Days
 * Listed" and "ID" it tells that the values are to be taken exactly as they are.
 */
const COLUMNS: Record<string, (car: VehicleRecord, config: ServiceConfig) => CsvCell> = {
  VIN: (car) => car.vin,
  'Stock Number': (car) => car.stockNumber,
  Title: (car) => car.title,
  Year: (car) => car.year,
  Make: (car) => car.make,
  Model: (car) => car.model,
  Trim: (car) => car.trim,
  Price: (car) => fromCents(car.priceCents),
  'Highest Price': (car) => fromCents(car.priceMaxCents),
  Currency: (car) => car.currency,
  Odometer: (car) => car.odometer?.value,
  'Odometer Unit': (car) => car.odometer?.unit,
  Condition: (car) => car.condition,
  'Title Status': (car) => car.titleStatus,
  Status: (car) => car.sellingStatus,
  Enabled: (car) => (car.enabled ? 'yes' : 'no'),
  'Listed Date': (car) => day(car.listedAt),
  'Days Listed': daysListed,
  Offers: (car) => car.numberOfOffers,
  'Sold Price': (car) => fromCents(car.soldPriceCents),
  'Sold Date': (car) => day(car.soldAt),
  'Body Style': (car) => car.bodyStyle,
  'Exterior Color': (car) => car.exterior,
  'Interior Color': (car) => car.interior,
  Transmission: (car) => car.transmission,
  Engine: (car) => car.engine,
  'Fuel Type': (car) => car.fuelType,
  'Drive Type': (car) => car.driveType,
  Drivetrain: (car) => car.driveTrain,
  'City MPG': (car) => car.mileageCity,
  'Highway MPG': (car) => car.mileageHighway,
  'Made In': (car) => car.madeIn,
  Description: (car) => car.description,
  'Known Issues': (car) => car.knownIssues,
  Photos: (car, config) => car.photos.map((photo) => toPicture(photo, config).image.url).join('|'),
  ID: (car) => car._id,
};

@Injectable()
export class ExportService {
  constructor(
    private readonly vehicles: Vehicles,
    private readonly config: ServiceConfig,
  ) {}

  csv(caller: DealerCaller): Promise<Readable> {
    const cars = this.vehicles
      .of(caller)
      .each({ archivedBy: null }, { sort: { _id: -1 }, hint: INDEXES.newest });
    return csvStream(cars, { columns: COLUMNS, shared: this.config, opening: CSV_OPENING });
  }
}
