import type { Listing, VehicleDetails } from '@forecourt/contracts';
import { formatMiles, joinFacts } from '../format';
import { CONDITION_LABELS, TITLE_STATUS_LABELS } from './labels';
import './vehicle.css';

export type DescribedVehicle = VehicleDetails & Pick<Listing, 'titleStatus'>;

function specificationOf(vehicle: DescribedVehicle) {
  const { condition, titleStatus, mileageCity, mileageHighway } = vehicle;
  return Object.entries({
    Year: vehicle.year,
    Make: vehicle.make,
    Model: vehicle.model,
    Trim: vehicle.trim,
    Mileage: formatMiles(vehicle.odometer),
    Condition: condition && CONDITION_LABELS[condition],
    'Title status': titleStatus && TITLE_STATUS_LABELS[titleStatus],
    Body: vehicle.bodyStyle,
    Engine: vehicle.engine,
    Transmission: vehicle.transmission,
    Drivetrain: vehicle.driveTrain,
    'Drive type': vehicle.driveType,
    Fuel: vehicle.fuelType,
    MPG: joinFacts(
      mileageCity !== null && `${mileageCity} city`,
      mileageHighway !== null && `${mileageHighway} hwy`,
    ),
    Exterior: vehicle.exterior,
    Interior: vehicle.interior,
    'Made in': vehicle.madeIn,
    'Stock number': vehicle.stockNumber,
    VIN: vehicle.vin,
  }).filter(([, value]) => Boolean(value));
}

export function Specification({ vehicle }: { vehicle: DescribedVehicle }) {
  return (
    <dl className="specification">
      {specificationOf(vehicle).map(([name, value]) => (
        <div key={name} data-name={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The specification, description and known issues, leaving out whatever is unknown. */
export function VehicleFacts({ vehicle }: { vehicle: DescribedVehicle }) {
  return (
    <div className="stack vehicle-facts">
      {specificationOf(vehicle).length > 0 && (
        <section className="panel stack">
          <h2>Specification</h2>
          <Specification vehicle={vehicle} />
        </section>
      )}
      <Prose heading="Description" text={vehicle.description} />
      <Prose heading="Known issues" text={vehicle.knownIssues} />
    </div>
  );
}

function Prose({ heading, text }: { heading: string; text: string | null }) {
  if (!text) return null;
  return (
    <section className="panel prose">
      <h2>{heading}</h2>
      <p>{text}</p>
    </section>
  );
}
