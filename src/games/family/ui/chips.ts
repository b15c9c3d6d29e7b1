import { html, type TemplateResult } from 'lit';

const MOST_IN_FLIGHT = 6;
/** In card moves: a chip's flight, the gap between two, and how long a gain waits for the losses. */
const TIMING = { flight: 2, gap: 0.3, gain: 2.5 };

const CHIP = `display:inline-block;box-sizing:border-box;flex:none;width:1em;height:1em;
  border:0.17em dashed #fff6e3;border-radius:50%;background:#c4262e;box-shadow:0 0 0 1px #0007;
  forced-color-adjust:none;`;

export const chip = (): TemplateResult => html`<i .style=${CHIP}></i>`;

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Sends chips from a stack to the pot or, for a `gain` above zero, the other way. */
export function flyChips(stack: Element, pot: Element, gain: number, duration: number): void {
  const [[x, y], [potX, potY]] = [stack, pot].map(centreOf);
  const path = ['none', `translate(${potX - x}px,${potY - y}px)`];
  for (let count = 0; count < Math.min(Math.abs(gain), MOST_IN_FLIGHT); count++) {
    const flying = stack.appendChild(document.createElement('i'));
    flying.style.cssText = `${CHIP}position:absolute;z-index:400;left:50%;top:50%;margin:-0.5em;font-size:22px;opacity:0`;
    const flight = flying.animate(
      { transform: gain > 0 ? [...path].reverse() : path, opacity: [1, 1] },
      {
        duration: duration * TIMING.flight,
        delay: duration * (count * TIMING.gap + (gain > 0 ? TIMING.gain : 0)),
        easing: 'ease-in-out',
      },
    );
    flight.onfinish = flight.oncancel = (): void => flying.remove();
  }
}
