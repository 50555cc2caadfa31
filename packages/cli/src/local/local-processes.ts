import { SERVICES } from '@forecourt/contracts';
import { INTERNAL_CLIENT_SETTINGS, InternalClient, readSettings } from '@forecourt/platform/core';
import { join } from 'node:path';
import { serviceOf, settingName, type ProcessName } from '../processes';
import type { Secrets } from '../secrets';
import { LOOPBACK, choosePort, loopbackUrl } from './ports';
import type { Supervisor } from './supervisor';

const API_PROCESSES = [...SERVICES, 'vehicles-search'] as const;
const BACKEND_PROCESSES = [...API_PROCESSES, 'vehicles-worker'] as const;

/** Otherwise glibc keeps, for each thread, the most that a photo or a password ever needed. */
const LOW_MEMORY_ENV = { MALLOC_ARENA_MAX: '2' };

/** Saves 25 MB a process. */
const SMALL_YOUNG_GENERATION = '--max-semi-space-size=4';
/** These would be slower for it, with their large pages and their many sockets. */
const ALLOCATES_MUCH: ProcessName[] = ['vehicles', 'offers-chat'];

type BackendProcess = (typeof BACKEND_PROCESSES)[number];
type Ports = Record<BackendProcess, { api: number; internal: number }>;

/** Starts the product's own processes, with the same command and settings as in production. */
export class LocalProcesses {
  private constructor(
    private readonly ports: Ports,
    private readonly metricsPort: number,
    private readonly shared: Record<string, string>,
    private readonly secrets: Secrets,
    private readonly supervisor: Supervisor,
  ) {}

  static async plan(shared: Record<string, string>, secrets: Secrets, supervisor: Supervisor) {
    const ports: Partial<Ports> = {};
    for (const name of BACKEND_PROCESSES) {
      ports[name] = { api: await choosePort(), internal: await choosePort() };
    }
    return new LocalProcesses(ports as Ports, await choosePort(), shared, secrets, supervisor);
  }

  /** Every address setting, such as `AUTH_URL` and `AUTH_INTERNAL_URL`. */
  get addresses(): Record<string, string> {
    const api = API_PROCESSES.map((name) => [settingName(name, 'URL'), this.apiUrl(name)] as const);
    const internal = BACKEND_PROCESSES.map(
      (name) =>
        [settingName(name, 'INTERNAL_URL'), loopbackUrl(this.ports[name].internal)] as const,
    );
    const metrics = ['GATEWAY_METRICS_URL', loopbackUrl(this.metricsPort)] as const;
    return Object.fromEntries([...api, ...internal, metrics]);
  }

  apiUrl(name: BackendProcess): string {
    return loopbackUrl(this.ports[name].api);
  }

  internalClient(): InternalClient {
    const environment = { ...this.addresses, INTERNAL_TOKEN: this.secrets.CLI_TOKEN };
    return new InternalClient(readSettings(INTERNAL_CLIENT_SETTINGS, environment));
  }

  async startServices(stripe: Record<string, string>): Promise<void> {
    await Promise.all(
      BACKEND_PROCESSES.map((name) => {
        const { api, internal } = this.ports[name];
        return this.start(name, internal, {
          PORT: String(api),
          INTERNAL_PORT: String(internal),
          ...this.secretsOf(name),
          ...(name === 'subscriptions' && stripe),
        });
      }),
    );
  }

  async startGateway(host: string, port: number, devServerUrl: string): Promise<void> {
    await this.start('gateway', port, {
      HOST: host,
      PORT: String(port),
      METRICS_PORT: String(this.metricsPort),
      DEV_SERVER_URL: devServerUrl,
    });
  }

  private secretsOf(name: BackendProcess): NodeJS.ProcessEnv {
    const { JWT_PUBLIC_KEY, JWT_PRIVATE_KEY, ENCRYPTION_KEY, INTERNAL_TOKEN_HASHES } = this.secrets;
    return {
      JWT_PUBLIC_KEY,
      ENCRYPTION_KEY,
      INTERNAL_TOKEN_HASHES,
      INTERNAL_TOKEN: this.secrets[settingName(serviceOf(name), 'TOKEN')],
      ...(name === 'auth' && { JWT_PRIVATE_KEY }),
    };
  }

  private start(name: ProcessName, healthPort: number, own: NodeJS.ProcessEnv): Promise<void> {
    const mode = { FORECOURT_MODE: 'local', NODE_ENV: 'production', HOST: LOOPBACK };
    const flags = ALLOCATES_MUCH.includes(name) ? [] : [SMALL_YOUNG_GENERATION];
    const args = [...flags, join(__dirname, '../main.js'), 'serve', name];
    const env = { ...LOW_MEMORY_ENV, ...process.env, ...mode, ...this.shared, ...this.addresses };
    const launch = { command: process.execPath, args, env: { ...env, ...own } };
    const isReady = () =>
      fetch(`${loopbackUrl(healthPort)}/health/ready`, { signal: AbortSignal.timeout(5000) }).then(
        ({ ok }) => ok,
        () => false,
      );
    return this.supervisor.add(name === 'gateway' ? name : 'service', name, launch).start(isReady);
  }
}
