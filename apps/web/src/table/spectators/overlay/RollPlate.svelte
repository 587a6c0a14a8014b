<!-- A card cut down to what can be read at a glance: who rolled what, and how it went. -->
<script lang="ts">
  import { type Card, type Die as Rolled, figure } from '@dodeca/protocol';
  import Die from '../../log/Die.svelte';

  const { card }: { card: Card } = $props();

  /** More would cover the picture, and the total says enough. */
  const MOST_DICE = 12;
</script>

{#snippet row(name: string, dice: Rolled[], total: number, bone = false)}
  <p>
    <span class="name clipped">{name}</span>
    <span class="dice">
      {#each dice.length > MOST_DICE ? [] : dice as die, index (index)}
        <Die {die} {bone} landing={index} />
      {/each}
    </span>
    <b>{figure(total)}</b>
  </p>
{/snippet}

<article aria-label={card.title}>
  <header>
    <h3>{card.title}</h3>
    <strong>{card.verdict.word}</strong>
  </header>
  {#each card.rolls as { who, dice, total }, index (index)}{@render row(
      who.name,
      dice,
      total,
    )}{/each}
  {#if card.damage}{@render row(card.damage.source, card.damage.dice, card.damage.total, true)}{/if}
</article>

<style>
  header,
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 30px;
  }

  h3 {
    flex: 1;
    font-size: var(--text-base);
    overflow-wrap: anywhere;
  }

  strong {
    max-width: 50%;
    color: var(--gold);
    text-align: right;
  }

  .name {
    flex: 1 0 70px;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
  }

  b {
    flex: none;
    min-width: 26px;
    font-size: var(--text-xl);
    text-align: right;
  }
</style>
