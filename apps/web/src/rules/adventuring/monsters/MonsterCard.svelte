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
  import PinnedPages from '../../../table/journal/PinnedPages.svelte';
  import Avatar from '../../../ui/Avatar.svelte';
  import PhaseChip from '../../../ui/PhaseChip.svelte';
  import WhenNear from '../../../ui/WhenNear.svelte';
  import { KIND_NAMES } from '../abilities/examples.ts';
  import { referenceOf } from '../adventure.ts';
  import { useCodex } from './codex.ts';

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

<li>
  <div class="top">
    <WhenNear size={44}>
      <Avatar who={{ art: codex.pictureOf(monster), color: 0 }} size={44} />
    </WhenNear>
    <div class="title">
      <h3>{monster.name}</h3>
      <small>
        <b><Explained text={codex.rank.label(codex.rank.of(monster))} /></b>
        {codex.kindOf(monster) && `· ${codex.kindOf(monster)}`}
      </small>
    </div>
    {@render children()}
  </div>
  {#if monster.flavour}<small class="quiet">{monster.flavour}</small>{/if}
  {#if monster.alias}<small class="alias">Players see “{monster.alias}”</small>{/if}
  <div class="foot">
    <div class="figures">
      <dl>
        {#each codex.numbersOf(monster) as { name, short, value } (name)}
          <div>
            <dt><Explained text={short} /></dt>
            <dd><Explained text={String(value)} /></dd>
          </div>
        {/each}
      </dl>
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
            <span class="ability" title={describeAbility(terms, ability)}>
              <Sparkles size={12} />
              {ability.name}
            </span>
          {/each}
        </p>
      {/if}
    </div>
    {@render more?.()}
  </div>
  {#if id}<PinnedPages thing={{ kind: 'monster', id }} />{/if}
</li>

<style>
  li {
    display: grid;
    align-content: start;
    gap: 6px;
    padding: 10px;
    border-radius: var(--radius-lg);
    background: var(--raised);
    overflow-wrap: anywhere;
  }

  .top,
  .foot {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .foot {
    align-items: end;
    gap: 0;
  }

  .title,
  .figures {
    display: grid;
    flex: 1;
    gap: 2px;
    min-width: 0;
  }

  h3 {
    font-size: var(--text-base);
  }

  small,
  .figures {
    font-size: var(--text-xs);
  }

  .alias {
    color: var(--warn);
  }

  dl,
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 9px;
    margin-top: 2px;
  }

  dl div,
  span {
    display: flex;
    align-items: baseline;
    gap: 4px;
  }

  p span {
    flex-wrap: wrap;
  }

  p .ability {
    align-items: center;
  }

  dt {
    color: var(--text-3);
  }

  dd {
    font-size: var(--text-sm);
    font-weight: 700;
  }
</style>
