<script lang="ts">
  import type { PromptView } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import Explained from '../glossary/Explained.svelte';
  import { takeFocus } from '../help/take-focus.ts';
  import Card from '../log/Card.svelte';
  import Answer from './Answer.svelte';
  import Countdown from './Countdown.svelte';
  import OwnWords from './OwnWords.svelte';
  import TargetTile from './TargetTile.svelte';

  const { prompt }: { prompt: PromptView } = $props();
  const top = useTabletop();

  const { creature, options } = $derived(prompt);
  const asked = $derived(top.table.creatures[creature]);
  const habit = $derived(
    top.seat?.controls[creature]?.habits.find(({ id }) => id === prompt.habit),
  );
  const note = $derived.by(() => {
    const player = asked && top.playerOf(asked);
    if (!player) return null;
    if (!top.gm) {
      if (prompt.forGm) return 'Time is up, so the GM may answer for you.';
      return prompt.dueAt === null ? null : 'If time runs out, the GM answers for you.';
    }
    if (!prompt.forGm) return `${player} is being asked. You can answer for them.`;
    return prompt.habit ? `${player}’s time is up, so this is yours to answer.` : null;
  });

  const answer =
    (option: string): ((event: MouseEvent) => void) =>
    () =>
      top.send({ type: 'answer', prompt: prompt.id, option });
</script>

<section aria-label={prompt.title} tabindex="-1" aria-keyshortcuts="a" {@attach takeFocus}>
  <header>
    <div role="alert">
      <h2><Explained text={prompt.title} /></h2>
      <p class="quiet"><Explained text={prompt.text} /></p>
    </div>
    {#if prompt.dueAt !== null}{#key prompt.id}<Countdown dueAt={prompt.dueAt} />{/key}{/if}
  </header>
  {#if prompt.card}<Card card={prompt.card} bare />{/if}

  {#if prompt.dice}
    {#key prompt.id}<Later
        load={() => import('../chat/FacesForm.svelte')}
        props={{ prompt }}
      />{/key}
  {:else if options.some((option) => option.creature)}
    <div class="targets">
      {#each options as { id, creature, label, detail }, place (id)}
        <TargetTile
          creature={top.table.creatures[creature ?? '']}
          {label}
          {detail}
          {place}
          onclick={answer(id)}
        />
      {/each}
    </div>
  {:else}
    {#each options as option, index (option.id)}
      {#if option.asks === undefined}
        <Answer {option} place={index} onclick={answer(option.id)} />
      {:else}
        {#key prompt.id}<OwnWords {option} prompt={prompt.id} />{/key}
      {/if}
    {/each}
  {/if}
  {#if note}<small class="quiet">{note}</small>{/if}

  {#if habit}
    <div role="group" aria-label="Next time">
      <small class="quiet">Next time</small>
      <div class="habit">
        {#each habit.answers as { id, label } (id)}
          <button
            aria-pressed={id === habit.answer}
            onclick={() => top.send({ type: 'set-habit', creature, habit: habit.id, answer: id })}
          >
            {label}
          </button>
        {/each}
      </div>
    </div>
  {/if}
  {#if top.gm}
    <button class="button bare" onclick={() => top.send({ type: 'abandon', prompt: prompt.id })}>
      Drop this action
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3);
    overflow-y: auto;
    container: planner / inline-size;
  }

  header {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-1);
  }

  h2 {
    margin-bottom: 6px;
    font-size: var(--text-2xl);
  }

  p {
    font-size: var(--text-base);
  }

  small {
    font-size: var(--text-sm);
    text-align: center;
  }

  .targets {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .habit {
    display: flex;
    margin-top: var(--space-1);
    padding: 3px;
    border-radius: var(--space-3);
    background: var(--night);
  }

  .habit button {
    flex: 1 1 auto;
    min-height: var(--touch);
    padding: 0 6px;
    border-radius: var(--radius-md);
    color: var(--text-2);
    font-size: var(--text-sm);
    font-weight: 700;
    text-align: center;
  }

  .habit [aria-pressed='true'] {
    background: var(--hover);
    color: var(--text);
  }

  @container planner (max-width: 347px) {
    h2 {
      margin-bottom: 2px;
      font-size: var(--text-xl);
    }

    p {
      font-size: var(--text-md);
    }
  }
</style>
