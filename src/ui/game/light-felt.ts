import { css, type ReactiveController, type ReactiveElement } from 'lit';

/** Above this relative luminance, white text on the felt has a contrast below 4.5. */
const LIGHTEST = 0.16;
const WEIGHTS = [0.2126, 0.7152, 0.0722];

export const lightFeltStyles = css`
  /* Nothing else tells a script that a custom property has changed. */
  .ruler {
    color: var(--kc-felt, #000);
    transition: color 1ms;
  }
  /* A host page's own would be inherited. */
  .root {
    --shade: initial;
  }
  .light .root {
    --rail: #23211de8;
    --shade: #23211dcc;
    --cloth: radial-gradient(130% 85% at 50% 40%, #0000 45%, #0002);
  }
  .light header {
    background: var(--rail);
  }
  /* Some dialogs write on a felt of their own. */
  .light .game + * {
    --felt: #3a3731;
  }
`;

/** A canvas reads every way of writing a colour. One that is not opaque is taken to lie on white. */
function luminanceOf(colour: string): number {
  const paper = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!paper) return 0;
  for (const coat of ['#fff', colour]) {
    paper.fillStyle = coat;
    paper.fillRect(0, 0, 1, 1);
  }
  const { data } = paper.getImageData(0, 0, 1, 1);
  return WEIGHTS.reduce((sum, weight, at) => sum + weight * (data[at] / 255) ** 2.2, 0);
}

/** Gives the text a dark ground for as long as the page makes the felt too light for it. */
export class LightFelt implements ReactiveController {
  private ruler?: Element | null;
  private colour = 'rgb(0, 0, 0)';
  /** A hidden element has no transitions, and is looked at again when it is shown. */
  private readonly shown = new ResizeObserver(() => this.look());

  constructor(private readonly host: ReactiveElement) {}

  hostUpdated(): void {
    if (this.ruler || !this.host.isConnected) return;
    this.ruler = this.host.renderRoot.querySelector('.ruler');
    this.ruler?.addEventListener('transitionend', this.look);
    this.shown.observe(this.host);
  }

  hostDisconnected(): void {
    this.shown.disconnect();
    this.ruler = undefined;
  }

  private readonly look = (): void => {
    const colour = this.ruler && getComputedStyle(this.ruler).color;
    if (!colour || colour === this.colour) return;
    this.colour = colour;
    this.ruler?.parentElement?.classList.toggle('light', luminanceOf(colour) > LIGHTEST);
  };
}
