import {
  type Contender,
  checkIntact,
  isNumber,
  isText,
  listOf,
  type ModelArray,
  type ModelContent,
  modelKind,
  NextbestError,
  objectOf,
  packModel,
  quote,
  quoteList,
  type RewardModel,
  restoreModel,
  unpackModel,
} from '@nextbest/core';

const FORMAT = { kind: 'auto', version: 1 };

/** The best of several models on validation data, or a blend of them. */
export interface AutoModel extends RewardModel {
  /** Every model that was tried, heaviest first. Those with no weight are not kept. */
  readonly contenders: readonly Contender[];
}

/** Opens a model of one kind, as `loadCrn` does. */
export type Loader = (bytes: Uint8Array) => RewardModel | Promise<RewardModel>;

interface AutoConfig {
  readonly contenders: readonly Contender[];
  readonly validMse: number;
  /** Each member's own file, with the name here of each of its arrays. */
  readonly members: readonly (Omit<ModelContent, 'arrays'> & {
    readonly arrays: Readonly<Record<string, string>>;
  })[];
}

const isSame = (a: ModelArray, b: ModelArray): boolean =>
  a.constructor === b.constructor &&
  a.length === b.length &&
  a.every((value, i) => Object.is(value, b[i]));

/** Members share the bulk of their training profile, so an array that repeats is stored once. */
function pack(members: readonly RewardModel[], summary: Omit<AutoConfig, 'members'>): Uint8Array {
  const stored: [string, ModelArray][] = [];
  const configs = members.map((member, index) => {
    const content = unpackModel(member.toBytes(), { kind: member.kind, version: Infinity });
    const names = Object.entries(content.arrays).map(([name, array]) => {
      const twin = stored.find(([, other]) => isSame(array, other));
      if (!twin) stored.push([`${index}.${name}`, array]);
      return [name, twin?.[0] ?? `${index}.${name}`];
    });
    return { ...content, arrays: Object.fromEntries(names) };
  });
  const config: AutoConfig = { ...summary, members: configs };
  return packModel({ ...FORMAT, config, arrays: Object.fromEntries(stored) });
}

/** `members` are the models of the first `contenders`, in their order. */
export function createAutoModel(
  members: readonly RewardModel[],
  contenders: readonly Contender[],
  validMse: number,
): AutoModel {
  const [heaviest] = members;
  const blend = async (ask: (member: RewardModel) => Promise<Float64Array>) => {
    if (members.length === 1) return ask(heaviest);
    const blended = (await ask(heaviest)).map((value) => value * contenders[0].weight);
    for (let m = 1; m < members.length; m++) {
      const values = await ask(members[m]);
      const { weight } = contenders[m];
      for (let i = 0; i < values.length; i++) blended[i] += weight * values[i];
    }
    return blended;
  };
  const stateful = members.find(({ states }) => states);
  return Object.freeze({
    kind: FORMAT.kind,
    contenders,
    actions: heaviest.actions,
    profile: heaviest.profile,
    training: { ...heaviest.training, validMse },
    score: (log, rows, options) => blend((member) => member.score(log, rows, options)),
    async predict(input, options) {
      const log = heaviest.profile.read(input);
      return blend((member) => member.predict(log, options));
    },
    rank: members.length === 1 ? heaviest.rank?.bind(heaviest) : undefined,
    states: stateful?.states?.bind(stateful),
    toBytes: () => pack(members, { contenders, validMse }),
  } satisfies AutoModel);
}

function loaderFor(kind: string, loaders: Readonly<Record<string, Loader>>): Loader {
  if (Object.hasOwn(loaders, kind)) return loaders[kind];
  throw new NextbestError(
    'wrong-model',
    `the file holds a model of kind ${quote(kind)}; expected one of ${quoteList([FORMAT.kind, ...Object.keys(loaders)])}.`,
  );
}

/**
 * Opens an `auto` model, given a loader for each kind of model that it may hold.
 *
 * @example
 * await loadAuto(bytes, { crn: loadCrn, boosted: loadBoosted });
 */
export async function loadAuto(
  bytes: Uint8Array,
  loaders: Readonly<Record<string, Loader>>,
): Promise<AutoModel> {
  return restoreModel(bytes, FORMAT, async ({ config, arrays }: ModelContent<AutoConfig>) => {
    checkIntact(
      listOf(
        objectOf({ kind: isText, weight: isNumber }),
        config.members.length,
      )(config.contenders),
    );
    const members: RewardModel[] = [];
    for (const member of config.members) {
      const own = Object.entries(member.arrays).map(([name, stored]) => [name, arrays[stored]]);
      const load = loaderFor(member.kind, loaders);
      members.push(await load(packModel({ ...member, arrays: Object.fromEntries(own) })));
    }
    checkIntact(new Set(members.map(({ actions }) => actions.length)).size === 1);
    return createAutoModel(members, config.contenders, config.validMse);
  });
}

/** Opens a model of kind `auto`, or of any kind that `loaders` has. */
export async function loadModel(
  bytes: Uint8Array,
  loaders: Readonly<Record<string, Loader>>,
): Promise<RewardModel> {
  const kind = modelKind(bytes);
  return kind === FORMAT.kind ? loadAuto(bytes, loaders) : loaderFor(kind, loaders)(bytes);
}
