import { LitElement, supportsAdoptingStyleSheets, type CSSResult } from 'lit';
import { Translations } from './translations.ts';

/** Lit's sheets belong to the document that loaded it, so any other needs copies of its own. */
const copies = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** The window that an element is in now, which may be a frame's. */
export const windowOf = (element: Element): typeof window =>
  element.ownerDocument.defaultView ?? window;

export const afterPaint = (): Promise<void> =>
  new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

function sheetFor(element: Element, style: CSSResult): CSSStyleSheet {
  const sheets = copies.get(element.ownerDocument) ?? new Map<CSSResult, CSSStyleSheet>();
  copies.set(element.ownerDocument, sheets);
  let sheet = sheets.get(style);
  if (!sheet) {
    sheets.set(style, (sheet = new (windowOf(element).CSSStyleSheet)()));
    sheet.replaceSync(style.cssText);
  }
  return sheet;
}

/** An element that keeps its styles when it is moved into another document, and survives translation. */
export class StyledElement extends LitElement {
  protected static showsText = true;

  constructor() {
    super();
    if ((this.constructor as typeof StyledElement).showsText) new Translations(this);
  }

  adoptedCallback(): void {
    const { shadowRoot, ownerDocument } = this;
    if (!shadowRoot || !ownerDocument.defaultView || !supportsAdoptingStyleSheets) return;
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    shadowRoot.adoptedStyleSheets = styles.map((style) => sheetFor(this, style));
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document || !supportsAdoptingStyleSheets)
      return super.createRenderRoot();
    const root = this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
    this.adoptedCallback();
    return root;
  }
}

/** Registers an element unless its name is taken, so that loading the script twice is harmless. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
