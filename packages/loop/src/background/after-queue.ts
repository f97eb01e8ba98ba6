import type { WriteQueue } from './write-queue';

/** The object, with each method waiting for the writes that were queued before it was called. */
export function afterQueue<Target extends object>(
  queue: WriteQueue,
  target: Target,
  except: (keyof Target)[] = [],
): Target {
  return new Proxy(target, {
    get(_, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== 'function' || name in Object.prototype) return member;
      return (...given: unknown[]): unknown => {
        const call = (): unknown => member.apply(target, given);
        return queue.is_empty || except.includes(name as keyof Target)
          ? call()
          : queue.flush().then(call);
      };
    },
  });
}
