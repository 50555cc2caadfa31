import type { ArgumentMetadata, PipeTransform, Type } from '@nestjs/common';
import { validateSync } from 'class-validator';
import { invalid } from '../core';

type Normalize = (raw: unknown) => unknown;

const FIELDS = Symbol('input fields');

function fieldsOf(prototype: object): Record<string, Normalize> | undefined {
  return Reflect.getMetadata(FIELDS, prototype) as Record<string, Normalize> | undefined;
}

/** Makes a property part of its class's input. Whatever is not declared is never read. */
export function Accepts(normalize: Normalize): PropertyDecorator {
  return (prototype, name) => {
    Reflect.defineMetadata(FIELDS, { ...fieldsOf(prototype), [name]: normalize }, prototype);
  };
}

export function fieldNames(shape: Type<object>): string[] {
  return Object.keys(fieldsOf(shape.prototype as object) ?? {});
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Copies the declared fields of a body, query or form into its class, and validates them. */
export function readInput<Input extends object>(shape: Type<Input>, raw: unknown = {}): Input {
  if (!isRecord(raw)) throw invalid({ body: 'Send a JSON object.' });

  const input = new shape();
  for (const [name, normalize] of Object.entries(fieldsOf(input) ?? {})) {
    const value = normalize(raw[name]);
    if (value !== undefined) Object.assign(input, { [name]: value });
  }

  const faults = validateSync(input, { stopAtFirstError: true }).map(
    ({ property, constraints = {} }) => [property, Object.values(constraints).join(' ')] as const,
  );
  if (faults.length > 0) throw invalid(Object.fromEntries(faults));
  return input;
}

/** Applies `readInput` to every body, query and set of path parameters. */
export class InputPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (type === 'custom') return value;
    const shape = metatype as Type<object> | undefined;
    if (!shape || fieldNames(shape).length === 0) {
      throw new Error(`A route reads its ${type} without a class that declares the fields`);
    }
    return readInput(shape, value);
  }
}
