<script lang="ts">
  import type { Belief } from '@dodeca/crazy-dungeon/public';
  import type { CreatureId, CreatureView } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../../ui/Avatar.svelte';
  import { sendRule } from '../dungeon.ts';
  import { illusionOf, newcomersTo } from './illusion-of.ts';

  interface Props {
    image: CreatureView;
    beliefs: Record<CreatureId, Belief>;
    close: () => void;
  }

  const { image, beliefs, close }: Props = $props();
  const top = useTabletop();

  const WORDS: Record<Belief, string> = {
    witness: 'Saw it cast',
    'sees-through': 'Sees through it',
    unsure: 'Unsure',
    fooled: 'Fooled',
  };

  const others = $derived(
    [...top.strangers, ...top.heroes, ...top.followers].filter(
      (other) => other.id !== image.follows && other.footing === 'standing' && !illusionOf(other),
    ),
  );
  const newcomers = $derived(newcomersTo(beliefs, top.strangers));

  async function observe(observers: CreatureView[]): Promise<void> {
    const ids = observers.map(({ id }) => id);
    await sendRule(top, { type: 'observe-illusion', illusion: image.id, observers: ids });
    // A tie is asked outside this dialog.
    if (top.prompt?.forGm) close();
  }
</script>

<ul>
  {#each others as other (other.id)}
    {const belief = $derived(beliefs[other.id])}
    <li aria-label={other.name}>
      <Avatar who={other} hidden={other.hidden} />
      <span class="clipped">
        <b>{other.name}</b>
        <small class={belief === 'fooled' ? 'fooled' : 'quiet'}>
          {belief ? WORDS[belief] : 'Has not seen it yet'}
        </small>
      </span>
      {#if !belief}
        <button class="button" onclick={() => observe([other])}>Roll Notice</button>
      {:else if belief === 'witness'}
        <button class="button bare" onclick={() => observe([other])}>Roll anyway</button>
      {/if}
    </li>
  {:else}
    <li class="quiet">Nobody else is here. Place monsters, and they are listed.</li>
  {/each}
</ul>
{#if newcomers.length > 1}
  <button class="button main" onclick={() => observe(newcomers)}>
    Roll for the {newcomers.length} monsters in sight
  </button>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 52px;
  }

  span {
    flex: 1;
  }

  small {
    display: block;
    font-size: var(--text-sm);
  }

  .fooled {
    color: var(--ink-warn);
    font-weight: 700;
  }
</style>
