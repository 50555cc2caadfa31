import type { Caller, TokenClaims } from '@forecourt/contracts';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import { beforeDeadline, forbidden } from '../core';
import { assertInScope, type AccessRule } from './access-rule';
import { ACCESS_RULE } from './access.decorators';
import { CallerSource } from './caller-source';
import { claimsOfApiKey, notSignedIn } from './tokens';

export interface AuthorizedRequest {
  user: TokenClaims;
  caller: Caller;
  authorize: () => Promise<Caller>;
}

@Injectable()
export class AccessGuard implements CanActivate {
  private readonly signatureGuard = new (AuthGuard('jwt'))();

  constructor(
    private readonly reflector: Reflector,
    private readonly callers: CallerSource,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = this.reflector.get<AccessRule | undefined>(ACCESS_RULE, context.getHandler());
    if (!rule) throw forbidden('This route admits nobody.');
    if (rule.who === 'anyone') return true;

    const request = context.switchToHttp().getRequest<FastifyRequest & AuthorizedRequest>();
    const claims = claimsOfApiKey(request.headers.authorization) ?? (await this.readToken(context));
    request.authorize = () => this.callers.authorize(claims, rule);
    request.caller = await beforeDeadline(request.authorize());
    assertInScope(request.caller, request.method, request.routeOptions.url ?? '');
    return true;
  }

  private async readToken(context: ExecutionContext): Promise<TokenClaims> {
    try {
      await this.signatureGuard.canActivate(context);
    } catch {
      throw notSignedIn();
    }
    return context.switchToHttp().getRequest<AuthorizedRequest>().user;
  }
}
