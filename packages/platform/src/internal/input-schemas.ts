import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

type InputSchemas = Record<'calls' | 'events', Record<string, object>>;

/** The JSON Schema of every call's input and every event, which the build makes from their types. */
export function readInputSchemas(): InputSchemas {
  const path = join(dirname(require.resolve('@forecourt/contracts')), 'internal-schemas.json');
  return JSON.parse(readFileSync(path, 'utf8')) as InputSchemas;
}
