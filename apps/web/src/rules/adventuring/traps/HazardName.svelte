<script lang="ts">
  import { LIMITS } from '@dodeca/protocol';

  let { name = $bindable() }: { name: string } = $props();
</script>

<label>
  The log calls it
  <input class="field" required maxlength={LIMITS.nameLength} bind:value={name} />
</label>
