export { FEED_CARS, GROUP_CARS, LOT_CARS } from './catalogue';
export type { DemoCar } from './demo-car';
export { demoFeedCsv } from './feed-csv';
export { drawCar, PICTURES_PER_CAR } from './pictures/draw-car';
