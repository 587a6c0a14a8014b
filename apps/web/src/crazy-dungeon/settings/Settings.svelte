<script lang="ts">
  const { close }: { close: () => void } = $props();
</script>

<button class="button" onclick={close}>Table settings</button>
