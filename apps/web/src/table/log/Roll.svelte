<script lang="ts">
  import { figure, type RollRow } from '@dodeca/protocol';
  import Avatar from '../../ui/Avatar.svelte';
  import Later from '../../ui/Later.svelte';
  import { signed } from '../../ui/words.ts';
  import Explained from '../glossary/Explained.svelte';
  import Die from './Die.svelte';

  const { roll, fresh }: { roll: RollRow; fresh: boolean } = $props();

  const shift = $derived(roll.modifiers.reduce((sum, { amount }) => sum + amount, 0));
</script>

<div class="roll">
  <Avatar who={roll.who} size={28} />
  <div class="who">
    <b>
      {roll.who.name}
      {#if roll.word}<span class={roll.won ? 'more' : 'less'}>· {roll.word}</span>{/if}
    </b>
    <small>
      <Explained text={roll.basis} />{#each roll.modifiers as { name, amount }, index (index)}, <span
          class={amount < 0 ? 'less' : 'more'}
        >
          {name}
          {signed(amount)}
        </span>{/each}
    </small>
    {#if roll.real}<Later load={() => import('./RealDice.svelte')} quiet />{/if}
  </div>
  <span class="dice">
    {#each roll.dice as die, index (index)}<Die {die} landing={fresh ? index : null} />{/each}
  </span>
  {#if shift !== 0}<b class={shift < 0 ? 'less' : 'more'}>{signed(shift)}</b>{/if}
  <b class={['total', { won: roll.won }]}>{figure(roll.total)}</b>
</div>

<style>
  .roll {
    display: flex;
    align-items: center;
    gap: 7px;
  }

  .who {
    display: grid;
    flex: 1 1 90px;
    min-width: 90px;
    font-size: var(--text-sm);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  small {
    color: var(--text-3);
    font-size: var(--text-xs);
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 1px;
  }

  .less {
    color: var(--warn);
  }

  .more {
    color: var(--good);
  }

  .total {
    flex: none;
    min-width: 23px;
    color: var(--text-3);
    font-size: var(--text-lg);
    font-weight: 400;
    text-align: right;
  }

  .won {
    color: var(--text);
    font-weight: 700;
  }
</style>
