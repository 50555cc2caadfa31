// An imported vehicle's label puts an I first. A square code may hold more fields beside the VIN.
const VIN_IN_BARCODE = /(?<![A-Z\d])I?([A-HJ-NPR-Z\d]{17})(?![A-Z\d])/;

export function vinInBarcode(text: string): string | undefined {
  return VIN_IN_BARCODE.exec(text.toUpperCase())?.[1];
}
