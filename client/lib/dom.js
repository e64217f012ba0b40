// Screens are described with `h` and drawn with `patch`, which keeps the elements that are still
// wanted. So an update takes no focus and clears no text. Strings only ever become text nodes.

/** @typedef {Record<string, any>} Props */
/** @typedef {{tag: string, props: Props, children: Child[]}} Shape */
/** @typedef {Shape | string | number | boolean | null | undefined | Children} Child */
/** @typedef {{flat: unknown, [index: number]: Child}} Children */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, {identity: string, props: Props}>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag and its classes, as in "button.primary".
 * @param {Props | null} [props] Attributes, `on…` handlers, a `key`, and CSS `vars`.
 * @param {...Child} children
 * @returns {Shape}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const all = [...classes, props?.class].filter(Boolean).join(" ");
  const key = `${tag} ${props?.key ?? classes[0]}`;
  return { tag: tag || "div", props: { ...props, key, class: all || null }, children };
}

/**
 * @param {Element} parent
 * @param {Child} content
 */
export function patch(parent, content) {
  const shapes = flatten(content, []);

  /** @type {Map<string | undefined, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const identity = drawn.get(node)?.identity;
    spare.set(identity, spare.get(identity) ?? []);
    spare.get(identity)?.push(node);
  }

  const nodes = shapes.map((shape) => spare.get(identityOf(shape))?.shift() ?? make(shape, parent));
  for (const node of [...spare.values()].flat()) node.remove();

  let place = parent.firstChild;
  nodes.forEach((node, index) => {
    update(node, shapes[index]);
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
  });
}

/**
 * @param {Child} child
 * @param {(Shape | string)[]} into
 */
function flatten(child, into) {
  if (Array.isArray(child)) {
    for (const one of child) flatten(one, into);
  } else if (typeof child === "number") {
    into.push(String(child));
  } else if (child && child !== true) {
    into.push(/** @type {Shape | string} */ (child));
  }
  return into;
}

/** @param {Shape | string} shape */
function identityOf(shape) {
  return typeof shape === "string" ? "text" : shape.props.key;
}

/**
 * @param {Shape | string} shape
 * @param {Element} parent
 * @returns {ChildNode}
 */
function make(shape, parent) {
  if (typeof shape === "string") return document.createTextNode("");
  if (shape.tag === "svg" || parent.namespaceURI === SVG) {
    return document.createElementNS(SVG, shape.tag);
  }
  return document.createElement(shape.tag);
}

/**
 * @param {ChildNode} node
 * @param {Shape | string} shape
 */
function update(node, shape) {
  const before = drawn.get(node)?.props ?? {};
  const props = typeof shape === "string" ? {} : shape.props;
  drawn.set(node, { identity: identityOf(shape), props });

  if (typeof shape === "string") {
    if (node.nodeValue !== shape) node.nodeValue = shape;
    return;
  }

  const element = /** @type {HTMLElement & Props} */ (node);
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

/**
 * @param {HTMLElement & Props} element
 * @param {string} name
 * @param {any} value
 */
function setProp(element, name, value) {
  if (name.startsWith("on")) {
    // A handler that happened to return false would cancel the event.
    element[name] = value ? (/** @type {Event} */ event) => void value(event) : null;
  } else if (name === "vars") {
    for (const key in value) element.style.setProperty(`--${key}`, value[key]);
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}
