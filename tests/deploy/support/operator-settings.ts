import { addressesIn } from './addresses';

/** Fixed by the image or by how the processes are wired, or for local mode only. */
const NOT_THE_OPERATORS = [
  ...['HOST', 'PORT', 'INTERNAL_PORT', 'METRICS_PORT', 'UPLOADS_DIR', 'INTERNAL_TOKEN'],
  ...addressesIn({}).map(([name]) => name),
  ...['FORECOURT_MODE', 'DEV_SERVER_URL', 'STRIPE_SANDBOX_URL'],
];

/** What a library reads by itself, once the setting on the left has brought it in. */
export const READ_BY_LIBRARIES = {
  S3_BUCKET: ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY'],
  OTEL_EXPORTER_OTLP_ENDPOINT: [
    'OTEL_EXPORTER_OTLP_HEADERS',
    'OTEL_TRACES_SAMPLER',
    'OTEL_TRACES_SAMPLER_ARG',
  ],
};

/** Of the settings that a container has declared, those that an operator must be able to give. */
export const operatorSettings = (declared) =>
  declared
    .flatMap((name) => [name, ...(READ_BY_LIBRARIES[name] ?? [])])
    .filter((name) => !NOT_THE_OPERATORS.includes(name));

/** In Kubernetes these come from the Secret, and the rest from the ConfigMap. */
export const isSecret = (name) =>
  /^(MONGO|REDIS|SMTP)_URL$|(?<!PUBLISHABLE)_(KEY|KEY_ID|SECRET|TOKEN|HASHES|HEADERS)$/.test(name);
