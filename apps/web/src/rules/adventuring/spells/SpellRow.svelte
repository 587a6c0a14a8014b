<!-- A spell or a Power in a list, which opens it. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Art from '../../../ui/Art.svelte';

  interface Props {
    name: string;
    art: string;
    /** Null while something in it is wrong. */
    summary: string | null;
    expanded?: boolean;
    onclick: () => void;
  }

  const { name, art, summary, expanded, onclick }: Props = $props();
</script>

<button aria-expanded={expanded} {onclick}>
  <Art {art} size={26} />
  <span>
    <b>{name}</b>
    <small class={summary === null ? 'faulty' : 'quiet'}>
      {summary ?? 'Something in it needs mending'}
    </small>
  </span>
  <ChevronDown size={16} />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    min-height: 50px;
    padding-block: var(--space-1);
  }

  span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-size: var(--text-sm);
  }

  .faulty {
    color: var(--warn);
  }
</style>
