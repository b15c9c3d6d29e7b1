import { readFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { describeElement } from './custom-elements.ts';
import { sourcePath } from '../build/paths.ts';

/** What follows this line in a page is generated. */
const MARK = '<!-- `npm run docs` writes the rest of this page from the source. -->';

const code = (text?: string): string => (text ? `\`${text}\`` : '');

function table(heading: string, columns: string[], rows: (string | undefined)[][]): string {
  const line = (cells: (string | undefined)[]): string =>
    `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  const lines = [columns, columns.map(() => '-'), ...rows].map(line);
  return `${heading}\n\n${lines.join('\n')}`;
}

/** A manifest names the type of each event's `detail`, but has no place for its fields. */
async function detailRows(): Promise<string[][]> {
  const source = await readFile(sourcePath('ui/game/events.ts'), 'utf8');
  const types = source.matchAll(/^export interface (\w+Detail)(?: extends (\w+))? \{([^]*?)^\}/gm);
  return [...types].flatMap(([, type, base, body]) => {
    const fields = [...body.matchAll(/(?:\/\*\* (.*) \*\/\s+)?readonly (\w+\??): (.*);/g)];
    return [
      ...(base ? [['', '', `All of ${code(base)}, and:`]] : []),
      ...fields.map(([, about = '', name, kind]) => [code(name), code(kind), about]),
    ].map((row, index) => [index ? '' : code(type), ...row]);
  });
}

async function elementReference(): Promise<string[]> {
  const element = describeElement('kc-game');
  const { attributes = [], members = [], events = [], cssParts = [], cssProperties = [] } = element;
  const properties = members.filter((member) => member.kind === 'field');
  const methods = members.filter((member) => member.kind === 'method');
  return [
    table(
      '### Attributes',
      ['Attribute', 'Value', 'Default', 'Meaning'],
      attributes.map(({ name, type, default: initial, description }) => [
        code(name),
        code(type?.text.replaceAll("'", '')),
        code(initial),
        description,
      ]),
    ),
    table(
      '### Properties',
      ['Property', 'Type', 'Meaning'],
      properties.map((field) => [
        code(field.name),
        code(field.type?.text),
        `${field.description}${'readonly' in field ? ' Read-only.' : ''}`,
      ]),
    ),
    table(
      '### Methods',
      ['Method', 'Returns', 'Meaning'],
      methods.map(({ name, parameters = [], return: result, description }) => [
        code(`${name}(${parameters.map((parameter) => parameter.name).join(', ')})`),
        code(result?.type?.text),
        description,
      ]),
    ),
    table(
      '### Events',
      ['Event', '`detail`', 'When'],
      events.map(({ name, type, description }) => [
        code(name),
        code(/<(.*)>/.exec(type.text)?.[1]),
        description,
      ]),
    ),
    table('### Event details', ['Detail', 'Field', 'Type', 'Meaning'], await detailRows()),
    table(
      '### Parts',
      ['Part', 'What it is'],
      cssParts.map(({ name, description }) => [code(name), description]),
    ),
    table(
      '### CSS properties',
      ['Property', 'Default', 'What it sets'],
      cssProperties.map((one) => [code(one.name), code(one.default), one.description]),
    ),
  ];
}

/** The embedding guide, which ends in the reference, as it should now read. */
export async function generatedGuide(): Promise<{ path: string; text: string }> {
  const path = sourcePath('../docs/embedding.md');
  const [written] = (await readFile(path, 'utf8')).split(MARK);
  const page = [written + MARK, ...(await elementReference())].join('\n\n');
  return { path, text: await format(page, { ...(await resolveConfig(path)), filepath: path }) };
}
