<script lang="ts">
  import type { MenuItem } from '../../ui/menu-item.ts';

  interface Props {
    name: string;
    icon: NonNullable<MenuItem['icon']>;
    on?: boolean;
    /** A setting, which must not look like the tool in hand. */
    quiet?: boolean;
    choose: () => void;
  }

  const { name, icon: Icon, on, quiet = false, choose }: Props = $props();
</script>

<button
  class={['button bare square', { lit: on && !quiet, off: on === false && quiet }]}
  aria-label={name}
  title={name}
  aria-pressed={on}
  onclick={choose}
>
  <Icon size={20} />
</button>

<style>
  button.button.lit,
  button.button.lit:hover:not(:disabled) {
    background: var(--gold-wash);
    color: var(--gold);
  }
  button.off {
    background: linear-gradient(45deg, transparent 48%, var(--edge) 48% 52%, transparent 52%)
      center / 26px 26px no-repeat;
    color: var(--edge);
  }
</style>
