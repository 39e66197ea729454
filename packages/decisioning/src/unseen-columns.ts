import { type DecisionLog, type TrainingProfile, UNSEEN } from '@nextbest/core';

/** Returns the function that names a row's columns whose values training never saw, if any. */
export function findUnseenColumns(
  profile: TrainingProfile | undefined,
  log: DecisionLog,
): (row: number) => { unseen: string[] } | undefined {
  const encoded = profile?.encode(log);
  if (!profile || !encoded?.unseen.length) return () => undefined;
  const { features, variables } = profile.config;
  const coded = [
    ...features.flatMap(({ name, levels }, at) =>
      levels ? [{ name, codes: encoded.features[at] }] : [],
    ),
    ...variables.map(({ name }, at) => ({ name, codes: encoded.variables[at] })),
  ];
  return (row) => {
    const unseen = coded.filter(({ codes }) => codes[row] === UNSEEN).map(({ name }) => name);
    if (encoded.responseSets[log.responses.codes[row]]?.includes(UNSEEN)) {
      unseen.push(log.columns.responses as string);
    }
    return unseen.length > 0 ? { unseen } : undefined;
  };
}
