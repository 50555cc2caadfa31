import type { TokenClaims } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import { verify } from 'jsonwebtoken';
import { createHash } from 'node:crypto';
import { Strategy } from 'passport-jwt';
import { unauthenticated } from '../core';
import { ServiceConfig } from '../service-config';

export const TOKEN_ALGORITHM = 'RS256';

export const notSignedIn = () => unauthenticated('Log in to do this.');

/** The specification's client sends the token bare. */
const withoutScheme = (authorization: string) => authorization.replace(/^Bearer\s+/i, '');

/** A plain hash will do for so long a secret, and it outlasts a change of `ENCRYPTION_KEY`. */
export function hashOfSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** It names its dealership, so that a change there makes every service ask about it again. */
export const apiKeyOf = (businessId: string, secret: string) => `fck_${businessId}_${secret}`;

const API_KEY = /^fck_([0-9a-f]{24})_([0-9a-f]+)$/;

/** Null if it is no API key. Only the hash goes further, so the key is in no cache, call or log. */
export function claimsOfApiKey(authorization = ''): TokenClaims | null {
  const [, bid, secret] = API_KEY.exec(withoutScheme(authorization)) ?? [];
  return secret ? { sid: hashOfSecret(secret), bid, isApiKey: true } : null;
}

/** Checks a token's signature. Whether its session still lives is for `CallerSource` to say. */
@Injectable()
export class TokenStrategy extends PassportStrategy(Strategy) {
  constructor(private readonly config: ServiceConfig) {
    super({
      // The types predate key objects, which spare parsing the key on every request.
      secretOrKey: config.settings.JWT_PUBLIC_KEY as unknown as Buffer,
      algorithms: [TOKEN_ALGORITHM],
      jwtFromRequest: ({ headers }: FastifyRequest) => withoutScheme(headers.authorization ?? ''),
    });
  }

  validate({ sid, bid }: TokenClaims): TokenClaims {
    return { sid, bid };
  }

  /** For a token that comes in a socket's handshake. */
  read(token: unknown): TokenClaims {
    if (typeof token !== 'string') throw notSignedIn();
    try {
      const key = this.config.settings.JWT_PUBLIC_KEY;
      const claims = verify(withoutScheme(token), key, { algorithms: [TOKEN_ALGORITHM] });
      return this.validate(claims as TokenClaims);
    } catch {
      throw notSignedIn();
    }
  }
}
