import { invalidRequest } from './errors';
import type { Store } from './store';

type Node = Record<string, unknown>;

/** A copy of a reply, with the ids along each dotted path replaced by their objects. */
export function expand(store: Store, reply: object, paths: string[]): object {
  const copy = structuredClone(reply);

  function follow(node: unknown, [field, ...rest]: string[], path: string): void {
    if (field === undefined || node === null) return;
    if (Array.isArray(node)) {
      for (const item of node) follow(item, [field, ...rest], path);
      return;
    }
    const parent = node as Node;
    if (parent.object === 'invoice' && field === 'confirmation_secret') {
      const client_secret = `pi_${String(parent.id).slice(3)}_secret_sandbox`;
      parent[field] = parent.amount_due === 0 ? null : { type: 'payment_intent', client_secret };
      return;
    }
    const value = parent[field];
    parent[field] = typeof value === 'string' ? structuredClone(store.find(value)) : value;
    if (typeof parent[field] !== 'object')
      throw invalidRequest(`This property cannot be expanded (${path}).`, 'expand');
    follow(parent[field], rest, path);
  }

  for (const path of paths) follow(copy, path.split('.'), path);
  return copy;
}
