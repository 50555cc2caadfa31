import { Global, Module, type DynamicModule } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { MongooseModule } from '@nestjs/mongoose';
import { CachedCallers } from './access/cached-callers';
import { CallerSource } from './access/caller-source';
import { TokenStrategy } from './access/tokens';
import { AuditTrail } from './audit/audit-trail';
import { ForwardedAuditTrail } from './audit/forwarded-audit-trail';
import { BackgroundWork } from './background-work';
import { InternalClient, databaseName, isTracing } from './core';
import { AbandonedTransactions } from './database/abandoned-transactions';
import { traceCommands } from './database/command-spans';
import { CLIENT_OPTIONS } from './database/prepare-database';
import { withModels } from './database/records';
import { Transactions } from './database/transactions';
import { DecoratedMethods } from './decorated-methods';
import { InternalServer } from './internal/internal-server';
import { MetricCollectors } from './metrics/metric-collectors';
import { EventPublisher } from './outbox/event-publisher';
import { Outbox } from './outbox/outbox';
import { OutboxRow } from './outbox/outbox.record';
import { OutboxMetrics } from './outbox/outbox-metrics';
import { SecretBox } from './secret-box';
import { ServiceConfig } from './service-config';
import { Timers } from './timers';

/** What every process of a service can inject. It is the only global module. */
@Global()
@Module({})
export class PlatformModule {
  static configuredBy(config: ServiceConfig): DynamicModule {
    const { settings, service } = config;
    const dbName = databaseName(settings.DATA_PREFIX, service);
    const providers = [
      { provide: ServiceConfig, useValue: config },
      { provide: InternalClient, useValue: new InternalClient(settings) },
      DecoratedMethods,
      EventPublisher,
      InternalServer,
      Outbox,
      MetricCollectors,
      SecretBox,
      TokenStrategy,
      Transactions,
      // Auth keeps the log, and so provides its own.
      ...(service === 'auth' ? [] : [{ provide: AuditTrail, useClass: ForwardedAuditTrail }]),
    ];
    return {
      module: PlatformModule,
      imports: [
        DiscoveryModule,
        MongooseModule.forRoot(settings.MONGO_URL, {
          ...CLIENT_OPTIONS,
          dbName,
          appName: dbName,
          // Mongoose would otherwise hold queries back during an outage, past their deadline.
          bufferCommands: false,
          ...(isTracing() && { monitorCommands: true, connectionFactory: traceCommands }),
        }),
        withModels(OutboxRow),
      ],
      providers: [...providers, AbandonedTransactions, BackgroundWork, OutboxMetrics, Timers],
      exports: providers,
    };
  }
}

/** Imported by each service except auth, which knows the sessions at first hand. */
@Module({
  providers: [CachedCallers, { provide: CallerSource, useExisting: CachedCallers }],
  exports: [CachedCallers, CallerSource],
})
export class CallersFromAuthModule {}
