import type { FastifyRequest } from 'fastify';
import type { AuthorizedRequest } from '../access/access.guard';
import { asRequest, beforeDeadline } from '../core';

/** For a step of a request that receives files, whose first deadline may be long past. */
export function withFreshDeadline<Result>(request: FastifyRequest, work: () => Promise<Result>) {
  return asRequest(request.id, () => beforeDeadline(work()));
}

/**
 * Runs the rest of a request whose files have arrived, under a fresh deadline. Sending them may
 * have taken minutes, so the caller is authorized again: they may have lost access meanwhile.
 */
export function afterUpload<Result>(
  request: FastifyRequest,
  work: () => Promise<Result>,
): Promise<Result> {
  const { authorize } = request as FastifyRequest & AuthorizedRequest;
  return withFreshDeadline(request, () => authorize().then(work));
}
