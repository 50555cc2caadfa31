// Each command is run with no usable settings, so it declares them and stops.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PROCESS_NAMES } from '../support/process-names';
import { FORECOURT, ROOT, launch, temporaryFolder } from '../support/system';
import { declaredIn, recordingTo } from './support/declared-settings';
import { READ_BY_LIBRARIES } from './support/operator-settings';

jest.setTimeout(300_000);

const COMMANDS = ['backup none', 'restore none', 'migrate', 'doctor', 'create-plans', 'start'];
const UNUSABLE = { MONGO_URL: 'none', INTERNAL_TOKEN: 'none', PORT: 'none', SMTP_URL: 'none' };
const GROUPS = { All: PROCESS_NAMES, Services: PROCESS_NAMES.filter((name) => name !== 'gateway') };

let folder, declared, documented;

function readManual() {
  const manual = readFileSync(join(ROOT, 'docs/operations.md'), 'utf8');
  const rows = manual.split('\n').filter((line) => /^\| `[A-Z][A-Z\d_]+`/.test(line));
  return rows.flatMap((line) => {
    const [, names, readers, , fallback] = line.split('|').map((cell) => cell.trim());
    const readBy = readers.split(', ').flatMap((reader) => GROUPS[reader] ?? reader);
    return names.match(/[A-Z\d_]+/g).map((name) => ({ name, readBy, fallback }));
  });
}

beforeAll(async () => {
  [folder, declared, documented] = [temporaryFolder(), [], readManual()];
  for (const command of [...PROCESS_NAMES.map((name) => `serve ${name}`), ...COMMANDS]) {
    const file = join(folder, command);
    const run = launch([...FORECOURT, ...command.split(' ')], {
      ...UNUSABLE,
      ...recordingTo(file),
    });
    expect([command, await run.exited]).toEqual([command, 1]);
    const reader = command.replace('serve ', '');
    declared.push(...declaredIn(file).map((setting) => ({ ...setting, reader })));
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

const namesOf = (settings) => [...new Set(settings.map(({ name }) => name))].sort();
const ofLibraries = Object.values(READ_BY_LIBRARIES).flat();

test('the manual has every setting, and no other', () => {
  const read = [...declared, ...ofLibraries.map((name) => ({ name }))];
  expect(namesOf(documented)).toEqual(namesOf(read));
});

test.each(PROCESS_NAMES)('it names the settings that %s reads', (process) => {
  const claimed = documented.filter(
    ({ name, readBy }) => readBy.includes(process) && !ofLibraries.includes(name),
  );
  expect(namesOf(claimed)).toEqual(namesOf(declared.filter(({ reader }) => reader === process)));
});

test('it gives the defaults of the processes', () => {
  const wordsFor = ({ name, isRequired, fallback }) => {
    if (isRequired) return 'Required';
    if (fallback === undefined || fallback.length === 0) return 'None';
    if (name === 'RATE_LIMITS') return fallback ? 'on' : 'off';
    return String(fallback).replace(/^http:\/\/[a-z-]+:/, 'http://<process>:');
  };
  const wrong = declared.filter((setting) => {
    const row = documented.find(
      ({ name, readBy }) => name === setting.name && readBy.includes(setting.reader),
    );
    return row && row.fallback.replaceAll('`', '') !== wordsFor(setting);
  });
  expect(wrong).toEqual([]);
});
