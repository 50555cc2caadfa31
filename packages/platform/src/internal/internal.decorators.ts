import {
  EVENT_ROUTES,
  INTERNAL_ROUTES,
  type EventName,
  type Events,
  type InternalCallName,
  type InternalCaller,
  type InternalCalls,
} from '@forecourt/contracts';
import { SetMetadata } from '@nestjs/common';
import type { DecoratorOf } from '../decorated-methods';

export const INTERNAL_ROUTE = Symbol('InternalRoute');

export interface InternalRoute {
  kind: 'calls' | 'events';
  name: string;
  from: InternalCaller[];
  /** Keeps a frequent poll out of the log. */
  quiet?: boolean;
}

export type CallInput<Name extends InternalCallName> = InternalCalls[Name]['input'];
export type CallOutput<Name extends InternalCallName> = InternalCalls[Name]['output'];

const route = (metadata: InternalRoute) => SetMetadata(INTERNAL_ROUTE, metadata);

/** Answers another service's call. The input has been checked against its type in `InternalCalls`. */
export const OnCall = <Name extends InternalCallName>(
  name: Name,
  { quiet = false } = {},
): DecoratorOf<(input: CallInput<Name>) => Promise<CallOutput<Name>>> =>
  route({ kind: 'calls', name, from: INTERNAL_ROUTES[name].from, quiet });

/** Handles another service's event, which has been checked against its type in `Events`. */
export const OnEvent = <Name extends EventName>(
  name: Name,
): DecoratorOf<(event: Events[Name]) => Promise<void>> =>
  route({ kind: 'events', name, from: EVENT_ROUTES[name].from });
