import type { WireTypes } from '@forecourt/contracts';
import { applyDecorators } from '@nestjs/common';
import { ApiExtension, ApiOperation } from '@nestjs/swagger';

export const ANSWER_EXTENSION = 'x-answer';

/** A wire type by name, a list of one, or an object made of such. */
export type Answer = keyof WireTypes | 'string' | 'integer' | [Answer] | { [key: string]: Answer };

export function schemaOf(answer: Answer): object {
  if (answer === 'string' || answer === 'integer') return { type: answer };
  if (typeof answer === 'string') return { $ref: `#/components/schemas/${answer}` };
  if (Array.isArray(answer)) return { type: 'array', items: schemaOf(answer[0]) };
  const properties = Object.entries(answer).map(([key, value]) => [key, schemaOf(value)] as const);
  return {
    type: 'object',
    required: Object.keys(answer),
    properties: Object.fromEntries(properties),
  };
}

/** Says in OpenAPI what a route does and what it answers. The envelope is added for it. */
export function Describe(summary: string, answer?: Answer): MethodDecorator {
  return applyDecorators(
    ApiOperation({ summary }),
    ...(answer ? [ApiExtension(ANSWER_EXTENSION, schemaOf(answer))] : []),
  );
}
