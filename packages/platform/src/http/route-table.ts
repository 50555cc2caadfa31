import { isApiV1 } from '@forecourt/contracts';
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { ACCESS_EXTENSION } from '../access/access.decorators';
import { ANSWER_EXTENSION, schemaOf } from './describe';

interface Operation {
  responses: Record<string, object>;
  [ANSWER_EXTENSION]?: object;
}

/** Notes every route that is added to a server, by whatever means. */
export function recordRoutes(server: FastifyInstance): string[] {
  const routes: string[] = [];
  server.addHook('onRoute', ({ method, url }) => {
    const path = url.replace(/:(\w+)/g, '{$1}');
    routes.push(...[method].flat().map((verb) => `${verb} ${path}`));
  });
  return routes;
}

/**
 * Describes the public routes in OpenAPI, and refuses to go on unless each of them is there with
 * an access rule. The description is therefore the whole route table, and tests can walk it.
 */
export function describeRoutes(app: INestApplication, routes: string[]): OpenAPIObject {
  const document = SwaggerModule.createDocument(app, new DocumentBuilder().build());
  const undeclared = new Set(routes);

  for (const [path, operations] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(operations as Record<string, Operation>)) {
      if (ACCESS_EXTENSION in operation) undeclared.delete(`${method.toUpperCase()} ${path}`);
      describeResponses(path, operation);
    }
  }
  if (undeclared.size > 0) {
    throw new Error(`These routes do not say who may call them: ${[...undeclared].join(', ')}`);
  }
  return document;
}

function describeResponses(path: string, operation: Operation): void {
  const answer = operation[ANSWER_EXTENSION];
  Reflect.deleteProperty(operation, ANSWER_EXTENSION);

  const json = (description: string, key: 'data' | 'error', inner: object) => {
    const success = { type: 'boolean', const: key === 'data' };
    const envelope = {
      type: 'object',
      required: ['success', key],
      properties: { success, [key]: inner },
    };
    const schema = isApiV1(path) ? inner : envelope;
    return { description, content: { 'application/json': { schema } } };
  };

  for (const status of Object.keys(operation.responses)) {
    if (answer) operation.responses[status] = json('Success', 'data', answer);
  }
  operation.responses.default = json('A refusal or a failure', 'error', schemaOf('ErrorBody'));
}
