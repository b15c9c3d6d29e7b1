import { pileOf } from './page.js';

const DRAG_STEPS = 6;

/** A place is a pile's name, a locator or a point. */
export async function pointOf(page, place) {
  if (place.x !== undefined) return place;
  const locator = typeof place === 'string' ? pileOf(page, place) : place;
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Builds gestures on a device's three steps, which also serve to leave a gesture half done. */
function gestures(page, { press, slide, release }) {
  let at;
  async function down(place) {
    at = await pointOf(page, place);
    await press(at);
  }
  async function moveTo(place) {
    const from = at;
    const to = await pointOf(page, place);
    for (let step = 1; step <= DRAG_STEPS; step++) {
      const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / DRAG_STEPS;
      at = { x: along('x'), y: along('y') };
      await slide(at);
    }
  }
  const up = () => release(at);
  return {
    down,
    moveTo,
    up,
    async tap(place) {
      await down(place);
      await up();
    },
    async drag(from, to) {
      await down(from);
      await moveTo(to);
      await up();
    },
  };
}

/** A real mouse, or with `'pen'` a pen: `tap`, `drag`, and `down`, `moveTo`, `up`. */
export async function mouseOf(page, pointerType = 'mouse') {
  const session = await page.context().newCDPSession(page);
  const send = (type, buttons) => (point) =>
    session.send('Input.dispatchMouseEvent', {
      ...point,
      type,
      pointerType,
      buttons,
      button: 'left',
      clickCount: type === 'mouseMoved' ? 0 : 1,
    });
  return gestures(page, {
    press: send('mousePressed', 1),
    slide: send('mouseMoved', 1),
    release: send('mouseReleased', 0),
  });
}

/** A real finger, for a context with `hasTouch`. Beyond a mouse it has `cancel` and `addFinger`. */
export async function fingerOf(page) {
  const session = await page.context().newCDPSession(page);
  let fingers = [];
  function send(type, points) {
    fingers = points;
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  return {
    ...gestures(page, {
      press: (point) => send('touchStart', [point]),
      slide: (point) => send('touchMove', fingers.with(0, point)),
      release: () => send('touchEnd', []),
    }),
    cancel: () => send('touchCancel', []),
    /** Puts another finger down, until `up` lifts them all. */
    addFinger: async (place) => send('touchStart', [...fingers, await pointOf(page, place)]),
  };
}
