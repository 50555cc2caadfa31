import { Marketplace } from './marketplace';
import { System } from './system';

export const system = System.shared();
export const market = new Marketplace(system.url);
