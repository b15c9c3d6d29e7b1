import { byId } from './dom.ts';

/** Fields with such names are CSS. The others are attributes. */
const STYLE = /^(--|max-width)/;

/** The attributes that the form asks for, leaving out whatever is at its default. */
function attributesFrom(form: HTMLFormElement): Map<string, string> {
  const attributes = new Map<string, string>();
  const styles: string[] = [];
  for (const input of form.querySelectorAll<HTMLInputElement>('input:enabled')) {
    const { name, type, checked, defaultValue } = input;
    const value = input.value.trim();
    const chosen = type === 'radio' || type === 'checkbox' ? checked : value !== defaultValue;
    if (!chosen || !value) continue;
    if (STYLE.test(name)) styles.push(`${name}: ${value}`);
    else attributes.set(name, attributes.has(name) ? `${attributes.get(name)} ${value}` : value);
  }
  if (styles.length) attributes.set('style', styles.join('; '));
  return attributes;
}

/** A classic script, since that needs no CORS header from whoever hosts this site. */
function snippetFor(attributes: Map<string, string>): string {
  const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const written = [...attributes].map(([name, value]) => ` ${name}="${escape(value)}"`).join('');
  const { src } = byId<HTMLScriptElement>('element');
  return `<script src="${escape(src)}" defer></script>\n<kc-game${written}></kc-game>`;
}

/** Keeps the preview and the snippet in step with the form. */
export function offerOptions(): void {
  const form = byId<HTMLFormElement>('options');
  const preview = byId('preview');
  const problem = byId('problem');
  let shown = new Map<string, string>();

  function update(): void {
    const family = new FormData(form).get('game') === 'family';
    byId<HTMLFieldSetElement>('family').disabled = !family;
    byId<HTMLFieldSetElement>('solitaire').disabled = family;

    const asked = attributesFrom(form);
    for (const name of new Set([...shown.keys(), ...asked.keys()])) {
      const value = asked.get(name);
      if (value === shown.get(name)) continue;
      problem.textContent = byId('copied').textContent = '';
      if (value === undefined) preview.removeAttribute(name);
      else if (name === 'style') preview.style.cssText = value;
      else preview.setAttribute(name, value);
    }
    shown = asked;
    byId('snippet').textContent = snippetFor(asked);
  }

  // Colours follow the picker as it moves, but half-typed text would only be an error.
  form.addEventListener('input', ({ target }) => {
    if ((target as HTMLInputElement).type === 'color') update();
  });
  form.addEventListener('change', update);
  form.addEventListener('submit', (event) => event.preventDefault());
  preview.addEventListener('kc-error', ({ detail }) => (problem.textContent = detail.message));
  update();
}
