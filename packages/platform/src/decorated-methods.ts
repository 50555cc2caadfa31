import { Injectable } from '@nestjs/common';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';

export interface DecoratedMethod<Metadata> {
  /** As in `Outbox.deleteGivenUp`. */
  name: string;
  metadata: Metadata;
  call: (...args: unknown[]) => Promise<unknown>;
}

/** A method decorator that compiles only on a method of this type. */
export type DecoratorOf<Method> = <Actual extends Method>(
  target: object,
  key: string,
  descriptor: TypedPropertyDescriptor<Actual>,
) => void;

/** Finds the methods that carry `@Every`, `@Scheduled`, `@OnCall` or `@OnEvent`. */
@Injectable()
export class DecoratedMethods {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
  ) {}

  with<Metadata>(key: symbol): DecoratedMethod<Metadata>[] {
    const wrappers = [...this.discovery.getProviders(), ...this.discovery.getControllers()];
    // A provider with an alias is listed twice.
    const instances = new Set(wrappers.map(({ instance }): unknown => instance));
    return [...instances].flatMap((instance) => {
      if (!(instance instanceof Object)) return [];
      const prototype = Object.getPrototypeOf(instance) as object;
      return this.scanner.getAllMethodNames(prototype).flatMap((name) => {
        const method = Reflect.get(prototype, name) as DecoratedMethod<Metadata>['call'];
        const metadata = Reflect.getMetadata(key, method) as Metadata | undefined;
        if (metadata === undefined) return [];
        const call = method.bind(instance);
        return { name: `${instance.constructor.name}.${name}`, metadata, call };
      });
    });
  }
}
