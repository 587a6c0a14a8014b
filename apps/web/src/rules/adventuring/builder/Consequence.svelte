<script lang="ts">
  import { goodsOf, isReturn, lossText, type Outlook } from '@dodeca/adventuring/public';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useHeroDraft, type Glance } from './draft.svelte.ts';

  const CHANGES_SHOWN = 4;

  const { glance, outlook }: { glance: Glance; outlook: Outlook } = $props();
  const draft = useHeroDraft();

  const { barred, drawbacks, lost, wayOut, changes, weighty } = $derived(outlook);
  const { choice, tile } = $derived(glance);
  const giving = $derived(isReturn(choice));
  const buying = $derived(!giving && Boolean(goodsOf(choice)) && !tile.chosen);
  const verb = $derived(buying ? 'Buy' : giving ? 'Take back' : 'Choose');

  const title = $derived.by(() => {
    if (barred) return `${tile.name}: not as things stand`;
    if (lost.length > 0) return 'Not everything would stay';
    return drawbacks[0]?.title ?? `${giving ? 'With less' : 'With'} ${tile.name}`;
  });
  const text = $derived(
    barred ??
      [
        ...(lost.length > 0 ? [`You would lose ${lossText(lost)}.`] : []),
        ...drawbacks.map((each) =>
          each.title === title ? each.text : `${each.title}. ${each.text}`,
        ),
        ...(wayOut && !draft.asked ? [`You can ${wayOut.label}.`] : []),
      ].join(' '),
  );

  /** The question takes the focus, and hands it back to the tile that raised it. */
  function borrowFocus(answers: HTMLElement): () => void {
    const tile = document.activeElement;
    answers.querySelector('button')?.focus();
    tile?.scrollIntoView({ block: 'nearest' });
    return () => {
      const left =
        document.activeElement === document.body || answers.contains(document.activeElement);
      if (left && tile instanceof HTMLElement) queueMicrotask(() => tile.focus());
    };
  }
</script>

<section
  class={{ grave: weighty || barred, asked: draft.asked }}
  aria-label="Consequences"
  role={draft.asked ? 'alert' : undefined}
>
  <h3>
    {#if weighty || barred}<TriangleAlert size={22} />{/if}{title}
  </h3>
  {#if text}<p class="quiet">{text}</p>{/if}
  {#if changes.length > 0}
    <dl>
      {#each changes.slice(0, CHANGES_SHOWN) as { name, from, to } (name)}
        <div>
          <dt class="quiet">{name}</dt>
          <dd>{from} → <b>{to}</b></dd>
        </div>
      {/each}
    </dl>
  {/if}
  {#if draft.asked}
    <div class="answers" {@attach borrowFocus}>
      {#if wayOut}
        <button class="button way" onclick={() => draft.accept(outlook, wayOut.build)}>
          <span>{wayOut.label.endsWith('instead') ? '' : `${verb} it, and `}{wayOut.label}</span>
        </button>
      {/if}
      {#if !barred}
        <button class="button outline" onclick={() => draft.accept(outlook, outlook.build)}>
          {verb} anyway
        </button>
      {/if}
      <button class="button bare" onclick={() => (draft.asked = null)}>Leave it</button>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    align-content: safe center;
    gap: 6px;
    max-height: 55dvh;
    padding: 14px var(--space-5);
    overflow-y: auto;
    border-radius: var(--radius-xl);
    background: var(--panel);
  }

  section:not(.asked) {
    max-height: 148px;
  }

  .grave {
    background: var(--warn-wash);
  }

  h3 {
    display: flex;
    align-items: center;
    gap: 10px;
    font-size: var(--text-xl);
  }

  h3 :global(svg),
  b {
    color: var(--warn);
  }

  dl,
  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-6);
  }

  dt {
    font-size: var(--text-xs);
  }

  dd {
    font-size: var(--text-base);
  }

  .answers {
    gap: var(--space-2);
    margin-top: var(--space-1);
  }

  .way {
    flex-shrink: 1;
    background: var(--paper);
    color: var(--ink);
    white-space: normal;
  }

  .way span::first-letter {
    text-transform: uppercase;
  }

  @media (max-width: 599px) {
    section {
      padding: var(--space-3) 14px;
    }

    h3 {
      font-size: var(--text-lg);
    }

    dd {
      font-size: var(--text-md);
    }
  }
</style>
