import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK, choosePort, loopbackUrl } from '../../../packages/cli/src/local/ports';
import { SupervisedProcess } from '../../../packages/cli/src/local/supervised-process';
import { temporaryFolder } from '../../support/system';
import { findKubernetes, kubectl } from './tools';

/** A real Kubernetes API server on loopback. It checks and stores manifests, but runs no pod. */
export async function startApiServer() {
  const [dir, token, port] = [temporaryFolder(), randomUUID(), await choosePort()];
  const [etcdUrl, peerUrl] = [loopbackUrl(await choosePort()), loopbackUrl(await choosePort())];
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(join(dir, 'accounts.key'), privateKey.export({ format: 'pem', type: 'pkcs1' }));
  writeFileSync(join(dir, 'tokens.csv'), `${token},admin,1,system:masters\n`);

  const connection = [
    ...[`--server=https://${LOOPBACK}:${port}`, `--token=${token}`, `--cache-dir=${dir}/cache`],
    `--certificate-authority=${dir}/apiserver.crt`,
  ];
  const ask = (args, input = '') => kubectl([...connection, ...args], input);

  const servers = [];
  const start = async (name, args, check) => {
    const launch = { command: await findKubernetes(name), args };
    const server = new SupervisedProcess(name, launch, join(dir, `${name}.log`), () => undefined);
    servers.push(server);
    await server.start(() => check().then(Boolean, () => false));
  };
  await start(
    'etcd',
    [
      ...[`--data-dir=${dir}/etcd`, `--listen-peer-urls=${peerUrl}`],
      ...[`--listen-client-urls=${etcdUrl}`, `--advertise-client-urls=${etcdUrl}`],
    ],
    async () => (await fetch(`${etcdUrl}/health`)).ok,
  );
  await start(
    'kube-apiserver',
    [
      ...[`--etcd-servers=${etcdUrl}`, `--cert-dir=${dir}`, `--secure-port=${port}`],
      ...[`--bind-address=${LOOPBACK}`, `--advertise-address=${LOOPBACK}`],
      ...['--endpoint-reconciler-type=none', '--service-cluster-ip-range=10.96.0.0/24'],
      ...[`--token-auth-file=${dir}/tokens.csv`, '--authorization-mode=RBAC'],
      `--service-account-issuer=https://${LOOPBACK}`,
      `--service-account-key-file=${dir}/accounts.key`,
      `--service-account-signing-key-file=${dir}/accounts.key`,
    ],
    () => ask(['get', '--raw=/readyz']),
  );

  return {
    kubectl: ask,
    async dispose() {
      const stopped = servers.map((server) => server.stop());
      // Asked politely, they take seconds to save what is about to be deleted.
      for (const { pid } of servers) process.kill(pid, 'SIGKILL');
      await Promise.all(stopped);
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
