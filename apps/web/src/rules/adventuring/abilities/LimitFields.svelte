<script lang="ts">
  import { ABILITY_LIMITS, type Limited, RECHARGE_DIE } from '@dodeca/adventuring/public';
  import Select from '../forms/Select.svelte';
  import Stepper from '../forms/Stepper.svelte';
  import type { Faults } from './faults.ts';

  interface Props {
    limit: Limited;
    faults: Faults;
    set: (changes: { [Key in keyof Limited]?: number | undefined }) => void;
  }

  const { limit, faults, set }: Props = $props();

  const RECHARGES = Array.from({ length: RECHARGE_DIE - 1 }, (_, index) => index + 2).map(
    (roll) => [roll, `On a d${RECHARGE_DIE} of ${roll}+`] as const,
  );
</script>

<Stepper
  label="Uses"
  none={limit.recharge ? '1' : 'Any'}
  most={ABILITY_LIMITS.uses}
  bind:value={() => limit.uses, (uses) => set({ uses })}
  fault={faults.uses}
/>
<Select
  label="Uses come back"
  choices={[[undefined, 'After a rest'], ...RECHARGES]}
  bind:value={() => limit.recharge, (recharge) => set({ recharge })}
/>
