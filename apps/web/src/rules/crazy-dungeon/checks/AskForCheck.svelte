<script lang="ts">
  import { chanceToBeat, poolText, SUGGESTED_TNS, type Check } from '@dodeca/crazy-dungeon/public';
  import type { CreatureView, Modifier } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import AskForRoll from '../../adventuring/requests/AskForRoll.svelte';
  import { standing, useRequest } from '../../adventuring/requests/form.ts';
  import Request from '../../adventuring/requests/Request.svelte';
  import { illusionOf } from '../illusions/illusion-of.ts';
  import { poolOf } from './checking.ts';
  import CheckPicker from './CheckPicker.svelte';
  import Opposed from './Opposed.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  const draft = useRequest<Check>({ skill: 'notice' }, SUGGESTED_TNS);

  const creatures = $derived(standing(top).filter((each) => !illusionOf(each)));

  function prospect(creature: CreatureView, tn: number | null, extra?: Modifier): string {
    const pool = poolOf(creature, draft.value.check, extra);
    if (!pool) return '';
    return tn === null
      ? poolText(pool)
      : `${poolText(pool)} · ${chanceToBeat(pool, tn)} to succeed`;
  }
</script>

<AskForRoll {creatures}>
  {#snippet request()}
    <Request {creatures} {draft} suggested={SUGGESTED_TNS} {prospect} {close}>
      <CheckPicker label="Score or skill" bind:check={draft.value.check} />
    </Request>
  {/snippet}
  {#snippet contest()}<Opposed {creatures} {close} />{/snippet}
</AskForRoll>
