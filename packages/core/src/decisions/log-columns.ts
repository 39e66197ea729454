import { NextbestError, quote } from '../errors.js';
import type { Table } from '../table.js';

/** The column that plays each role in a decision log. By default, the one named after the role. */
export interface LogColumns {
  readonly client?: string;
  readonly step?: string;
  readonly time?: string;
  /** Several columns make one action out of several decision variables. */
  readonly action?: string | readonly string[];
  readonly responses?: string;
  readonly reward?: string;
  readonly propensity?: string;
  readonly split?: string;
}

/** The columns that a table really has, in its own spelling. */
export interface FoundColumns extends LogColumns {
  readonly action: readonly string[];
}

const SINGLE_ROLES = [
  'client',
  'step',
  'time',
  'responses',
  'reward',
  'propensity',
  'split',
] as const;
const ROLES = ['action', ...SINGLE_ROLES] as const;

/** The roles that `options` maps, without its other properties. */
export function mappedColumns(options: LogColumns): LogColumns {
  return Object.fromEntries(
    ROLES.flatMap((role) => (options[role] ? [[role, options[role]]] : [])),
  );
}

/**
 * A `chosen` column must exist. Otherwise a role takes the `remembered` column if the table has
 * it, and failing that the column of its own name, unless another role has taken that.
 */
export function findColumns(
  table: Table,
  chosen: LogColumns,
  remembered: LogColumns = {},
): FoundColumns {
  const roleOf = new Map<string, string>();
  const take = (role: string, name: string): string => {
    const column = table.require(name);
    if (roleOf.has(column)) {
      throw new NextbestError(
        'bad-option',
        `the column ${quote(column)} cannot be both the ${roleOf.get(column)} and the ${role}.`,
      );
    }
    roleOf.set(column, role);
    return column;
  };
  const isFree = (name: string): boolean => {
    const column = table.find(name);
    return column !== undefined && !roleOf.has(column);
  };

  const found = new Map<keyof LogColumns, string[]>();
  const assign = (
    namesOf: (role: keyof LogColumns) => LogColumns['action'],
    wanted: (name: string) => boolean,
  ): void => {
    for (const role of ROLES) {
      const names = [namesOf(role) ?? []].flat();
      if (found.has(role) || !names.some(wanted)) continue;
      found.set(
        role,
        names.map((name) => take(role, name)),
      );
    }
  };
  assign(
    (role) => chosen[role],
    () => true,
  );
  assign((role) => remembered[role], isFree);
  assign((role) => role, isFree);
  const singles = SINGLE_ROLES.flatMap(
    (role) => found.get(role)?.map((name) => [role, name]) ?? [],
  );
  return { ...Object.fromEntries(singles), action: found.get('action') ?? [] };
}
