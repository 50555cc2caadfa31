import type { Picture } from '@forecourt/contracts';
import type { ReactNode } from 'react';
import { Gallery } from './Gallery';
import './vehicle.css';
import { VehicleFacts, type DescribedVehicle } from './VehicleFacts';

interface Props {
  vehicle: DescribedVehicle & { pictures: Picture[] };
  /** What the reader came to do. It sits beside the photos, or under them on a phone. */
  children: ReactNode;
}

export function VehicleLayout({ vehicle, children }: Props) {
  return (
    <div className="vehicle-layout">
      <Gallery pictures={vehicle.pictures} title={vehicle.title} />
      <div className="stack vehicle-aside">{children}</div>
      <VehicleFacts vehicle={vehicle} />
    </div>
  );
}
