<!-- Hide, Surprise or Pick Pockets against Notice, between two groups. -->
<script lang="ts">
  import { percent } from '@dodeca/adventuring/public';
  import { contest } from '@dodeca/dice';
  import {
    counted,
    type CreatureId,
    type CreatureView,
    isMember,
    isOnSameSide,
    tallyOf,
  } from '@dodeca/protocol';
  import {
    bestWatcher,
    canBeIdle,
    isStealth,
    oddsOf,
    poolText,
    SKILLS,
    SNEAKS,
    worstSneaker,
    type Aptitudes,
    type Sneaking,
  } from '@dodeca/x-dice/public';
  import { useSelection } from '../../../map/selection.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import CreaturePicker from '../../adventuring/forms/CreaturePicker.svelte';
  import Fields from '../../adventuring/forms/Fields.svelte';
  import ExtraModifier from '../../adventuring/requests/ExtraModifier.svelte';
  import { asSent, NO_MODIFIER, sidesOf } from '../../adventuring/requests/form.ts';
  import { nearby } from '../../adventuring/requests/nearby.ts';
  import { sendRule, sheetOf } from '../x-table.ts';

  const { creatures, close }: { creatures: CreatureView[]; close: () => void } = $props();
  const top = useTabletop();
  const selection = useSelection();

  const idsOf = (some: CreatureView[]): CreatureId[] => some.map(({ id }) => id);

  let sneakers = $state.raw(
    idsOf(selection.creatures.length > 0 ? selection.creatures : top.heroes),
  );
  /** Null until the GM picks them: the watchers are then the other side's nearby. */
  let picked = $state.raw<CreatureId[] | null>(null);
  let everyone = $state(false);
  const USUAL: Sneaking = { skill: 'surprise', creeping: true, watching: false, wild: false };
  const draft = useDraft('opposed-roll', () => ({ terms: USUAL, extra: NO_MODIFIER }));
  const { terms, extra } = $derived(draft.value);

  const encounter = $derived({ ...terms, modifier: asSent(extra) });
  const trying = $derived(creatures.filter(({ id }) => sneakers.includes(id)));
  const others = $derived(creatures.filter((each) => !trying.includes(each)));
  const rivals = $derived(
    others.filter((other) => !trying.some((each) => isOnSameSide(each, other))),
  );
  const facing = $derived(nearby(top.table, rivals, trying));
  const watchers = $derived(picked ?? idsOf(facing));

  // A dungeon's worth of monsters would push those who matter out of sight.
  const around = $derived(nearby(top.table, top.strangers, [...top.heroes, ...trying]));
  const listed = $derived(
    creatures.filter(
      (each) =>
        everyone ||
        isMember(each) ||
        around.includes(each) ||
        [...sneakers, ...watchers].includes(each.id),
    ),
  );
  const listedOthers = $derived(listed.filter((each) => others.includes(each)));

  function choose(ids: CreatureId[]): void {
    sneakers = ids;
    // When the watchers turn sneakers, the other side takes the watch.
    if (picked?.every((id) => ids.includes(id))) picked = null;
  }

  const members = (
    among: CreatureView[],
    ids: CreatureId[],
  ): (CreatureView & { aptitudes: Aptitudes })[] =>
    among.flatMap((each) => {
      const aptitudes = sheetOf(each)?.aptitudes;
      return aptitudes && ids.includes(each.id) ? { ...each, aptitudes } : [];
    });
  const ours = $derived(members(creatures, sneakers));
  const theirs = $derived(members(others, watchers));
  const outlook = $derived.by(() => {
    const [sneak, watch] = [
      worstSneaker(ours, encounter)?.pool,
      bestWatcher(theirs, encounter)?.pool,
    ];
    if (!sneak || !watch) return null;
    const [own, other] = [sneak, watch].map(({ dice, modifiers }) => poolText(dice, modifiers));
    return `Roll ${own} against ${other}: ${percent(contest(oddsOf(sneak), oddsOf(watch)).win)}`;
  });

  const namesOf = (some: CreatureView[]): string => tallyOf(some.map(({ name }) => name));
  const ambushers = $derived(
    terms.skill === 'surprise' ? ours.filter((each) => !isMember(each) && each.concealed) : [],
  );

  const skillDice = (creature: CreatureView): string =>
    `${sheetOf(creature)?.aptitudes.sd ?? 1} SD`;

  async function roll(): Promise<void> {
    const sides = { sneakers: idsOf(ours), watchers: idsOf(theirs) };
    if (await draft.submit(() => sendRule(top, { type: 'roll-opposed', ...encounter, ...sides })))
      close();
  }
</script>

<Kept {draft} />
<Fields>
  <label>
    Trying to
    <select class="field" bind:value={terms.skill}>
      {#each SNEAKS as id (id)}<option value={id}>{SKILLS[id].name}</option>{/each}
    </select>
  </label>
</Fields>
<CreaturePicker
  label="Who tries?"
  creatures={listed}
  groups={sidesOf(top, listed)}
  detail={skillDice}
  bind:chosen={() => sneakers, choose}
/>
{#if canBeIdle(terms.skill)}
  <Switch
    label="They are creeping"
    on={terms.creeping}
    flip={() => (terms.creeping = !terms.creeping)}
  />
{/if}
{#if isStealth(terms.skill) && ours.some(({ aptitudes }) => aptitudes.halfling)}
  <Switch label="In natural terrain" on={terms.wild} flip={() => (terms.wild = !terms.wild)} />
{/if}
<ExtraModifier bind:modifier={draft.value.extra} />
<CreaturePicker
  label="Who might notice?"
  creatures={listedOthers}
  groups={sidesOf(top, listedOthers)}
  detail={skillDice}
  bind:chosen={() => watchers, (ids: CreatureId[]) => (picked = ids)}
/>
{#if listed.length < creatures.length}
  <button class="button bare" onclick={() => (everyone = true)}>
    List {counted(creatures.length - listed.length, 'monster')} further off
  </button>
{/if}
<Switch
  label="They are on watch"
  on={terms.watching}
  flip={() => (terms.watching = !terms.watching)}
/>
<footer>
  <p class="quiet" role="status">
    {#if outlook}
      {namesOf(ours)} against {namesOf(theirs)}.
      {#if ambushers.length > 0}A win shows those hidden in the party’s sight.{/if}
    {:else if trying.length > 0 && facing.length === 0}
      Nobody is near enough to notice.
    {/if}
  </p>
  <button class="button main large" disabled={!outlook} onclick={roll}>
    <span class="clipped">{outlook ?? 'Choose both sides'}</span>
  </button>
</footer>

<style>
  footer {
    flex-direction: column;
  }

  footer p {
    font-size: var(--text-sm);
  }
</style>
