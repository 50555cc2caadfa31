export const BODY_STYLES = [
  'Sedan',
  'SUV',
  'Pickup',
  'Hatchback',
  'Coupe',
  'Wagon',
  'Minivan',
] as const;

export type BodyStyle = (typeof BODY_STYLES)[number];

export interface DemoVehicle {
  vin: string;
  stockNumber: string;
  year: number;
  make: string;
  model: string;
  trim: string;
  bodyStyle: BodyStyle;
  /** In dollars. */
  price: number | null;
  miles: number;
  exterior: string;
  interior: string;
  transmission: string;
  engine: string;
  driveTrain: string;
  fuelType: string;
  description: string;
  knownIssues: string | null;
}
