/** Where local mode serves its mailbox and demo files. Production has nothing here. */
export const DEV_PATH = '/dev';
export const DEMO_FILES_PATH = `${DEV_PATH}/demo`;
export const SANDBOX_PATH = `${DEV_PATH}/stripe`;
