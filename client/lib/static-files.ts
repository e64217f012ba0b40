// The built files, which the server keeps under a digest of them all.

import { standIn } from "./serverless.ts";

export const RELEASE = document.documentElement.dataset.client;

export function staticUrl(name: string) {
  return standIn.staticUrl?.(name) ?? `static/${RELEASE}/${name}`;
}

export function loadStyle(name: string) {
  return new Promise<StyleSheet | null>((resolve, onerror) => {
    const link = document.createElement("link");
    const onload = () => resolve(link.sheet);
    Object.assign(link, { rel: "stylesheet", href: staticUrl(name), onload, onerror });
    document.head.append(link);
  });
}
