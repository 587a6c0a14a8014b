// What is wrong in abilities while they are being typed.
import { abilitySchemas, type AbilityTerms } from '@dodeca/adventuring/public';
import { cached, demandOf } from '@dodeca/protocol';
import { tick } from 'svelte';

/** What is wrong with each field, by its path, such as "attacks.0.damage". */
export type Faults = Partial<Record<string, string>>;

export const schemasOf = cached((terms: AbilityTerms) => abilitySchemas(terms));

type Issue = Parameters<typeof demandOf>[0];

export function faultsOf({ error }: { error?: { issues: Issue[] } | undefined }): Faults {
  const faults: Faults = {};
  for (const issue of error?.issues ?? []) faults[issue.path.join('.')] ??= demandOf(issue);
  return faults;
}

/** Those of one part, by their paths from there. */
export const within = (faults: Faults, part: string | number): Faults =>
  Object.fromEntries(
    Object.entries(faults).flatMap(([path, fault]) =>
      path.startsWith(`${part}.`) ? [[path.slice(`${part}.`.length), fault]] : [],
    ),
  );

export async function focusFault(form: HTMLElement): Promise<void> {
  await tick();
  form.querySelector<HTMLElement>('[aria-invalid="true"], [data-fault]')?.focus();
}

export const isSound = (faults: Faults): boolean => Object.keys(faults).length === 0;

export type Changes<Whole> = { [Key in keyof Whole]?: Whole[Key] | undefined };

/** A copy with these changes. A field that is emptied is left out, as files leave it out. */
export const changed = <Whole extends object>(whole: Whole, changes: Changes<Whole>): Whole =>
  Object.fromEntries(
    Object.entries({ ...whole, ...changes }).filter(([, value]) => value !== undefined),
  ) as Whole;
