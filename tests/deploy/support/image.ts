import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { delimiter, join, posix, relative } from 'node:path';
import { ROOT } from '../../support/system';
import { findNode, run } from './tools';

const linesOf = (file) =>
  readFileSync(join(ROOT, file), 'utf8')
    .replaceAll('\\\n', '')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));

/** Docker matches a pattern from the root of the context, unlike git. */
function toRegExp(pattern) {
  if (/[!?[\\]/.test(pattern)) throw new Error(`The replay cannot read the pattern ${pattern}`);
  const parts = { '**/': '(.*/)?', '*': '[^/]*', '.': '\\.' };
  return new RegExp(`^${pattern.replace(/\*\*\/|[*.]/g, (part) => parts[part])}$`);
}

export function isInBuildContext(path) {
  return !IGNORED.some((pattern) => pattern.test(path));
}

const IGNORED = linesOf('.dockerignore').map(toRegExp);

/** One stage of the build, with a folder in place of its file system. */
class Stage {
  env = {};
  workdir = '/';

  constructor(
    readonly root,
    readonly nodeFolder,
    readonly earlier,
  ) {}

  get cwd() {
    return this.pathOf('.');
  }

  get PATH() {
    return this.nodeFolder + delimiter + process.env.PATH;
  }

  pathOf(path) {
    return join(this.root, posix.resolve(this.workdir, path));
  }

  WORKDIR(path) {
    this.workdir = path;
    mkdirSync(this.cwd, { recursive: true });
  }

  ENV(pairs) {
    Object.assign(this.env, Object.fromEntries(pairs.split(' ').map((pair) => pair.split('='))));
  }

  COPY(words) {
    const [, stage, source, target] = /^(?:--from=(\w+) )?([^-]\S*) (\S+)$/.exec(words);
    const from = stage ? this.earlier[stage].pathOf(source) : join(ROOT, source);
    const filter = (path) => Boolean(stage) || isInBuildContext(relative(ROOT, path));
    cpSync(from, this.pathOf(target), { recursive: true, verbatimSymlinks: true, filter });
  }

  async RUN(script) {
    // The two things that need a container: absolute paths, and the base image's user.
    const local = script
      .replaceAll(' /', ` ${this.root}/`)
      .replace('-o node -g node', `-o ${process.getuid()} -g ${process.getgid()}`);
    // npm keeps the registry and the cache that it has here, but not what `npm run` passed down.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(NODE_ENV|npm_(?!config_(registry|cache|userconfig)$).*)$/.test(name),
    );
    const env = { ...Object.fromEntries(inherited), npm_config_prefer_offline: 'true' };
    await run('sh', ['-c', local], {
      cwd: this.cwd,
      env: { ...env, ...this.env, PATH: this.PATH },
    });
  }

  USER(user) {
    this.user = user;
  }

  EXPOSE(port) {
    this.port = port;
  }

  ENTRYPOINT(json) {
    this.entrypoint = JSON.parse(json);
  }

  CMD(json) {
    this.args = JSON.parse(json);
  }
}

/** Follows the Dockerfile's own steps in `folder`, and answers its last stage. */
export async function replayDockerfile(folder) {
  const stages = {};
  let stage;
  for (const line of linesOf('Dockerfile')) {
    const [, instruction, rest] = /^([A-Z]+) (.*)$/.exec(line);
    if (instruction === 'FROM') {
      const [, major, name = 'image'] = /^node:(\d+)\S*(?: AS (\w+))?$/.exec(rest);
      stage = stages[name] = new Stage(join(folder, name), await findNode(major), stages);
    } else if (instruction in stage) {
      await stage[instruction](rest);
    } else {
      throw new Error(`The replay does not know ${instruction}`);
    }
  }
  return stage;
}
