import { css } from 'lit';

/** Above this relative luminance, white text on the felt has a contrast below 4.5. */
const LIGHTEST = 0.16;
const WEIGHTS = [0.2126, 0.7152, 0.0722];

/** They give the text a dark ground while the host page makes the felt too light for it. */
export const lightFeltStyles = css`
  /* The end of this transition is how the script learns that the property has changed. */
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
  .light .game ~ * {
    --felt: #3a3731;
  }
`;

/** A canvas reads every way of writing a colour. One that is not opaque is taken to lie on white. */
export function isLight(colour: string): boolean {
  const paper = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!paper) return false;
  for (const coat of ['#fff', colour]) {
    paper.fillStyle = coat;
    paper.fillRect(0, 0, 1, 1);
  }
  const { data } = paper.getImageData(0, 0, 1, 1);
  return WEIGHTS.reduce((sum, weight, at) => sum + weight * (data[at] / 255) ** 2.2, 0) > LIGHTEST;
}
