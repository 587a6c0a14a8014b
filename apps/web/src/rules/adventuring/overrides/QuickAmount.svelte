<script lang="ts">
  import type { CreatureId, CreatureView } from '@dodeca/protocol';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { notices } from '../../../ui/notices.svelte.ts';
  import { sendRule } from '../adventure.ts';
  import { typedAmount } from './override.ts';

  interface Props extends HTMLInputAttributes {
    creatures: CreatureId[];
    done?: () => void;
  }

  const { creatures, done, ...attributes }: Props = $props();
  const top = useTabletop();

  const draft = useDraft(
    () => `amount:${creatures.join()}`,
    () => '',
  );
  let field = $state<HTMLInputElement>();

  const isWhole = ({ health: { points } }: CreatureView): boolean =>
    points !== null && points.now >= points.most;

  async function apply(type: 'hurt' | 'heal'): Promise<void> {
    const send = (typed: string): Promise<boolean> =>
      sendRule(top, { type, creature: creatures, amount: typedAmount(typed) });
    if (draft.value.trim() === '') field?.focus();
    else if (type === 'heal' && top.creatures(creatures).every(isWhole))
      notices.show({
        text: 'No hit points are missing, so there is nothing to heal.',
        tone: 'plain',
      });
    else if (await draft.submit(send)) done?.();
  }
</script>

<form
  onsubmit={(event) => {
    event.preventDefault();
    void apply('hurt');
  }}
>
  <input
    class="field"
    aria-label="Amount"
    placeholder="Amount"
    autocomplete="off"
    {...attributes}
    bind:this={field}
    bind:value={draft.value}
  />
  <button class="button"><span class="hurt">Damage</span></button>
  <button class="button" type="button" onclick={() => apply('heal')}>
    <span class="heal">Heal</span>
  </button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1.3fr) 1fr 1fr;
    gap: 6px;
  }

  form .field::placeholder {
    color: var(--ink-2);
  }

  .hurt {
    color: var(--ink-warn);
  }

  .heal {
    color: var(--ink-good);
  }
</style>
