import { SpanKind, SpanStatusCode, trace, type Span } from '@opentelemetry/api';
import type { Connection, mongo } from 'mongoose';
import { tracer } from '../core';

/** Gives each MongoDB command within a trace a span, which names its collection and no value. */
export function traceCommands(connection: Connection): Connection {
  const underWay = new Map<number, Span>();
  const end = ({ requestId }: { requestId: number }) => {
    underWay.get(requestId)?.end();
    underWay.delete(requestId);
  };
  connection
    .getClient()
    .on('commandStarted', (event) => {
      // The timers would otherwise start dozens of traces a second.
      if (trace.getActiveSpan()?.isRecording()) underWay.set(event.requestId, startSpan(event));
    })
    .on('commandSucceeded', end)
    .on('commandFailed', (event) => {
      underWay.get(event.requestId)?.setStatus({ code: SpanStatusCode.ERROR });
      end(event);
    });
  return connection;
}

function startSpan({ commandName, command, databaseName }: mongo.CommandStartedEvent): Span {
  const target: unknown = command[commandName === 'getMore' ? 'collection' : commandName];
  const collection = typeof target === 'string' ? target : undefined;
  return tracer.startSpan(collection ? `${commandName} ${collection}` : commandName, {
    kind: SpanKind.CLIENT,
    attributes: {
      'db.system.name': 'mongodb',
      'db.namespace': databaseName,
      'db.operation.name': commandName,
      'db.collection.name': collection,
    },
  });
}
