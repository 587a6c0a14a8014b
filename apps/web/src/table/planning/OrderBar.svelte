<!-- One order for any number of monsters or followers. -->
<script lang="ts">
  import { type CreatureView, isOnSameSide, LIMITS } from '@dodeca/protocol';
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Laying } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { listCommands } from '../../ui/commands.svelte.ts';
  import Menu from '../../ui/Menu.svelte';
  import PhaseChip from '../../ui/PhaseChip.svelte';
  import LayArea from '../areas/LayArea.svelte';
  import { useChoices } from './choices.ts';
  import { sideOfTarget } from './describe.ts';

  const top = useTabletop();
  const { monsters: choice } = useChoices();

  const phase = $derived(top.phase(choice.option?.phase ?? null));
  const count = $derived(choice.takers.length);
  const friendly = $derived(choice.option?.friendly);
  const aims = $derived(friendly ? [] : top.table.scene ? ['nearest', 'spread'] : ['spread']);
  const [first, second] = $derived(choice.chosen);
  const most = $derived(choice.option?.most ?? 1);
  const items = $derived([
    { label: 'Usual attack', detail: 'Each uses its own', choose: () => choice.use(null) },
    ...choice.options.map(({ id, name, summary, cost, barred }) => ({
      label: name,
      detail: barred ?? (cost ? `${cost}. ${summary}` : summary),
      disabled: barred !== null && !top.gm,
      choose: () => choice.use(id),
    })),
  ]);
  const targets = $derived(
    choice.targets.map((target) => ({
      label: target.name,
      ...(most > 1 && choice.chosen.includes(target) && { icon: Check }),
      detail: [
        sideOfTarget(target, !friendly),
        friendly || target.footing === 'standing' ? target.health.word : 'down: a hit kills',
      ]
        .filter(Boolean)
        .join(', '),
      choose: () => choice.aimAt(target.id),
    })),
  );

  const laying = $derived.by((): Laying | null => {
    const [{ option, takers: group }, round] = [choice, top.fight?.round ?? 0];
    const [actor, creatures] = [group[0]?.id, group.map(({ id }) => id)];
    if (!option || !(option.most ?? option.area) || !actor) return null;
    // A breath spares none of its user's own side, who are not among the usual targets.
    const isOpen = (each: CreatureView): boolean =>
      (option.friendly ?? !creatures.includes(each.id)) &&
      (top.targetsFor(actor, option).includes(each) ||
        (isOnSameSide(each, group[0] ?? each) &&
          each.footing !== 'dead' &&
          each.id in (top.fight?.combatants ?? {})));
    return {
      actor,
      option,
      confirm: `Order ${option.name}`,
      among: () => top.everyone.filter(isOpen),
      async take(targets, area) {
        const order = { round, creatures, action: option.id, targets, area };
        const { ok } = await top.attempt(option, { type: 'plan', ...order });
        if (ok) choice.reset();
        return ok;
      },
    };
  });

  const canRepeat = $derived((top.fight?.round ?? 0) > 1);
  listCommands(() => [
    {
      label: 'Repeat the last orders',
      icon: Repeat,
      disabled: !canRepeat,
      choose: () => void choice.give('repeat'),
    },
  ]);
</script>

<Menu label="Action: {choice.option?.name ?? 'Usual attack'}" {items}>
  {#snippet trigger()}
    <span class="action">
      <span class="clipped">{choice.option?.name ?? 'Usual attack'}</span>
      {#if choice.option?.cost}<small class="quiet">{choice.option.cost}</small>{/if}
    </span>
    {#if phase}<PhaseChip text={phase.mark} />{/if}
    <ChevronDown size={16} />
  {/snippet}
</Menu>

{#if choice.takes === 'target'}
  <span class="quiet">at</span>
  <div class="aims" role="group" aria-label="Target">
    {#each aims as aim (aim)}
      <button
        class={['aim', { chosen: choice.aim === aim }]}
        aria-pressed={choice.aim === aim}
        onclick={() => choice.aimAt(aim)}
      >
        {aim === 'nearest' ? 'Nearest' : 'Spread'}
      </button>
    {/each}
    <Menu
      label="Target: {choice.chosen.map(({ name }) => name).join(', ') || 'choose one'}"
      class={first ? 'aim chosen' : 'aim'}
      items={targets}
    >
      {#snippet trigger()}
        {#if first}<Avatar who={first} size={26} />{/if}
        <span class="clipped">
          {second
            ? `${choice.chosen.length} targets`
            : (first?.name ?? (most > 1 ? 'Pick' : 'One'))}
        </span>
        <ChevronDown size={14} />
      {/snippet}
    </Menu>
  </div>
  {#if laying}<LayArea {...laying} terse />{/if}
{:else if choice.takes === 'words'}
  <input
    class="field"
    aria-label="What they do"
    placeholder="What do they do?"
    maxlength={LIMITS.wordsLength}
    bind:value={choice.words.value}
  />
{/if}

<button
  class={['button', { main: choice.unordered > 0 && top.fight?.unready.length }]}
  disabled={choice.takes === 'words' && !choice.words.value.trim()}
  aria-keyshortcuts="o"
  onclick={() => choice.give('plan')}
>
  <Swords size={18} />
  {count === 1 ? 'Order' : count === 2 ? 'Order both' : `Order all ${count}`}
</button>
{#if canRepeat}
  <button class="button bare named" onclick={() => choice.give('repeat')}>
    <Repeat size={16} /> Repeat last
  </button>
{/if}

<style>
  .action {
    display: grid;
    max-width: 120px;
    line-height: 1.15;
  }

  small {
    font-weight: 400;
  }

  .aims {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius-md);
    background: var(--night);
  }

  .aims :global(.aim) {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: var(--touch);
    max-width: 150px;
    padding: 0 10px;
    min-height: var(--touch);
    border-radius: var(--radius-md);
    color: var(--text-2);
    font-weight: 700;
  }

  .aims :global(.aim:hover) {
    background: var(--raised);
  }

  .aims :global(.aim.chosen) {
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 2px var(--gold);
    color: var(--text);
  }

  input {
    width: 260px;
  }
</style>
