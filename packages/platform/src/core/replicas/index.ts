export { LIVE_PATH, REPLICA_HEADER, isBrokenConnection, isRefusedUpgrade } from './replica';
export * from './replicas';
export * from './session-ids';
