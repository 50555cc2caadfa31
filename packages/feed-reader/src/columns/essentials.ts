import type { Meaning } from './vocabulary';

interface Meanings {
  has(meaning: Meaning): boolean;
}

export function identifiesVehicles(meanings: Meanings): boolean {
  return meanings.has('vin') || meanings.has('stockNumber') || meanings.has('ownId');
}

export function namesVehicles(meanings: Meanings): boolean {
  return (['make', 'model', 'title', 'name'] as const).some((meaning) => meanings.has(meaning));
}

export function hasEssentials(meanings: Meanings): boolean {
  return (identifiesVehicles(meanings) || meanings.has('plate')) && namesVehicles(meanings);
}
