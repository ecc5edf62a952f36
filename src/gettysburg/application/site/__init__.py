"""The application in a browser's Web Worker, where the static site has no server. Its other half is web/site/."""
