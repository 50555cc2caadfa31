import type { FastifyRequest } from 'fastify';
import type { AdmittedRequest } from '../access/access.guard';
import { asRequest, beforeDeadline } from '../core';

/**
 * Runs the rest of a request whose files have arrived, under a fresh deadline. Sending them may
 * have taken minutes, so the caller is admitted again: they may have been shut out meanwhile.
 */
export function afterUpload<Result>(
  request: FastifyRequest,
  work: () => Promise<Result>,
): Promise<Result> {
  const { admit } = request as FastifyRequest & AdmittedRequest;
  return asRequest(request.id, () => beforeDeadline(admit().then(work)));
}
