<!-- The form of a dialog, which keeps what is typed in it. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import type { HTMLFormAttributes } from 'svelte/elements';
  import type { Draft } from './drafts.svelte.ts';
  import Kept from './Kept.svelte';

  interface Props extends Pick<HTMLFormAttributes, 'onsubmit' | 'novalidate'> {
    draft: Draft<Value>;
    title: string;
    about?: string;
    children: Snippet;
    buttons?: Snippet;
  }

  const { title, about, draft, onsubmit, novalidate, children, buttons }: Props = $props();
</script>

<form {novalidate} {onsubmit}>
  <h2>{title}</h2>
  {#if about}<p class="quiet">{about}</p>{/if}
  <Kept {draft} />
  {@render children()}
  {#if buttons}<footer>{@render buttons()}</footer>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  h2 {
    padding-right: var(--space-8);
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }

  /* It stays within reach under a long form. */
  footer {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding-top: var(--space-2);
    background: var(--panel);
    box-shadow: 0 24px 0 24px var(--panel);
  }
</style>
