export { FEED_VEHICLES, GROUP_VEHICLES, DEALER_VEHICLES } from './inventory';
export type { DemoVehicle } from './demo-vehicle';
export { demoFeedCsv } from './feed-csv';
export { drawVehicle, PICTURES_PER_VEHICLE } from './pictures/draw-vehicle';
