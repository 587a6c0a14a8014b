<!-- Stands in for a part of the app whose code did not come. -->
<p role="alert">
  That could not be fetched from the server.
  <button class="button" onclick={() => location.reload()}>Reload the page</button>
</p>

<style>
  p {
    display: grid;
    justify-items: start;
    gap: var(--space-3);
    padding: var(--space-4);
  }
</style>
