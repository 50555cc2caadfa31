import { readFileSync } from 'node:fs';

type InputSchemas = Record<'calls' | 'events', Record<string, object>>;

/** The JSON Schema of every call's input and every event, which the build makes from their types. */
export function readInputSchemas(): InputSchemas {
  const path = require.resolve('@forecourt/contracts/dist/internal-schemas.json');
  return JSON.parse(readFileSync(path, 'utf8')) as InputSchemas;
}
