import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LOOPBACK, choosePort, loopbackUrl } from '../../../packages/cli/src/local/ports';
import { eventually } from '../../support/eventually';
import { PROCESS_NAMES } from '../../support/process-names';
import { launch } from '../../support/system';
import { addressesIn } from './addresses';
import { declaredIn, recordingTo } from './declared-settings';

/**
 * Runs the containers of a plan as plain processes from the replayed image. Only what a container
 * would keep apart is changed: hosts and ports become loopback ports, and volumes become folders.
 */
export class Deployment {
  /** From `composePlan` or `Manifests.plan`. */
  plan;
  running = {};

  constructor(
    readonly image,
    readonly stores,
    readonly folder,
    readonly ports,
  ) {}

  static async prepare(image, stores, folder) {
    const ports = {};
    for (const name of PROCESS_NAMES)
      ports[name] = { 3000: await choosePort(), 3001: await choosePort() };
    mkdirSync(folder);
    return new Deployment(image, stores, folder, ports);
  }

  get url() {
    return this.urlOf('gateway', 3000);
  }

  urlOf(name, port) {
    return loopbackUrl(this.ports[name][port]);
  }

  /** Where a container's path is: in a volume if one is mounted there, and else in the image. */
  pathOf(name, path) {
    const mount = Object.entries(this.plan.container(name).mounts).find(([target]) =>
      `${path}/`.startsWith(`${target}/`),
    );
    if (!mount) return this.image.pathOf(path);
    const [target, volume] = mount;
    const folder = join(this.folder, volume ?? join(name, target));
    mkdirSync(folder, { recursive: true });
    return join(folder, path.slice(target.length));
  }

  /** The container's own settings, as this machine must have them. */
  settingsOf(name) {
    const given = { ...this.image.env, ...this.plan.container(name).env };
    const env = { ...given, TMPDIR: '/tmp' };
    for (const [setting, value] of Object.entries(env)) {
      if (value.startsWith('/')) env[setting] = this.pathOf(name, value);
      if (setting in this.stores) {
        env[setting] = value.replace(new URL(value).host, new URL(this.stores[setting]).host);
      }
    }
    return env;
  }

  environmentOf(name) {
    const env = this.settingsOf(name);
    for (const [setting, url] of addressesIn(env)) {
      env[setting] = this.urlOf(this.plan.processAt(url), url.port);
    }
    const own = this.ports[name];
    if (own) {
      Object.assign(env, { HOST: LOOPBACK, PORT: `${own[3000]}`, INTERNAL_PORT: `${own[3001]}` });
      env.METRICS_PORT &&= `${own[env.METRICS_PORT]}`;
    }
    return { ...env, ...recordingTo(join(this.folder, `${name}.settings`)) };
  }

  /** Runs any command where the image would, on its Node.js. */
  spawn(command, env) {
    // None of the developer's own AWS identity may be used or looked for.
    const aws = { AWS_PROFILE: undefined, AWS_EC2_METADATA_DISABLED: 'true' };
    return launch(command, { ...aws, PATH: this.image.PATH, ...env }, this.image.cwd);
  }

  /** With `args`, as `docker compose run` or `kubectl exec … node bin/forecourt.js` would. */
  launch(name, args = undefined, settings = {}) {
    const container = this.plan.container(name);
    const entrypoint = (!args && container.entrypoint) || this.image.entrypoint;
    const rest = (args ?? container.args).map((arg) =>
      arg.startsWith('/') && !arg.startsWith(dirname(this.folder)) ? this.pathOf(name, arg) : arg,
    );
    return this.spawn([...entrypoint, ...rest], { ...this.environmentOf(name), ...settings });
  }

  async finish(name, args = undefined, settings = {}) {
    const run = this.launch(name, args, settings);
    return { code: await run.exited, output: run.output.trim() };
  }

  /** Answers the output of a command that must succeed. */
  async succeed(name, args = undefined, settings = {}) {
    const { code, output } = await this.finish(name, args, settings);
    if (code !== 0) throw new Error(`${name} ended with ${code}:\n${output}`);
    return output;
  }

  async start(names = PROCESS_NAMES) {
    for (const name of names) this.running[name] = this.launch(name);
    const failed = () => Object.values(this.running).find(({ child }) => child.exitCode !== null);
    const isReady = async () => (await fetch(`${this.url}/health/ready`)).ok;
    await eventually(() => failed() ?? isReady(), { withinMs: 120_000, everyMs: 250 });
    if (failed()) throw new Error(`A process did not start:\n${failed().output}`);
  }

  /** Answers their exit codes. */
  stop(names = Object.keys(this.running)) {
    return Promise.all(
      names.map((name) => {
        const { child, exited } = this.running[name];
        delete this.running[name];
        child.kill();
        return exited;
      }),
    );
  }

  /** The exit code of a container's health check. */
  checkHealth(name) {
    const command = this.plan
      .container(name)
      .healthCommand.map((arg) => arg.replace(':3001/', `:${this.ports[name]?.[3001]}/`));
    const env = name in this.ports ? this.environmentOf(name) : this.settingsOf(name);
    return this.spawn(command, env).exited;
  }

  /** The settings that a container has declared, in all that it has run. */
  settingsReadBy(name) {
    const declared = declaredIn(join(this.folder, `${name}.settings`));
    return [...new Set(declared.map((setting) => setting.name))];
  }
}
