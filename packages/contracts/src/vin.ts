/** A decoded VIN, under the specification's names. What the decoder does not know is null. */
export interface VinSpecification {
  year: string | null;
  make: string | null;
  model: string | null;
  trim_level: string | null;
  fuel_type: string | null;
  transmission: string | null;
  engine: string | null;
  /** Such as "31 miles/gallon". */
  highway_mileage: string | null;
  city_mileage: string | null;
  made_in: string | null;
  style: string | null;
  drive_type: string | null;
}

export interface DecodedVin {
  vin: string;
  specification: VinSpecification;
  /** Sentences for the dealer, such as a failed check digit. None stops a car being saved. */
  warnings: string[];
}

/** A VIN as it is stored and compared. */
export const tidyVin = (typed: string) => typed.trim().toUpperCase();
