<script lang="ts">
  import { counted, type PlayerLuck } from '@dodeca/protocol';

  const { luck }: { luck: PlayerLuck } = $props();

  const { name, dice, total, expected, beats, tops, expectedTops } = $derived(luck);
  const percent = $derived(Math.min(99, Math.max(1, Math.round(beats * 100))));
</script>

<li>
  <b class="clipped">{name}</b>
  <b class={{ lucky: percent >= 70, unlucky: percent <= 30 }}>
    {percent >= 70 ? 'Lucky' : percent <= 30 ? 'Unlucky' : 'About average'}
  </b>
  <span aria-hidden="true"><i style:left="{percent}%"></i></span>
  <small class="quiet">
    {dice}
    {dice === 1 ? 'die' : 'dice'} came to {total}, where {expected} is average. That beats {percent}%
    of such rolls. The highest face came up {counted(tops, 'time')}, where {expectedTops.toFixed(1)} is
    average.
  </small>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius-md);
    background: var(--raised);
  }

  span,
  small {
    grid-column: 1 / -1;
    font-size: var(--text-xs);
  }

  span {
    position: relative;
    height: 6px;
    border-radius: var(--radius-pill);
    background: linear-gradient(to right, var(--warn), var(--edge), var(--good));
  }

  i {
    position: absolute;
    top: -4px;
    width: 14px;
    height: 14px;
    margin-left: -7px;
    border: 2px solid var(--raised);
    border-radius: 50%;
    background: var(--text);
  }

  .lucky {
    color: var(--good);
  }

  .unlucky {
    color: var(--warn);
  }
</style>
