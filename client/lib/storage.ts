// What the browser remembers. Storage can throw in private modes, and then the page alone does.

import { SERVERLESS } from "./serverless.ts";

class SafeStorage {
  #unsaved = new Map<string, unknown>();
  #storage;

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  get<T>(name: string, fallback: T): T {
    try {
      const value = this.#unsaved.has(name)
        ? this.#unsaved.get(name)
        : JSON.parse(this.#storage().getItem(key(name)) ?? "null");
      return value ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** The rest of each name that starts this way. */
  namesAfter(start: string) {
    try {
      const keys = Object.keys(this.#storage()).filter((one) => one.startsWith(key(start)));
      return keys.map((one) => one.slice(key(start).length));
    } catch {
      return [];
    }
  }

  /**
   * @param value Null forgets.
   * @returns Whether it will survive a reload.
   */
  set(name: string, value: unknown): boolean {
    try {
      if (value === null) this.#storage().removeItem(key(name));
      else this.#storage().setItem(key(name), JSON.stringify(value));
      this.#unsaved.delete(name);
      return true;
    } catch {
      this.#unsaved.set(name, value);
      return false;
    }
  }

  names() {
    return this.namesAfter("");
  }
}

/** The number is the format's version. A site may share its origin with a server. */
function key(name: string) {
  return `revelations.${SERVERLESS ? "local." : ""}1.${name}`;
}

export const browserStorage = new SafeStorage(() => localStorage);
export const tabStorage = new SafeStorage(() => sessionStorage);
