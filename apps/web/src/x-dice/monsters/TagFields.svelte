<script lang="ts">
  import { titled } from '@dodeca/adventuring/public';
  import { RULED_TAGS, tagsIn } from '@dodeca/x-dice/public';
  import Field from '../../adventuring/forms/Field.svelte';

  let { tags = $bindable(), fault }: { tags: string[]; fault: string | undefined } = $props();

  const isRuled = (tag: string): boolean => RULED_TAGS.some((each) => each === tag);

  let ticked = $state(tags.filter(isRuled));
  let typed = $state(tags.filter((tag) => !isRuled(tag)).join(', '));

  $effect(() => {
    tags = [...new Set([...ticked, ...tagsIn(typed)])];
  });
</script>

<fieldset>
  <legend>For Turn Undead and Hated Foes</legend>
  <div class="types">
    {#each RULED_TAGS as tag (tag)}
      <label class="choice">
        <input type="checkbox" value={tag} bind:group={ticked} />
        {titled(tag)}
      </label>
    {/each}
  </div>
</fieldset>
<Field label="Other tags" placeholder="giant, dragon" bind:value={typed} {fault} />
