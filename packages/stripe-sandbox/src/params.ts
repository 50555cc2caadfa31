// Stripe's parameters arrive form-encoded, so every value is text until a reader types it.
import { invalidRequest } from './errors';

export type Reader<Value> = (raw: unknown, name: string) => Value;

function refuse(raw: unknown, name: string, wanted: string): never {
  if (raw === undefined)
    throw invalidRequest(`Missing required param: ${name}.`, name, 'parameter_missing');
  throw invalidRequest(`Invalid ${name}: must be ${wanted}.`, name);
}

const isHash = (raw: unknown): raw is Record<string, unknown> =>
  typeof raw === 'object' && raw !== null && !Array.isArray(raw);

export const text: Reader<string> = (raw, name) =>
  typeof raw === 'string' ? raw : refuse(raw, name, 'a string');

export const integer: Reader<number> = (raw, name) =>
  /^-?\d{1,12}$/.test(text(raw, name)) ? Number(raw) : refuse(raw, name, 'an integer');

export const oneOf =
  <Value extends string>(...values: Value[]): Reader<Value> =>
  (raw, name) =>
    values.find((value) => value === raw) ?? refuse(raw, name, `one of ${values.join(', ')}`);

export const flag: Reader<boolean> = (raw, name) => oneOf('true', 'false')(raw, name) === 'true';

export const optional =
  <Value>(read: Reader<Value>): Reader<Value | undefined> =>
  (raw, name) =>
    raw === undefined ? undefined : read(raw, name);

export const many =
  <Value>(read: Reader<Value>): Reader<Value[]> =>
  (raw, name) =>
    Array.isArray(raw)
      ? raw.map((item, index) => read(item, `${name}[${index}]`))
      : refuse(raw, name, 'an array');

/** Stripe takes several here, but billing sends one and the sandbox models no more. */
export const single =
  <Value>(read: Reader<Value>): Reader<Value> =>
  (raw, name) =>
    Array.isArray(raw) && raw.length === 1
      ? read(raw[0], `${name}[0]`)
      : refuse(raw, name, 'an array of one');

export const metadata: Reader<Record<string, string>> = (raw = {}, name) => {
  if (!isHash(raw)) refuse(raw, name, 'a hash');
  return Object.fromEntries(
    Object.entries(raw).map(([key, value]) => [key, text(value, `${name}[${key}]`)]),
  );
};

/** An empty value removes its key. */
export const mergeMetadata = (stored: Record<string, string>, given: Record<string, string>) =>
  Object.fromEntries(Object.entries({ ...stored, ...given }).filter(([, value]) => value !== ''));

export type Shape = Record<string, Reader<unknown>>;
export type Read<Fields extends Shape> = { [Name in keyof Fields]: ReturnType<Fields[Name]> };

/** Refuses a parameter that it was not told of, as Stripe does. */
export const fields =
  <Fields extends Shape>(shape: Fields): Reader<Read<Fields>> =>
  (raw, name) => {
    if (!isHash(raw)) refuse(raw, name, 'a hash');
    const nameOf = (key: string) => (name ? `${name}[${key}]` : key);
    const unknown = Object.keys(raw).find((key) => !Object.hasOwn(shape, key));
    if (unknown !== undefined) {
      throw invalidRequest(
        `Received unknown parameter: ${nameOf(unknown)}`,
        nameOf(unknown),
        'parameter_unknown',
      );
    }
    const entries = Object.entries(shape).map(([key, read]) => [key, read(raw[key], nameOf(key))]);
    return Object.fromEntries(entries) as Read<Fields>;
  };
