const TAB_STOP = 'button, input, select, a[href], summary, [tabindex]';
const PASSED_OVER = '[tabindex="-1"], :disabled, [type=radio]:not(:checked)';

/** Where Tab stops under a node, in order, through shadow roots and slots. */
export function tabStopsIn(parent: Element): HTMLElement[] {
  const children =
    parent.localName === 'slot'
      ? (parent as HTMLSlotElement).assignedElements()
      : [...(parent.shadowRoot ?? parent).children];
  return children.flatMap((child) => {
    // What is folded away can still have a box.
    if (child.matches('[inert], svg, details:not([open]) > :not(summary)')) return [];
    const stops =
      child.matches(TAB_STOP) &&
      !child.matches(PASSED_OVER) &&
      child.getClientRects().length > 0 &&
      getComputedStyle(child).visibility === 'visible';
    return [...(stops ? [child as HTMLElement] : []), ...tabStopsIn(child)];
  });
}
