<script lang="ts">
  import { untrack } from 'svelte';
  import { useText } from '../../shell/connection/long-text.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Fetched from './Fetched.svelte';
  import Markdown from './Markdown.svelte';

  const props: { id: string } = $props();
  const top = useTabletop();

  const id = untrack(() => props.id);
  const fetched = useText(top.session, `handouts/${id}`, () => top.handouts[id]?.revision);
</script>

<Fetched {fetched}>
  {#snippet children(text: string)}<Markdown {text} page={id} />{/snippet}
</Fetched>
