import type { VehicleDetails } from '@forecourt/contracts';

type Named = Pick<VehicleDetails, 'year' | 'make' | 'model' | 'trim'>;

/** The title of a car whose file gives it none. */
export function composeTitle({ year, make, model, trim }: Named): string {
  return [year, make, model, trim].filter(Boolean).join(' ');
}
