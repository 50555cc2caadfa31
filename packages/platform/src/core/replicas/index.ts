export { LIVE_PATH, isBrokenConnection, isRefusedUpgrade } from './replica';
export * from './replicas';
export * from './session-ids';
