<!-- Stands in for a part of the app whose code did not come. -->
<script lang="ts">
  const reload = (): void => location.reload();
</script>

<p role="alert">
  That could not be fetched from the server.
  <button class="button" onclick={reload}>Reload the page</button>
</p>

<style>
  p {
    display: grid;
    justify-items: start;
    gap: var(--space-3);
    padding: var(--space-4);
  }
</style>
