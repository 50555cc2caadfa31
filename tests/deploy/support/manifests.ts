import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { ROOT } from '../../support/system';
import { kubectl } from './tools';

const TESTS = {
  In: (value, values) => values.includes(value),
  NotIn: (value, values) => !values.includes(value),
};

export const selects = ({ matchLabels = {}, matchExpressions = [] }, labels = {}) =>
  Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
  matchExpressions.every(({ key, operator, values }) => TESTS[operator](labels[key], values));

/** An overlay as kustomize renders it. */
export class Manifests {
  constructor(readonly objects) {}

  static async render(overlay) {
    const { stdout, stderr } = await kubectl(['kustomize', join(ROOT, 'k8s', overlay)]);
    if (stderr) throw new Error(stderr);
    return new Manifests(parseAllDocuments(stdout).map((each) => each.toJS()));
  }

  all(kind) {
    return this.objects.filter((object) => object.kind === kind);
  }

  get(kind, name) {
    const found = this.all(kind).find(({ metadata }) => metadata.name === name);
    if (!found) throw new Error(`There is no ${kind} named ${name}`);
    return found;
  }

  /** The pod of each workload, by the workload's name. */
  get pods() {
    const templateOf = ({ spec }) => (spec?.jobTemplate?.spec ?? spec)?.template;
    return Object.fromEntries(
      this.objects.filter(templateOf).map((each) => [each.metadata.name, templateOf(each)]),
    );
  }

  podsSelectedBy(selector) {
    return Object.keys(this.pods).filter((name) =>
      selects(selector, this.pods[name].metadata.labels),
    );
  }

  /** The workload that answers at an address inside the namespace. */
  processAt({ hostname, port }) {
    const { selector, ports } = this.get('Service', hostname).spec;
    const pods = this.podsSelectedBy({ matchLabels: selector });
    const isServed = ports.some((each) => String(each.port) === port && !each.targetPort);
    if (pods.length !== 1 || !isServed) throw new Error(`${hostname}:${port} leads nowhere`);
    return pods[0];
  }

  /**
   * A workload's container as the kubelet would set it up.
   * @param secret What the operator put into the Secret.
   * @param configured What the operator added to the overlay's ConfigMap.
   */
  container(name, secret, configured = {}) {
    const { containers, volumes = [] } = this.pods[name].spec;
    const [{ command, args, envFrom = [], env = [], volumeMounts = [], ...rest }] = containers;
    const fromMaps = envFrom.map(({ configMapRef }) => {
      const { data } = this.get('ConfigMap', configMapRef.name);
      return 'PUBLIC_URL' in data ? { ...data, ...configured } : data;
    });
    const own = env.flatMap(({ name: setting, value, valueFrom }) => {
      if (!valueFrom) return [[setting, value]];
      const { name: secretName, key, optional } = valueFrom.secretKeyRef;
      if (secretName === 'forecourt' && key in secret) return [[setting, secret[key]]];
      if (secretName === 'forecourt' && optional) return [];
      throw new Error(`${name} needs ${key} from the Secret ${secretName}`);
    });
    const claimOf = (mount) => {
      const claim = volumes.find((volume) => volume.name === mount.name).persistentVolumeClaim;
      return claim ? this.get('PersistentVolumeClaim', claim.claimName).metadata.name : null;
    };
    const probes = [rest.startupProbe, rest.readinessProbe, rest.livenessProbe];
    return {
      entrypoint: command,
      args,
      env: Object.assign({}, ...fromMaps, Object.fromEntries(own)),
      mounts: Object.fromEntries(volumeMounts.map((mount) => [mount.mountPath, claimOf(mount)])),
      probes: probes.map((probe) => probe?.httpGet),
    };
  }

  /** The overlay in the form that `Deployment` runs. */
  plan(secret, configured) {
    return {
      processAt: (url) => this.processAt(url),
      container: (name) => this.container(name, secret, configured),
    };
  }
}
