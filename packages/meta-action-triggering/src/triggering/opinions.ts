import type { Mention } from '../comments/mentions.js';

/** For one aspect, whether each survey's comment faults it, and whether it praises it. */
export interface Opinions {
  readonly aspect: string;
  readonly complaints: Uint8Array;
  readonly praise: Uint8Array;
}

export function toOpinions(
  aspects: readonly string[],
  mentions: readonly (readonly Mention[])[],
): Opinions[] {
  return aspects.map((aspect) => {
    const marks = (side: Mention['polarity']): Uint8Array =>
      Uint8Array.from(mentions, (own) =>
        Number(own.some((mention) => mention.aspect === aspect && mention.polarity === side)),
      );
    return { aspect, complaints: marks('negative'), praise: marks('positive') };
  });
}
