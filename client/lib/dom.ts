// Screens are described with `h` and drawn with `patch`, which keeps the elements that are still
// wanted. So an update takes no focus and clears no text. Strings only ever become text nodes.

import { pageAddress } from "./pages.ts";

// biome-ignore lint/suspicious/noExplicitAny: each attribute and handler has a type of its own
export type Props = Record<string, any>;
type Shape = { tag: string; props: Props; children: Child[] };
export type Child = Shape | string | number | boolean | null | undefined | Children;
type Children = { flat: unknown; [index: number]: Child };

const SVG = "http://www.w3.org/2000/svg";

const drawn = new WeakMap<Node, Shape | string>();
/** Our own, since a page translator swaps in others. */
const children = new WeakMap<Element, ChildNode[]>();

/**
 * @param selector A tag and its classes, as in "button.primary".
 * @param props Attributes, `on…` handlers, a `key`, and CSS `vars`. A `class` may be a list, in
 * which what is false is left out.
 */
export function h(selector: string, props?: Props | null, ...children: Child[]): Shape {
  const [tag, ...classes] = selector.split(".");
  const all = [classes, props?.class].flat(Infinity).filter(Boolean).join(" ");
  const key = `${tag} ${props?.key ?? classes[0]}`;
  return { tag: tag || "div", props: { ...props, key, class: all || null }, children };
}

export function patch(parent: Element, content: Child) {
  const shapes = flatten(content, []);
  const before = children.get(parent) ?? [];

  const spare = new Map<string, ChildNode[]>();
  for (const node of before) {
    const identity = identityOf(drawn.get(node) ?? "");
    spare.set(identity, spare.get(identity) ?? []);
    spare.get(identity)?.push(node);
  }

  const nodes = shapes.map((shape) => spare.get(identityOf(shape))?.shift() ?? make(shape, parent));
  children.set(parent, nodes);

  // Where the words are the same as before, their translation is left alone.
  const same =
    nodes.length === before.length &&
    shapes.every((shape, n) => nodes[n] === before[n] && !isNewText(nodes[n], shape));
  if (!same) arrange(parent, nodes);

  shapes.forEach((shape, n) => {
    if (typeof shape !== "string") update(nodes[n], shape);
    else if (!same && nodes[n].nodeValue !== shape) nodes[n].nodeValue = shape;
    drawn.set(nodes[n], shape);
  });
}

function isNewText(node: ChildNode, shape: Shape | string) {
  return typeof shape === "string" && drawn.get(node) !== shape;
}

/** Make these the parent's children, moving as few as it can. */
function arrange(parent: Element, nodes: ChildNode[]) {
  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) {
    if (!wanted.has(node)) node.remove();
  }

  let place = parent.firstChild;
  for (const node of nodes) {
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
  }
}

function flatten(child: Child, into: (Shape | string)[]) {
  if (Array.isArray(child)) {
    for (const one of child) flatten(one, into);
  } else if (typeof child === "number") {
    into.push(String(child));
  } else if (child && child !== true) {
    into.push(child as Shape | string);
  }
  return into;
}

function identityOf(shape: Shape | string) {
  return typeof shape === "string" ? "text" : shape.props.key;
}

function make(shape: Shape | string, parent: Element): ChildNode {
  if (typeof shape === "string") return document.createTextNode("");
  if (shape.tag === "svg" || parent.namespaceURI === SVG) {
    return document.createElementNS(SVG, shape.tag);
  }
  return document.createElement(shape.tag);
}

function update(node: ChildNode, shape: Shape) {
  const before = (drawn.get(node) as Shape | undefined)?.props ?? {};
  const { props } = shape;

  const element = node as HTMLElement & Props;
  patch(element, shape.children);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "value" || name === "checked") {
      if (element[name] !== value) element[name] = value ?? "";
    } else if (value !== before[name] && name !== "key") {
      setProp(element, name, value);
    }
  }
}

function setProp(element: HTMLElement & Props, name: string, value: Props[string]) {
  if (name.startsWith("on")) {
    // A handler that happened to return false would cancel the event.
    element[name] = value ? (event: Event) => void value(event) : null;
  } else if (name === "vars") {
    for (const key in value) element.style.setProperty(`--${key}`, value[key]);
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else if (name === "href") {
    element.setAttribute(name, pageAddress(value));
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}
