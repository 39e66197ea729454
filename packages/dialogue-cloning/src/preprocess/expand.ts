import { quote } from '@nextbest/core';
import { type Script, toScripts } from '../data/scripts.js';
import { complainer } from '../data/source.js';

const CHOICE = /\[([^[\]|]*\|[^[\]]*)\]/;
const MOST_VARIANTS = 1000;

/**
 * Writes out each template's variants. `[a|b]` is either, and `[a|]` is optional. A script with
 * variants gets the IDs `id.1`, `id.2` and so on; any other stays as it is.
 */
export function expandScripts(templates: readonly Script[]): Script[] {
  const expanded = toScripts(templates).flatMap((template, at) => {
    const complain = complainer({}, 'script', at);
    let texts = [''];
    for (const [place, part] of template.text.split(CHOICE).entries()) {
      if (place % 2 === 0 && part.includes('|'))
        complain(
          'bad-template',
          `${quote(template.id)} has a | outside [a|b]. Choices cannot be nested.`,
        );
      const choices = part.split('|');
      if (texts.length * choices.length > MOST_VARIANTS)
        complain('too-large', `${quote(template.id)} has more than ${MOST_VARIANTS} variants.`);
      texts = texts.flatMap((text) => choices.map((choice) => text + choice));
    }
    if (texts.length === 1) return [template];
    const tidy = new Set(
      texts.map((text) =>
        text
          .replace(/ {2,}/g, ' ')
          .replace(/ (?=[,.?!](?: |$))/g, '')
          .trim(),
      ),
    );
    tidy.delete('');
    return Array.from(tidy, (text, variant) => ({
      ...template,
      id: `${template.id}.${variant + 1}`,
      text,
    }));
  });
  return toScripts(expanded);
}
