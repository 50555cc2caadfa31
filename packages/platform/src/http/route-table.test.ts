import { Controller, Get, Module } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import { AccessGuard } from '../access/access.guard';
import { Allow } from '../access/access.decorators';
import { CallerSource } from '../access/caller-source';
import { createApi } from '../run-service';

function moduleWith(...decorators) {
  @Controller()
  class CarsController {
    list() {
      return [];
    }
  }
  const { prototype } = CarsController;
  for (const decorate of [Get('cars'), ...decorators]) {
    decorate(prototype, 'list', Object.getOwnPropertyDescriptor(prototype, 'list'));
  }

  @Module({ controllers: [CarsController], providers: [{ provide: CallerSource, useValue: {} }] })
  class CarsModule {}
  return CarsModule;
}

describe('a service', () => {
  test('starts when every route has a rule, and publishes the rule', async () => {
    const { app, document } = await createApi(moduleWith(Allow.buyer()));
    expect(document.paths['/cars'].get['x-access']).toEqual({ who: 'buyer' });
    await app.close();
  });

  test('refuses to start with a route that has no rule', async () => {
    await expect(createApi(moduleWith())).rejects.toThrow('who may call them: GET /cars');
  });

  test('refuses to start with a route that hides from the table', async () => {
    const hidden = moduleWith(Allow.anyone(), ApiExcludeEndpoint());
    await expect(createApi(hidden)).rejects.toThrow('GET /cars');
  });

  test('refuses to start with a route that goes round the guard', async () => {
    const addRawRoute = (app) =>
      app
        .getHttpAdapter()
        .getInstance()
        .post('/raw', () => 'open');
    const started = createApi(moduleWith(Allow.anyone()), (app) => void addRawRoute(app));
    await expect(started).rejects.toThrow('POST /raw');
  });
});

test('the guard refuses a handler that has no rule', async () => {
  const guard = new AccessGuard(new Reflector(), {});
  await expect(guard.canActivate({ getHandler: () => () => 'open' })).rejects.toMatchObject({
    status: 403,
  });
});
