// Loaded only when traces are on. The SDK reads the other OTEL_… settings by itself.
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import {
  BatchSpanProcessor,
  NodeTracerProvider,
  type SpanExporter,
} from '@opentelemetry/sdk-trace-node';
import { hostname } from 'node:os';
import { log } from './logger';
import { waitAtMost } from './request-context';

const FLUSH_MS = 2000;

/** Sends this process's spans to the collector, and returns a function that flushes them. */
export function exportSpans(processName: string): () => Promise<void> {
  const identity = { 'service.name': `forecourt-${processName}`, 'host.name': hostname() };
  const provider = new NodeTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes(identity))
      .merge(detectResources({ detectors: [envDetector] })),
    spanProcessors: [new BatchSpanProcessor(loggingOutages(new OTLPTraceExporter()))],
  });
  provider.register();
  const ignore = () => undefined;
  return () => waitAtMost(FLUSH_MS, provider.shutdown().catch(ignore), ignore);
}

/** The SDK silently drops what it cannot send. */
function loggingOutages(exporter: SpanExporter): SpanExporter {
  let isFailing = false;
  return {
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        const reason = result.error?.message;
        if (result.error && !isFailing)
          log.warn({ reason }, 'Traces are being dropped. Check OTEL_EXPORTER_OTLP_ENDPOINT');
        isFailing = result.error !== undefined;
        done(result);
      }),
    shutdown: () => exporter.shutdown(),
  };
}
