<!-- Names the browser's tab. -->
<script lang="ts">
  const { text = '' }: { text?: string } = $props();
</script>

<svelte:head>
  <title>{text ? `${text} · Dodeca` : 'Dodeca'}</title>
</svelte:head>
