import { DataFolder } from './data-folder';
import { readLocalSettings } from './settings';
import { startMongo } from './stores';
import { Supervisor } from './supervisor';

/** Runs local mode's MongoDB with no service on it, and hands `use` the settings that lead there. */
export async function withLocalDatabase(
  use: (environment: NodeJS.ProcessEnv) => Promise<void>,
): Promise<void> {
  const settings = readLocalSettings();
  const folder = await DataFolder.claim(settings.dataDir);
  const supervisor = new Supervisor(folder);
  try {
    console.log(`Starting local mode's MongoDB on ${settings.dataDir}…`);
    await use({
      ...process.env,
      FORECOURT_MODE: 'local',
      MONGO_URL: await startMongo(settings, folder, supervisor),
      UPLOADS_DIR: folder.subfolder('uploads'),
      ENCRYPTION_KEY: folder.secrets().ENCRYPTION_KEY,
    });
  } finally {
    await supervisor.stopAll();
    folder.release();
  }
}
