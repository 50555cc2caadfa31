import type { InternalCaller } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection } from 'mongoose';
import {
  AppError,
  LIVE_PATH,
  beforeDeadline,
  createHttpServer,
  dependencyUp,
  drainable,
  forbidden,
  hashOfInternalToken,
  serveMetrics,
  waitAtMost,
  type Stopping,
} from '../core';
import { DecoratedMethods } from '../decorated-methods';
import { toAppError } from '../http/error-filter';
import { MetricCollectors } from '../metrics/metric-collectors';
import { ServiceConfig } from '../service-config';
import { readInputSchemas } from './input-schemas';
import { INTERNAL_ROUTE, type InternalRoute } from './internal.decorators';

const HEALTH_CHECK_MS = 1500;
const QUIET = { config: { quiet: true } };

/** The port that the gateway never exposes: other services' calls and events, health and metrics. */
@Injectable()
export class InternalServer {
  // Fastify would otherwise turn a value of the wrong type into the right one.
  private readonly server = createHttpServer({
    ajv: { customOptions: { coerceTypes: false, allowUnionTypes: true } },
  });
  private readonly schemas = readInputSchemas();
  private readonly drain = drainable(this.server.server);
  private readonly checks = new Map<string, () => Promise<unknown>>();

  constructor(
    private readonly config: ServiceConfig,
    @InjectConnection() connection: Connection,
    collectors: MetricCollectors,
    private readonly methods: DecoratedMethods,
  ) {
    this.requireForReadiness('mongodb', async () => connection.db?.command({ ping: 1 }));
    this.server.get(LIVE_PATH, QUIET, () => ({ live: true }));
    this.server.get('/health/ready', QUIET, async (_request, reply) => {
      const down = await this.failingChecks();
      return reply.status(down.length === 0 ? 200 : 503).send({ ready: down.length === 0, down });
    });
    serveMetrics(this.server, async () => {
      const [down] = await Promise.all([this.failingChecks(), collectors.collect()]);
      for (const dependency of this.checks.keys())
        dependencyUp.set({ dependency }, Number(!down.includes(dependency)));
    });
    this.server.setErrorHandler((thrown, request, reply) => {
      const error = toAppError(thrown, request.id);
      return reply.status(error.status).send(error.toBody(request.id));
    });
  }

  requireForReadiness(part: string, check: () => Promise<unknown>): void {
    this.checks.set(part, check);
  }

  /** The gateway merges these into the public description. */
  describeApi(document: object): void {
    this.server.get('/openapi.json', QUIET, () => document);
  }

  async listen(): Promise<void> {
    for (const { metadata, call } of this.methods.with<InternalRoute>(INTERNAL_ROUTE)) {
      this.route(metadata, call);
    }
    const { HOST, INTERNAL_PORT } = this.config.settings;
    await this.server.listen({ host: HOST, port: INTERNAL_PORT });
  }

  async close(stopping: Stopping): Promise<void> {
    await this.drain(stopping);
    await this.server.close();
  }

  private route(
    { kind, name, from, quiet }: InternalRoute,
    handler: (input: unknown) => Promise<unknown>,
  ): void {
    const input = this.schemas[kind][name];
    const body = { type: 'object', properties: { input }, required: ['input'] };
    const options = { config: { quiet }, schema: { body }, attachValidation: true };
    this.server.post<{ Body: { input: unknown } }>(`/${kind}/${name}`, options, async (request) => {
      const caller = this.callerOf(request.headers.authorization);
      if (!caller || !from.includes(caller)) {
        throw forbidden('This credential may not make this call.');
      }
      // Not a 400, which the calling service would pass on to a user who has done nothing wrong.
      if (request.validationError) {
        throw new AppError(422, 'invalid_input', request.validationError.message);
      }
      return { output: await beforeDeadline(handler(request.body.input)) };
    });
  }

  private callerOf(authorization = ''): InternalCaller | undefined {
    const token = authorization.replace(/^Bearer /, '');
    return this.config.settings.INTERNAL_TOKEN_HASHES.get(hashOfInternalToken(token));
  }

  private async failingChecks(): Promise<string[]> {
    const results = await Promise.all(
      [...this.checks].map(([part, check]) => {
        const failing = check().then(
          () => [],
          () => [part],
        );
        return waitAtMost<string[]>(HEALTH_CHECK_MS, failing, () => [part]);
      }),
    );
    return results.flat();
  }
}
