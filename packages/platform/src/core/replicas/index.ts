export { LIVE_PATH, REPLICA_HEADER, isRefusedUpgrade } from './replica';
export * from './replicas';
export * from './session-ids';
