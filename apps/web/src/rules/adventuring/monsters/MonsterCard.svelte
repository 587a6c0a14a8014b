<script lang="ts">
  import {
    type AttackTraits,
    type Authored,
    describeAbility,
    traitsInFull,
  } from '@dodeca/adventuring/public';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Explained from '../../../table/glossary/Explained.svelte';
  import PhaseChip from '../../../ui/PhaseChip.svelte';
  import { KIND_NAMES } from '../abilities/examples.ts';
  import { referenceOf } from '../adventure.ts';
  import { useCodex } from './codex.ts';
  import MonsterTile from './MonsterTile.svelte';

  interface Props {
    /** In the bestiary. */
    id?: string;
    monster: Authored;
    /** It sits at the top right, and `more` at the bottom right. */
    children: Snippet;
    more?: Snippet;
  }

  const { id, monster, children, more }: Props = $props();

  const codex = useCodex();
  const terms = referenceOf(useTabletop()).abilityTerms;

  /** Such as "fire ×2, poisoned". */
  function hintAt({ of, strikes = 1, most = 1, onHit = [], uses, recharge }: AttackTraits): string {
    const riders = onHit.map((each) =>
      each.kind === 'condition'
        ? each.name
        : `+ ${('of' in each && each.of) || KIND_NAMES[each.kind]}`,
    );
    const times = strikes > 1 ? `×${strikes}` : most > 1 && `${most} targets`;
    const limit = recharge ? 'recharges' : uses && 'limited';
    return [of, times, ...riders, limit].filter(Boolean).join(', ').toLowerCase();
  }
</script>

<MonsterTile
  {id}
  {monster}
  art={codex.pictureOf(monster)}
  numbers={codex.numbersOf(monster)}
  {children}
  {more}
>
  {#snippet kind()}
    <b><Explained text={codex.rank.label(codex.rank.of(monster))} /></b>
    {codex.kindOf(monster) && `· ${codex.kindOf(monster)}`}
  {/snippet}
  {#snippet deeds()}
    <p>
      {#each codex.attacksOf(monster) as attack, index (index)}
        <span>
          {#if attack.mark}<PhaseChip text={attack.mark} />{/if}
          {attack.name} <b><Explained text={attack.damage} /></b>
          {#if hintAt(attack)}
            <i class="quiet" title={traitsInFull(terms, attack)}>{hintAt(attack)}</i>
          {/if}
        </span>
      {:else}
        <span class="quiet">No attacks</span>
      {/each}
    </p>
    {#if monster.abilities?.[0]}
      <p>
        {#each monster.abilities as ability, index (index)}
          <span style:align-items="center" title={describeAbility(terms, ability)}>
            <Sparkles size={12} />
            {ability.name}
          </span>
        {/each}
      </p>
    {/if}
  {/snippet}
</MonsterTile>
