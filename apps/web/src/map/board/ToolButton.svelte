<script lang="ts">
  import type { MenuItem } from '../../ui/menu-item.ts';

  interface Props {
    name: string;
    icon: NonNullable<MenuItem['icon']>;
    on?: boolean;
    choose: () => void;
  }

  const { name, icon: Icon, on, choose }: Props = $props();
</script>

<button class="button bare named" aria-pressed={on} onclick={choose}>
  <Icon size={18} />{name}
</button>
