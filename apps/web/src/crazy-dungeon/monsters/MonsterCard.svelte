<script lang="ts">
  import {
    type OwnMonster,
    PHASE_OF_CLASS,
    pictureOf,
    SCORE_IDS,
    SCORE_NAMES,
  } from '@dodeca/crazy-dungeon/public';
  import type { Snippet } from 'svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import PhaseChip from '../../ui/PhaseChip.svelte';
  import { kindOf } from './listing.ts';

  /** `children` sits at the top right, and `more` at the bottom right. */
  const { monster, children, more }: { monster: OwnMonster; children: Snippet; more?: Snippet } =
    $props();

  const numbers = $derived([
    { name: 'HP', short: 'HP', value: monster.hp },
    { name: 'Armour', short: 'Armour', value: monster.armor },
    ...SCORE_IDS.map((id) => ({
      name: SCORE_NAMES[id],
      short: SCORE_NAMES[id].slice(0, id === 'mind' ? 4 : 3),
      value: monster.scores[id],
    })),
  ]);
</script>

<li>
  <div class="top">
    <Avatar who={{ art: pictureOf(monster), color: 0 }} size={44} />
    <div class="title">
      <h3>{monster.name}</h3>
      <small><b title="Challenge Rank">Rank {monster.challengeRank}</b> · {kindOf(monster)}</small>
    </div>
    {@render children()}
  </div>
  {#if monster.flavour}<small class="quiet">{monster.flavour}</small>{/if}
  {#if monster.alias}<small class="alias">Players see “{monster.alias}”</small>{/if}
  <div class="foot">
    <div class="figures">
      <dl>
        {#each numbers as { name, short, value } (name)}
          <div>
            <dt title={name}>{short}</dt>
            <dd>{value}</dd>
          </div>
        {/each}
      </dl>
      <p>
        {#each monster.attacks as attack, index (index)}
          <span>
            <PhaseChip text={PHASE_OF_CLASS[attack.class]} />
            {attack.name} <b>{attack.damage}</b>
          </span>
        {:else}
          <span class="quiet">No attacks</span>
        {/each}
      </p>
    </div>
    {@render more?.()}
  </div>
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

  dt {
    color: var(--text-3);
  }

  dd {
    font-size: var(--text-sm);
    font-weight: 700;
  }
</style>
