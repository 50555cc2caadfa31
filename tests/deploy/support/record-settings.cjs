// Loaded ahead of a process, to note every setting that it declares, with its default.
const { appendFileSync } = require('node:fs');
const { join } = require('node:path');

const envalid = require(join(process.cwd(), 'node_modules/envalid/dist/envalid.js'));
const { cleanEnv } = envalid;

envalid.cleanEnv = (environment, specs, options) => {
  const lines = Object.entries(specs).map(([name, spec]) => {
    const declared = { name, isRequired: !('default' in spec), fallback: spec.default };
    return `${JSON.stringify(declared)}\n`;
  });
  appendFileSync(process.env.SETTINGS_RECORD, lines.join(''));
  return cleanEnv(environment, specs, options);
};
