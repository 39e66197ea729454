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

/** The roles that `options` maps, without its other properties. */
export function mappedColumns(options: LogColumns): LogColumns {
  const roles = [...SINGLE_ROLES, 'action'] as const;
  return Object.fromEntries(
    roles.flatMap((role) => (options[role] ? [[role, options[role]]] : [])),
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
  for (const role of ['action', ...SINGLE_ROLES] as const) {
    const names = [chosen[role] ?? []].flat();
    if (names.length > 0)
      found.set(
        role,
        names.map((name) => take(role, name)),
      );
  }
  for (const role of ['action', ...SINGLE_ROLES] as const) {
    const names = [remembered[role] ?? role].flat();
    if (!found.has(role) && names.some(isFree))
      found.set(
        role,
        names.map((name) => take(role, name)),
      );
  }
  const singles = SINGLE_ROLES.flatMap(
    (role) => found.get(role)?.map((name) => [role, name]) ?? [],
  );
  return { ...Object.fromEntries(singles), action: found.get('action') ?? [] };
}
