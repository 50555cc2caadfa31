export { FEED_VEHICLES, GROUP_VEHICLES, LOT_VEHICLES } from './catalogue';
export type { DemoVehicle } from './demo-vehicle';
export { demoFeedCsv } from './feed-csv';
export { drawVehicle, PICTURES_PER_VEHICLE } from './pictures/draw-vehicle';
