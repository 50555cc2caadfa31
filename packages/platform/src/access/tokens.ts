import type { TokenClaims } from '@forecourt/contracts';
import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import { verify } from 'jsonwebtoken';
import { createHash, type KeyObject } from 'node:crypto';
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

function isSignedBy(token: string, key: KeyObject): boolean {
  try {
    verify(token, key, { algorithms: [TOKEN_ALGORITHM] });
    return true;
  } catch {
    return false;
  }
}

/**
 * The key to check a token against. A token does not name its key, so each is tried. The last
 * is left to the check itself, which makes a single key cost nothing more.
 */
function keyFor(token: string, keys: readonly KeyObject[]): KeyObject {
  return keys.find(
    (key, index) => index === keys.length - 1 || isSignedBy(token, key),
  ) as KeyObject;
}

/** Checks a token's signature. Whether its session still lives is for `CallerSource` to say. */
@Injectable()
export class TokenStrategy extends PassportStrategy(Strategy) {
  constructor(private readonly config: ServiceConfig) {
    super({
      secretOrKeyProvider(_request, token: string, done) {
        // The types predate key objects, which spare parsing the key on every request.
        done(null, keyFor(token, config.settings.JWT_PUBLIC_KEY) as unknown as Buffer);
      },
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
      const bare = withoutScheme(token);
      const key = keyFor(bare, this.config.settings.JWT_PUBLIC_KEY);
      const claims = verify(bare, key, { algorithms: [TOKEN_ALGORITHM] });
      return this.validate(claims as TokenClaims);
    } catch {
      throw notSignedIn();
    }
  }
}
