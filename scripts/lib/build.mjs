import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, filesAt, run, say, stamp, stop } from './workspace.mjs';

const foldersIn = (parent) => readdirSync(join(ROOT, parent)).map((name) => join(parent, name));

export const sourcesOf = (workspace) =>
  filesAt(join(workspace, 'src')).filter((file) => !/\.test\.ts$|\/testing\//.test(file));

const TOOLING = ['package-lock.json', '.swcrc', 'scripts/lib/build.mjs'];
const CONTRACTS = 'packages/contracts';

export const SERVERS = ['gateway', ...foldersIn('packages'), ...foldersIn('services')];

/** Builds what has changed. Types are checked by `npm run check:types`, not here. */
export async function buildIfNeeded() {
  for (const workspace of SERVERS) await compileIfNeeded(workspace);
  await buildOnce('portal', portalInputs(), bundle);
}

/** Answers whether it had changed. If it does not compile, its last build is left as it was. */
export const compileIfNeeded = (workspace) => buildOnce(workspace, sourcesOf(workspace), compile);

async function buildOnce(workspace, inputs, build) {
  const built = stamp(join(workspace, 'dist/.built'), [...TOOLING, ...inputs]);
  if (built.isCurrent || inputs.length === 0) return false;
  say(`Building ${workspace}…`);
  await build(workspace);
  built.write();
  return true;
}

function portalInputs() {
  const entries = ['index.html', 'shop.html', 'ops.html', 'vite.config.ts', 'public'];
  return [
    ...sourcesOf('portal'),
    ...sourcesOf(CONTRACTS),
    ...entries.map((name) => join('portal', name)),
  ];
}

async function compile(workspace) {
  const { transformFile } = await import('@swc/core');
  const outputs = await Promise.all(
    sourcesOf(workspace)
      .filter((source) => source.endsWith('.ts'))
      .map(async (source) => {
        const { code } = await transformFile(join(ROOT, source), {
          swcrc: false,
          configFile: join(ROOT, '.swcrc'),
        });
        return [source.replace('/src/', '/dist/').replace(/\.ts$/, '.js'), code];
      }),
  );
  if (workspace === CONTRACTS) {
    outputs.push(...(await schemaFiles()));
  }

  rmSync(join(ROOT, workspace, 'dist'), { recursive: true, force: true });
  for (const [path, content] of outputs) {
    mkdirSync(dirname(join(ROOT, path)), { recursive: true });
    writeFileSync(join(ROOT, path), content);
  }
}

/** The schemas of answers, internal calls and events come from the types that the code is checked against. */
async function schemaFiles() {
  const { createGenerator } = await import('ts-json-schema-generator');
  const generatorFor = (file, options) =>
    createGenerator({
      path: join(ROOT, CONTRACTS, 'src', file),
      skipTypeCheck: true,
      topRef: false,
      // Later releases add fields, which a client generated from this must tolerate.
      additionalProperties: true,
      ...options,
    });
  const answers = JSON.stringify(
    generatorFor('wire-types.ts').createSchema('WireTypes').definitions,
  );
  const internal = generatorFor('{events,internal-calls}.ts', { expose: 'none', jsDoc: 'none' });
  const calls = Object.entries(internal.createSchema('InternalCalls').properties);
  const inputs = {
    calls: Object.fromEntries(calls.map(([name, call]) => [name, call.properties.input])),
    events: internal.createSchema('Events').properties,
  };
  return [
    ['wire-schemas.json', answers.replaceAll('#/definitions/', '#/components/schemas/')],
    ['internal-schemas.json', JSON.stringify(inputs)],
  ].map(([name, content]) => [join(CONTRACTS, 'dist', name), content]);
}

function bundle(workspace) {
  const options = { cwd: join(ROOT, workspace), stdio: ['ignore', 2, 2] };
  if (!run('npm', ['exec', '--no', '--', 'vite', 'build', '--logLevel', 'warn'], options)) {
    stop('The portal did not build. Mend what is reported above.');
  }
}
