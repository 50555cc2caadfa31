import { PROCESSES } from '../../packages/cli/src/processes';

export const PROCESS_NAMES = Object.keys(PROCESSES);
