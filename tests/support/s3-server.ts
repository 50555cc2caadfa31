import { S3 } from '@aws-sdk/client-s3';
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK, choosePort, loopbackUrl } from '../../packages/cli/src/local/ports';
import { findOrInstall, installCommand } from '../../packages/cli/src/local/programs';
import { readLocalSettings } from '../../packages/cli/src/local/settings';
import { SupervisedProcess } from '../../packages/cli/src/local/supervised-process';
import { temporaryFolder } from './system';

const Bucket = 'photos';

async function findOrInstallSeaweed() {
  const prefix = join(readLocalSettings().cacheDir, 's3-server');
  const install = { label: 'SeaweedFS', packages: ['seaweedfs=4.18'], prefix };
  const command = await findOrInstall('weed', install);
  if (command) return command;
  throw new Error(`These tests need an S3 server. Install it with: ${installCommand(install)}`);
}

async function seaweedArgs(dir, s3Port) {
  const ports = [`-s3.port=${s3Port}`, `-s3.port.grpc=${await choosePort()}`, '-s3.port.iceberg=0'];
  for (const part of ['master', 'volume', 'filer']) {
    ports.push(`-${part}.port=${await choosePort()}`, `-${part}.port.grpc=${await choosePort()}`);
  }
  return [
    ...['server', '-s3', `-dir=${dir}`, `-ip=${LOOPBACK}`, `-ip.bind=${LOOPBACK}`, ...ports],
    ...[`-filer.localSocket=${dir}/filer.sock`, `-s3.localSocket=${dir}/s3.sock`],
    ...['-master.volumeSizeLimitMB=64', '-volume.max=0', '-master.telemetry=false'],
  ];
}

/** A real S3 server on loopback, with one empty bucket. */
export async function startS3Server() {
  const command = await findOrInstallSeaweed();
  const [dir, port] = [temporaryFolder(), await choosePort()];
  const credentials = { accessKeyId: 'tests', secretAccessKey: randomUUID() };
  const endpoint = loopbackUrl(port);
  const settings = {
    S3_BUCKET: Bucket,
    S3_ENDPOINT: endpoint,
    S3_FORCE_PATH_STYLE: 'true',
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    // None of the developer's own AWS identity may be used or looked for.
    AWS_PROFILE: undefined,
    AWS_SESSION_TOKEN: undefined,
    AWS_EC2_METADATA_DISABLED: 'true',
  };

  const launch = { command, args: await seaweedArgs(dir, port), env: settings };
  const server = new SupervisedProcess('SeaweedFS', launch, join(dir, 'weed.log'), () => undefined);
  const s3 = new S3({ endpoint, region: 'us-east-1', forcePathStyle: true, credentials });
  const answers = () => s3.listBuckets().then(Boolean, () => false);
  await server.start(answers);
  await s3.createBucket({ Bucket });

  return {
    settings,
    credentials,
    put: (Key, Body) => s3.putObject({ Bucket, Key, Body }),
    list: async () => ((await s3.listObjectsV2({ Bucket })).Contents ?? []).map(({ Key }) => Key),
    signal: (signal) => process.kill(server.pid, signal),
    async dispose() {
      s3.destroy();
      // Asked politely, it takes many seconds to save what is about to be deleted.
      const stopped = server.stop();
      process.kill(server.pid, 'SIGKILL');
      await stopped;
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
