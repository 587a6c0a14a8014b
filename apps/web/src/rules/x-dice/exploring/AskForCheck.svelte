<script lang="ts">
  import { type CreatureView, isMember, type Modifier } from '@dodeca/protocol';
  import { barToSkill, prospectOf, SUGGESTED_TNS, type Check } from '@dodeca/x-dice/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import AskForRoll from '../../adventuring/requests/AskForRoll.svelte';
  import { standing, useRequest } from '../../adventuring/requests/form.ts';
  import Request from '../../adventuring/requests/Request.svelte';
  import { sheetOf } from '../x-table.ts';
  import CheckPicker from './CheckPicker.svelte';
  import Opposed from './Opposed.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  const draft = useRequest<Check>({ skill: 'notice' }, SUGGESTED_TNS);
  const { check } = $derived(draft.value);

  const creatures = $derived(standing(top));

  function prospect(
    creature: CreatureView,
    tn: number | null,
    modifier: Modifier | undefined,
    company: CreatureView[],
  ): string {
    const aptitudes = sheetOf(creature)?.aptitudes;
    if (!aptitudes) return '';
    const mixed = company.some((each) => isMember(each) && !sheetOf(each)?.aptitudes.halfling);
    const { dice, chance } = prospectOf(aptitudes, check, tn ?? undefined, { modifier, mixed });
    const barred = 'skill' in check && barToSkill(aptitudes, check.skill);
    return barred || (chance === null ? dice : `${dice} · ${chance} to succeed`);
  }
</script>

<AskForRoll {creatures}>
  {#snippet request()}
    <Request
      {creatures}
      {draft}
      suggested={'save' in check ? [] : SUGGESTED_TNS}
      {prospect}
      {close}
    >
      <CheckPicker bind:check={draft.value.check} />
    </Request>
  {/snippet}
  {#snippet contest()}<Opposed {creatures} {close} />{/snippet}
</AskForRoll>
