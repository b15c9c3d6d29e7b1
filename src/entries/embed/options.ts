import { LANGUAGES, loadCatalogue } from './catalogues.ts';
import { byId } from './dom.ts';
import { problemWith } from './problems.ts';
import { cssOf, frameSnippet, scriptSnippet, type Choices } from './snippets.ts';

/** Fields with such names are CSS. The others are attributes. */
const STYLE = /^(--|max-width)/;

/** What the form asks for, leaving out whatever is at its default, or is wrong. */
function choicesFrom(form: HTMLFormElement): Choices & { problems: string[] } {
  const attributes = new Map<string, string>();
  const styles = new Map<string, string>();
  const problems: string[] = [];
  for (const input of form.querySelectorAll<HTMLInputElement>('input:enabled, select:enabled')) {
    const { name, type, checked, defaultValue } = input;
    // A whole link will do for its position.
    const value =
      name === 'position'
        ? input.value.trim().replace(/^.*[?&]position=([^&#]*).*$/, '$1')
        : input.value.trim();
    const chosen = type === 'radio' || type === 'checkbox' ? checked : value !== defaultValue;
    const problem = chosen && value ? problemWith(name, value) : undefined;
    input.setAttribute('aria-invalid', String(Boolean(problem)));
    if (problem) problems.push(problem);
    if (!chosen || !value || problem) continue;
    if (STYLE.test(name)) styles.set(name, value);
    else attributes.set(name, attributes.has(name) ? `${attributes.get(name)} ${value}` : value);
  }
  return { attributes, styles, problems };
}

/** Keeps the preview and the snippets in step with the form. */
export function offerOptions(): void {
  const form = byId<HTMLFormElement>('options');
  const preview = byId('preview');
  const names = new Intl.DisplayNames('en', { type: 'language' });
  byId('languages').append(...LANGUAGES.map((tag) => new Option(names.of(tag), tag)));
  let shown: Choices['attributes'] = new Map();

  function update(): void {
    const family = new FormData(form).get('game') === 'family';
    byId<HTMLFieldSetElement>('family').disabled = !family;
    byId<HTMLFieldSetElement>('solitaire').disabled = family;
    byId<HTMLFieldSetElement>('grades').disabled = new FormData(form).get('mode') === 'random';

    const choices = choicesFrom(form);
    const { attributes, styles, problems } = choices;
    for (const name of new Set([...shown.keys(), ...attributes.keys()])) {
      const value = attributes.get(name);
      if (value === shown.get(name)) continue;
      if (name === 'lang') void loadCatalogue(value);
      if (value === undefined) preview.removeAttribute(name);
      else preview.setAttribute(name, value);
    }
    shown = attributes;
    preview.style.cssText = cssOf(styles);
    byId('problem').textContent = problems.join(' ');
    byId('snippet').textContent = scriptSnippet(choices);
    byId('frame-snippet').textContent = frameSnippet(choices);
    for (const status of document.querySelectorAll('.snippet [role=status]'))
      status.textContent = '';
  }

  // Colours follow the picker as it moves, but half-typed text would only be an error.
  form.addEventListener('input', ({ target }) => {
    if ((target as HTMLInputElement).type === 'color') update();
  });
  form.addEventListener('change', update);
  form.addEventListener('submit', (event) => event.preventDefault());
  update();
}
