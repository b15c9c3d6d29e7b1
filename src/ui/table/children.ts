/**
 * Gives a parent exactly these children, in this order. One that is already in its place is not
 * touched, so it keeps the focus, and a screen reader does not announce it again.
 */
export function setChildren(parent: Element, children: readonly Element[]): void {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
